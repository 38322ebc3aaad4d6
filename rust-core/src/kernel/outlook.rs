//! What features tell a forecast, so that it needs no rule or price of its own.

use super::text::Text;
use super::{BlockId, CurrencyId, LevelId, Reading};
use crate::model::{Amount, Span};

/// What the config offers to every player.
#[derive(Default)]
pub struct Outline {
    /// What ranks cost, and their names from rank 1 up.
    pub ranks: Option<(CurrencyId, Vec<Text>)>,
    /// The mobs that pay, before any stat.
    pub bounties: Vec<(String, Amount)>,
    /// What blocks sell for, and their prices before any stat.
    pub prices: Option<(CurrencyId, Vec<(BlockId, Amount)>)>,
    /// Of the things that play earns again and again.
    pub cooldowns: Vec<Span>,
}

/// The next purchase that raises one of a player's levels.
#[derive(Clone)]
pub struct Ware {
    pub level: LevelId,
    /// `None` for points.
    pub currency: Option<CurrencyId>,
    pub price: Amount,
    /// What the player has to pay it with.
    pub funds: Amount,
    /// Whether paying is all that it takes.
    pub is_open: bool,
    /// What the player types, as it follows `/cumbre`.
    pub lines: Vec<String>,
}

pub struct Wares {
    /// How many levels of an upgrade the player buys at once, given the level that they have.
    pub batch: fn(u32) -> u32,
    pub all: Vec<Ware>,
}

/// Something that a feature has paid.
pub struct Earning {
    pub feature: usize,
    pub currency: CurrencyId,
    pub amount: Amount,
}

impl Reading<'_> {
    /// One that is open.
    pub fn ware(&self, level: LevelId, currency: CurrencyId, price: Amount, lines: &[&str]) -> Ware {
        let (funds, lines) = (self.balance(currency), lines.iter().map(|line| line.to_string()).collect());
        Ware { level, currency: Some(currency), price, funds, is_open: true, lines }
    }
}
