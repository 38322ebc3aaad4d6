use std::sync::Arc;

use serde::Deserialize;

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::{At, Name};
use crate::kernel::text::Text;
use crate::kernel::upgrades::CostCurve;
use crate::kernel::{
    Channel, Confirmation, ConsoleCommand, Contribution, CurrencyId, Fact, Feature, Hall, Installer, LevelId, Line,
    Menu, Outcome, Reading, Sound, Source, Turn, Unsaved, Ware, Wares,
};
use crate::model::{Amount, Factor, Intent, Span};
use crate::stats::{Share, StatId};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Settings {
    highest: u32,
    pickaxe_level: LevelCurve,
    currency: At<Name>,
    fee: At<CostCurve>,
    erases: Vec<At<Name>>,
    sell_per_rebirth: Factor,
    confirm_within: Span,
    sound: Sound,
    commands: Vec<ConsoleCommand>,
}

#[derive(Deserialize)]
struct LevelCurve {
    first: u32,
    plus: u32,
}

pub struct Rite {
    settings: Settings,
    rebirth: LevelId,
    pickaxe: LevelId,
    currency: CurrencyId,
    erased: Vec<CurrencyId>,
    sell: StatId,
    source: Arc<Text>,
}

/// The rebirth that a player was offered, and its fee.
type Offer = Unsaved<Confirmation<(u32, Amount)>>;

impl Rite {
    pub fn read(settings: Settings, rebirth: LevelId, install: &mut Installer<'_, '_, Self>) -> Self {
        install.dormant_without_all([Channel::Mined, Channel::Pickaxe]);
        install.doorways(&[Hall::Pickaxe], "totem_of_undying", "rebirth menu", message!("rebirth.doorway"));
        install.command(Usage::player("rebirth", message!("rebirth.help")), Self::propose);
        install.command(Usage::player("rebirth menu", message!("rebirth.help-menu")), Self::open_offer);
        install.command(Usage::player("rebirth confirm", message!("rebirth.help-confirm")), Self::confirm);
        CostCurve::check_length(&settings.fee, settings.highest, &mut install.reader);
        Self {
            currency: install.rules.currencies.refer(&settings.currency),
            erased: settings.erases.iter().map(|name| install.own_currency(name)).collect(),
            pickaxe: install.rules.levels.find("pickaxe").expect("the pickaxe is installed"),
            sell: install.rules.stats.built_in("sell"),
            source: Arc::new(message!("rebirth.level")),
            rebirth,
            settings,
        }
    }

    /// The fee of the next rebirth, and the pickaxe level that it needs.
    fn terms(&self, reading: Reading<'_>) -> Result<(Amount, u32), Text> {
        let (done, LevelCurve { first, plus }) = (reading.level(self.rebirth), &self.settings.pickaxe_level);
        let highest = |level| reading.rules.highest(reading.player, level);
        if done >= self.settings.highest.min(highest(self.rebirth)) {
            return Err(message!("rebirth.last"));
        }
        let fee = self.settings.fee.price(done, done + 1).ok_or_else(|| message!("upgrades.priceless"))?;
        Ok((fee, first.saturating_add(plus.saturating_mul(done)).min(highest(self.pickaxe))))
    }

    /// The next rebirth and its fee, if the player may have it now.
    fn qualify(&self, turn: &Turn<'_>) -> Result<(u32, Amount), Text> {
        let (done, (fee, needed)) = (turn.level(self.rebirth), self.terms(turn.read())?);
        if turn.level(self.pickaxe) < needed {
            let fee = turn.rules.currencies[self.currency].show(fee);
            return Err(message!("rebirth.too-soon", needed = needed, level = turn.level(self.pickaxe), fee = fee));
        }
        turn.afford(self.currency, fee).map(|_| (done + 1, fee))
    }

    fn offer(&self, offer: &mut Offer, turn: &Turn<'_>) -> Result<Text, Text> {
        let (next, fee) = self.qualify(turn)?;
        offer.held = Confirmation::until(turn.now() + self.settings.confirm_within, (next, fee));
        let (fee, factor) =
            (turn.rules.currencies[self.currency].show(fee), self.settings.sell_per_rebirth.grown(next));
        let losses = self
            .erased
            .iter()
            .map(|&id| message!("rebirth.terms-erased", amount = turn.rules.currencies[id].show(turn.balance(id))));
        let terms = message!("rebirth.terms", rebirth = next, fee = fee);
        Ok(Text::lines([terms].into_iter().chain(losses).chain([message!("rebirth.terms-gain", factor = factor)])))
    }

    fn propose(&mut self, offer: &mut Offer, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (terms, prompt) =
            (self.offer(offer, turn)?, message!("rebirth.confirm-prompt", time = self.settings.confirm_within));
        turn.reply_lines(&[terms.into(), Line { text: prompt, hover: None, click: Some("rebirth confirm".into()) }]);
        Ok(())
    }

    fn open_offer(&mut self, offer: &mut Offer, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        turn.open(Menu::confirming(message!("rebirth.title"), self.offer(offer, turn)?, "rebirth confirm", "pickaxe"));
        Ok(())
    }

    fn confirm(&mut self, offer: &mut Offer, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (next, fee) = self.qualify(turn)?;
        if offer.held.terms(turn.now()) != Some(&(next, fee)) {
            return Err(message!("rebirth.no-offer"));
        }
        turn.require_consent(Intent::Rebirth { to: next })?;
        turn.pay(self.currency, fee)?;
        *offer = Offer::default();
        turn.keep_snapshot(&format!("rebirth {next}"));
        self.erased.iter().for_each(|currency| turn.erase(*currency));
        turn.set_level(self.rebirth, next);
        turn.publish(Fact::Reborn);

        let player = turn.player().shown_name();
        turn.announce(message!("rebirth.announcement", player = player, rebirth = next));
        turn.cue(&self.settings.sound);
        turn.run_commands(&self.settings.commands, &[("$rebirth", next)]);
        Ok(())
    }
}

impl Feature for Rite {
    type State = Offer;

    fn contribute(&self, _: &Offer, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        let rebirths = reading.level(self.rebirth);
        let factor = self.settings.sell_per_rebirth.grown(rebirths);
        to.extend(
            (factor != Factor::ONE).then(|| Source::new(&self.source, rebirths).gives(self.sell, Share::Own(factor))),
        );
    }

    fn list_wares(&self, _: &Offer, reading: Reading<'_>, to: &mut Wares) {
        to.all.extend(self.terms(reading).ok().map(|(fee, needed)| Ware {
            is_open: reading.level(self.pickaxe) >= needed,
            ..reading.ware(self.rebirth, self.currency, fee, &["rebirth", "rebirth confirm"])
        }));
    }
}
