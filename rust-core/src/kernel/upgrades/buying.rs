use std::str::FromStr;

use super::{Shop, Upgrade, Upgrades, named};
use crate::kernel::commands::{Arguments, Parameter};
use crate::kernel::text::Text;
use crate::kernel::{CurrencyId, Outcome, Reading, Rules, Turn, Ware, Wares};
use crate::model::Amount;

/// What an upgrade is paid with.
#[derive(Clone, Copy, PartialEq)]
pub enum Purse {
    Currency(CurrencyId),
    /// They are never stored: a player has what their level gives, less what their upgrades cost.
    Points,
}

/// An upgrade by its index, the level that it is to reach, and the price of that.
#[derive(Clone, Copy)]
pub struct Purchase {
    pub index: usize,
    pub level: u32,
    pub price: Amount,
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

impl Quantity {
    pub fn parameter() -> Parameter {
        Parameter::spelt::<Self>("count|max", &["1", "10", "max"], |word| {
            message!("upgrades.not-a-quantity", word = word)
        })
        .optional()
    }

    pub fn of(arguments: &Arguments) -> Self {
        arguments.optional("count|max").unwrap_or(Self::Exactly(1))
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

    pub(super) fn sell(&self, turn: &mut Turn<'_>, Purchase { index, level, price }: Purchase) -> Outcome {
        let upgrade = &self.all[index];
        let (shown, balance) = (upgrade.purse.show(price, turn.rules), self.balance(upgrade, turn.read()));
        match upgrade.purse {
            Purse::Currency(currency) => turn.pay(currency, price)?,
            Purse::Points if price <= balance => {}
            Purse::Points => {
                return Err(message!(
                    "wallet.too-poor",
                    price = shown,
                    balance = Purse::Points.show(balance, turn.rules)
                ));
            }
        }
        turn.set_level(upgrade.level, level);
        turn.cue(&self.sound);
        turn.reply(message!("upgrades.bought", name = upgrade.shown_name(), level = level, price = shown));
        Ok(())
    }
}

/// What buying `quantity` comes to, whether or not the player can pay it.
pub(super) fn quote<F: Shop>(
    shop: &F,
    state: &F::State,
    index: usize,
    quantity: Quantity,
    reading: Reading<'_>,
) -> Result<Purchase, Text> {
    let upgrade = &shop.upgrades().all[index];
    let now = reading.level(upgrade.level);
    if now == upgrade.highest {
        return Err(message!("upgrades.maxed", name = upgrade.shown_name()));
    }
    upgrade.requires.unmet(reading.player, reading.rules).map_or(Ok(()), Err)?;
    shop.obstacle(state, reading)?;
    let level = match quantity {
        Quantity::Exactly(count) => now.saturating_add(count).min(upgrade.highest),
        Quantity::Most => upgrade.cost.reach(now, upgrade.highest, shop.funds(index, reading)).max(now + 1),
    };
    Ok(Purchase { index, level, price: upgrade.cost.price(now, level).ok_or_else(|| message!("upgrades.priceless"))? })
}

pub fn buy<F: Shop>(shop: &mut F, state: &mut F::State, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let purchase = quote(shop, state, named(shop, arguments, turn.rules)?, Quantity::of(arguments), turn.read())?;
    shop.purchase(state, turn, purchase)
}

pub fn list_wares<F: Shop>(shop: &F, state: &F::State, reading: Reading<'_>, to: &mut Wares) {
    let Upgrades { kind, all, .. } = shop.upgrades();
    for (index, upgrade) in all.iter().enumerate().filter(|(index, _)| shop.is_offered(*index, reading.rules)) {
        let is_single = kind.only_offer.is_some() || upgrade.purse == Purse::Points;
        let count = if is_single { 1 } else { (to.batch)(reading.level(upgrade.level)) };
        let Ok(Purchase { price, .. }) = quote(shop, state, index, Quantity::Exactly(count), reading) else { continue };
        let line = format!("{} buy {}", kind.command, upgrade.key);
        let lines = vec![if count == 1 { line } else { format!("{line} {count}") }];
        let (level, currency, funds) = (upgrade.level, upgrade.currency(), shop.funds(index, reading));
        to.all.push(Ware { level, currency, price, funds, is_open: true, lines });
    }
}
