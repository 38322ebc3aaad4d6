use super::text::Text;
use super::{Button, CurrencyId, LevelId, Reading, Turn, Ware};
use crate::model::Amount;

/// A level that is bought one step at a time, from a short list of prices.
pub struct Tiers {
    pub level: LevelId,
    pub currency: CurrencyId,
    /// Of each step up from the first level.
    pub prices: Vec<Amount>,
}

impl Tiers {
    fn next_price(&self, reading: Reading<'_>) -> Result<Amount, Text> {
        let (level, declared) = (reading.level(self.level), &reading.rules.levels[self.level]);
        let price = self.prices.get((level - declared.first) as usize);
        price.copied().ok_or_else(|| message!("upgrades.maxed", name = declared.name.clone()))
    }

    /// The new level, and the price that was paid.
    pub fn buy(&self, turn: &mut Turn<'_>) -> Result<(u32, Text), Text> {
        let (level, price) = (turn.level(self.level) + 1, self.next_price(turn.read())?);
        turn.pay(self.currency, price)?;
        turn.set_level(self.level, level);
        Ok((level, turn.rules.currencies[self.currency].show(price)))
    }

    /// `line` buys it.
    pub fn ware(&self, line: &str, reading: Reading<'_>) -> Option<Ware> {
        Some(reading.ware(self.level, self.currency, self.next_price(reading).ok()?, &[line]))
    }

    /// `None` once there is nothing left to buy.
    pub fn button(&self, offer: impl FnOnce() -> Text, command: &str, reading: Reading<'_>) -> Option<Button> {
        let (price, balance) = (self.next_price(reading).ok()?, reading.balance(self.currency));
        let currency = &reading.rules.currencies[self.currency];
        let terms = message!("upgrades.price", price = currency.show(price), balance = currency.show(balance));
        Some(Button::new("gold_ingot", Text::lines([offer(), terms])).glinting(price <= balance).runs(command))
    }
}
