use std::str::FromStr;

use super::{Shop, Upgrade, Upgrades, named};
use crate::kernel::commands::Arguments;
use crate::kernel::text::Text;
use crate::kernel::{CurrencyId, Outcome, Reading, Rules, Turn};
use crate::model::Amount;

/// What an upgrade is paid with.
#[derive(Clone, Copy, PartialEq)]
pub enum Purse {
    Currency(CurrencyId),
    /// They are never stored: a player has what their level gives, less what their upgrades cost.
    Points,
}

/// How many levels to buy.
#[derive(Clone, Copy)]
pub enum Quantity {
    Exactly(u32),
    Most,
}

impl FromStr for Quantity {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        match word.parse().ok().and_then(Amount::to_whole) {
            Some(count @ 1..) => Ok(Self::Exactly(count)),
            _ if word.eq_ignore_ascii_case("max") => Ok(Self::Most),
            _ => Err(()),
        }
    }
}

impl Purse {
    pub fn show(self, amount: Amount, rules: &Rules) -> Text {
        match self {
            Self::Currency(currency) => rules.currencies[currency].show(amount),
            Self::Points if amount == Amount::whole(1) => message!("upgrades.one-point"),
            Self::Points => message!("upgrades.points", amount = amount),
        }
    }
}

impl Upgrades {
    pub fn points_left(&self, reading: Reading<'_>) -> Amount {
        let earned = self.kind.points.map_or(0, |(level, each)| u64::from(reading.level(level)) * u64::from(each));
        let bought = self.all.iter().filter(|upgrade| upgrade.purse == Purse::Points);
        let spent = bought.map(|upgrade| upgrade.cost.price(0, reading.level(upgrade.level)).unwrap_or(Amount::LIMIT));
        Amount::whole(earned).minus(spent.fold(Amount::ZERO, Amount::plus)).unwrap_or_default()
    }

    pub(super) fn balance(&self, upgrade: &Upgrade, reading: Reading<'_>) -> Amount {
        match upgrade.purse {
            Purse::Currency(currency) => reading.balance(currency),
            Purse::Points => self.points_left(reading),
        }
    }

    /// The level that buying `quantity` leads to and its price, whether or not the player can pay it.
    pub(super) fn quote(
        &self,
        upgrade: &Upgrade,
        quantity: Quantity,
        reading: Reading<'_>,
    ) -> Result<(u32, Amount), Text> {
        let level = reading.level(upgrade.level);
        if level == upgrade.highest {
            return Err(message!("upgrades.maxed", name = upgrade.shown_name()));
        }
        upgrade.requires.unmet(reading.player, reading.rules).map_or(Ok(()), Err)?;
        let target = match quantity {
            Quantity::Exactly(count) => level.saturating_add(count).min(upgrade.highest),
            Quantity::Most => upgrade.cost.reach(level, upgrade.highest, self.balance(upgrade, reading)).max(level + 1),
        };
        Ok((target, upgrade.cost.price(level, target).ok_or_else(|| message!("upgrades.priceless"))?))
    }
}

pub fn buy<F: Shop>(shop: &mut F, _: &mut F::State, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let upgrades = shop.upgrades();
    let upgrade = &upgrades.all[named(shop, arguments, turn.rules)?];
    let (level, price) =
        upgrades.quote(upgrade, arguments.optional("count|max").unwrap_or(Quantity::Exactly(1)), turn.read())?;
    let (shown, balance) = (upgrade.purse.show(price, turn.rules), upgrades.balance(upgrade, turn.read()));
    match upgrade.purse {
        Purse::Currency(currency) => turn.pay(currency, price)?,
        Purse::Points if price <= balance => {}
        Purse::Points => {
            return Err(message!("wallet.too-poor", price = shown, balance = Purse::Points.show(balance, turn.rules)));
        }
    }
    turn.set_level(upgrade.level, level);
    turn.cue(&upgrades.sound);
    turn.reply(message!("upgrades.bought", name = upgrade.shown_name(), level = level, price = shown));
    Ok(())
}
