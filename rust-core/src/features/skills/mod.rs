//! The skill tree, on which rebirths' points are spent.

use serde::Deserialize;

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::upgrades::{Kind, Shop, UpgradeSettings, Upgrades, list_wares};
use crate::kernel::{
    Bracket, Button, Channel, Contribution, CurrencyId, Fact, Feature, Hall, Menu, Outcome, Reading, Setup, Sound,
    Turn, Wares,
};
use crate::model::Amount;
use crate::model::hot::Topics;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    points_per_rebirth: u32,
    reset: ResetSettings,
    sound: Sound,
    skills: Entries<Key, UpgradeSettings>,
}

#[derive(Deserialize)]
struct ResetSettings {
    currency: At<Name>,
    fee: Amount,
}

struct Skills {
    upgrades: Upgrades,
    currency: CurrencyId,
    reset_fee: Amount,
}

/// Comes after rebirth, which declares its level.
pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Skills>("skills", "skill-tree.yml", |install, settings| {
        install.dormant_without(Channel::Mined);
        install.listen(Channel::Resets);
        install.doorways(&[Hall::Pickaxe], "oak_sapling", "skills", message!("skills.doorway"));
        install.placeholder("skill_points", Topics::VIEW, |skills, _, reading| skills.upgrades.points_left(reading));
        let points = install.rules.levels.find("rebirth").map(|level| (level, settings.points_per_rebirth));
        let kind = Kind {
            parent: "pickaxe",
            bracket: Bracket::Own,
            points,
            ..Kind::new("skill", "skills", message!("skills.title"))
        };
        let usages = [
            Usage::player("skills", message!("skills.help")),
            Usage::player("skills show", message!("skills.help-show")),
            Usage::player("skills buy", message!("skills.help-buy")),
        ];
        let upgrades = Upgrades::read(kind, usages, settings.skills, settings.sound, install);
        install.command(Usage::player("skills reset", message!("skills.help-reset")), Skills::offer_reset);
        install.command(Usage::player("skills reset confirm", message!("skills.help-confirm")), Skills::reset);
        Skills {
            upgrades,
            currency: install.rules.currencies.refer(&settings.reset.currency),
            reset_fee: settings.reset.fee,
        }
    });
}

impl Skills {
    fn require_some(&self, turn: &Turn<'_>) -> Outcome {
        let has_some = self.upgrades.all.iter().any(|skill| turn.level(skill.level) > 0);
        if has_some { Ok(()) } else { Err(message!("skills.none")) }
    }

    fn offer_reset(&mut self, _: &mut (), turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        self.require_some(turn)?;
        let terms = message!("skills.terms", fee = turn.rules.currencies[self.currency].show(self.reset_fee));
        turn.open(Menu::confirming(message!("skills.reset-title"), terms, "skills reset confirm", "skills"));
        Ok(())
    }

    fn reset(&mut self, _: &mut (), turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        self.require_some(turn)?;
        turn.pay(self.currency, self.reset_fee)?;
        self.upgrades.reset(turn);
        turn.reply(message!("skills.reset", points = self.upgrades.points_left(turn.read())));
        Ok(())
    }
}

impl Shop for Skills {
    fn upgrades(&self) -> &Upgrades {
        &self.upgrades
    }

    fn footer(&self, _: &(), reading: Reading<'_>) -> Option<Button> {
        let text = message!("skills.card", points = self.upgrades.points_left(reading));
        Some(Button::new("nether_star", text).runs("skills reset"))
    }
}

impl Feature for Skills {
    type State = ();

    fn contribute(&self, _: &(), reading: Reading<'_>, to: &mut Vec<Contribution>) {
        self.upgrades.add_contributions(reading, to);
    }

    fn react(&mut self, _: &mut (), turn: &mut Turn<'_>, fact: &Fact) {
        if matches!(fact, Fact::Reborn) && turn.rules.on.contains(turn.feature) {
            turn.say(message!("skills.earned", points = self.upgrades.points_left(turn.read())));
        }
    }

    fn list_wares(&self, state: &(), reading: Reading<'_>, to: &mut Wares) {
        list_wares(self, state, reading, to);
    }
}
