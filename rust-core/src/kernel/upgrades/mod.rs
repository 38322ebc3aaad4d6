//! The shape of everything that is bought by levels along a cost curve, and adds to stats for each level.

mod buying;
mod cost;
mod menu;
#[macro_use]
mod upgrade;

use self::buying::Purse;
pub use self::buying::{Purchase, Quantity, list_wares};
pub use self::cost::CostCurve;
pub use self::upgrade::{Upgrade, UpgradeSettings};
use super::commands::{Arguments, Parameter, Usage};
use super::config::{At, Key};
use super::text::Text;
use super::{Bracket, Button, Contribution, Feature, Installer, LevelId, Outcome, Reading, Rules, Sound, Turn, Wares};
use crate::model::Amount;

/// What one kind of upgrade calls things.
pub struct Kind {
    /// Names its levels (`attribute:merchant`), its placeholders and its parameter.
    pub singular: &'static str,
    /// The command that opens its menu, and the one that its Back button runs.
    pub command: &'static str,
    pub parent: &'static str,
    pub title: Text,
    /// For upgrades that name no `layer`.
    pub bracket: Bracket,
    /// What pays for upgrades that name no `currency`: a level, and the points that each step of it gives.
    pub points: Option<(LevelId, u32)>,
    /// For a kind that is bought one level at a time, what its one button says.
    pub only_offer: Option<Text>,
    /// Whether its levels are [`super::Level::is_lent`].
    pub is_lent: bool,
}

pub struct Upgrades {
    kind: Kind,
    pub all: Vec<Upgrade>,
    pub sound: Sound,
}

/// A feature that sells upgrades. `index` is a place in [`Upgrades::all`].
#[expect(unused_variables, reason = "the names document the hooks")]
pub trait Shop: Feature {
    fn upgrades(&self) -> &Upgrades;

    fn is_offered(&self, index: usize, rules: &Rules) -> bool {
        !self.upgrades().all[index].gains.are_idle(rules)
    }

    /// What it does at `level`, which is at least 1, beside raising stats.
    fn describe(&self, index: usize, level: u32, reading: Reading<'_>) -> Option<Text> {
        None
    }

    /// What there is to pay for it with.
    fn funds(&self, index: usize, reading: Reading<'_>) -> Amount {
        self.upgrades().balance(&self.upgrades().all[index], reading)
    }

    fn shown_funds(&self, funds: Text) -> Text {
        funds
    }

    /// Why the player can buy nothing now.
    fn obstacle(&self, state: &Self::State, reading: Reading<'_>) -> Outcome {
        Ok(())
    }

    /// What reaching `level` takes, beside its price.
    fn burden(&self, index: usize, level: u32) -> Option<Text> {
        None
    }

    fn purchase(&mut self, state: &mut Self::State, turn: &mut Turn<'_>, purchase: Purchase) -> Outcome {
        self.upgrades().sell(turn, purchase)
    }

    /// For the middle of each menu's bottom row.
    fn footer(&self, state: &Self::State, reading: Reading<'_>) -> Option<Button> {
        None
    }
}

impl Kind {
    pub fn new(singular: &'static str, command: &'static str, title: Text) -> Self {
        Self {
            singular,
            command,
            parent: "menu",
            title,
            bracket: Bracket::Bonus,
            points: None,
            only_offer: None,
            is_lent: false,
        }
    }
}

impl Upgrades {
    /// `usages` are those of the list, of one upgrade's menu, and of buying, without their parameters.
    pub fn read<F: Shop>(
        kind: Kind,
        usages: [Usage; 3],
        entries: impl IntoIterator<Item = (At<Key>, UpgradeSettings)>,
        sound: Sound,
        install: &mut Installer<'_, '_, F>,
    ) -> Self {
        let all: Vec<_> =
            entries.into_iter().map(|(key, settings)| Upgrade::read(&kind, key, settings, install)).collect();
        upgrade::refuse_dead_ends(&all, &mut install.reader);

        let which =
            || Parameter::choice(kind.singular, all.iter().enumerate().map(|(index, upgrade)| (&upgrade.key, index)));
        let [list, show, buy] = usages;
        install.command(list.with(Parameter::page()), menu::open_list);
        install.command(show.with(which()), menu::open_one);
        let buy = buy.with(which());
        install.command(if kind.only_offer.is_none() { buy.with(Quantity::parameter()) } else { buy }, buying::buy);
        Self { kind, all, sound }
    }

    /// Puts each back to level 0, with no refund of a currency.
    pub fn reset(&self, turn: &mut Turn<'_>) {
        for upgrade in &self.all {
            if turn.level(upgrade.level) > 0 {
                turn.set_level(upgrade.level, 0);
            }
        }
    }

    pub fn add_contributions(&self, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        for upgrade in self.all.iter().filter(|upgrade| !upgrade.gains.is_empty()) {
            let level @ 1.. = reading.level(upgrade.level) else { continue };
            to.extend(upgrade.contributions(level));
        }
    }
}

/// The index of the upgrade that a command names.
fn named(shop: &impl Shop, arguments: &Arguments, rules: &Rules) -> Result<usize, Text> {
    let index: usize = arguments.required(shop.upgrades().kind.singular);
    let idle = || message!("upgrades.idle", name = shop.upgrades().all[index].shown_name());
    shop.is_offered(index, rules).then_some(index).ok_or_else(idle)
}

/// Upgrades that do nothing but raise stats are a feature by themselves.
impl Feature for Upgrades {
    type State = ();

    fn contribute(&self, _: &(), reading: Reading<'_>, to: &mut Vec<Contribution>) {
        self.add_contributions(reading, to);
    }

    fn list_wares(&self, state: &(), reading: Reading<'_>, to: &mut Wares) {
        list_wares(self, state, reading, to);
    }
}

impl Shop for Upgrades {
    fn upgrades(&self) -> &Upgrades {
        self
    }
}
