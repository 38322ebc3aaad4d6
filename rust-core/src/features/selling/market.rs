//! Prices follow what sells. A block's share of the sales is compared with its own usual share, so the number of
//! players changes nothing.

use serde::{Deserialize, Serialize};

use super::prices::PriceList;
use crate::kernel::config::{At, Entries, Name};
use crate::kernel::{OwnFile, Scene, Setup};
use crate::model::{Factor, Fraction, Span, Timestamp};

const DAY: Span = Span::seconds(86_400);
/// How much of the way to its target a factor goes in one move.
const STRIDE: f64 = 0.25;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct MarketSettings {
    pub enabled: bool,
    moves_every: Span,
    lowest: At<Factor>,
    highest: At<Factor>,
}

/// One block's place on the market.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Quote {
    pub factor: Fraction,
    /// The factor before the last move.
    pub before: Fraction,
    /// Its average share of the items sold, over `moves`, which count up to a day's.
    usual: Fraction,
    moves: u32,
    #[serde(skip)]
    pub sold: u64,
}

pub struct Market {
    pub settings: MarketSettings,
    /// `None` until something is sold. With nothing to follow, prices stay as they are.
    pub moves_at: Option<Timestamp>,
}

impl Default for Quote {
    fn default() -> Self {
        Self { factor: Fraction(1.0), before: Fraction(1.0), usual: Fraction(0.0), moves: 0, sold: 0 }
    }
}

impl Market {
    pub fn read(settings: MarketSettings, prices: &mut PriceList, setup: &mut Setup<'_>) -> Self {
        let MarketSettings { lowest, highest, .. } = &settings;
        for limit in [(lowest.value > Factor::ONE).then_some(lowest), (highest.value < Factor::ONE).then_some(highest)]
            .into_iter()
            .flatten()
        {
            setup.reader.refuse(&limit.origin, "prices start at 1, so `lowest` is at most 1 and `highest` at least 1");
        }
        let market = Self { settings, moves_at: None };
        for (block, quote) in setup.reader.read::<Entries<Name, Quote>>(OwnFile::MARKET.name) {
            if let Some(block) = setup.rules.blocks.find(&block.0) {
                prices.entry(block).quote = market.within_limits(quote);
            }
        }
        market
    }

    pub fn within_limits(&self, quote: Quote) -> Quote {
        let factor = Fraction(quote.factor.0.max(self.settings.lowest.get()).min(self.settings.highest.get()));
        if self.settings.enabled { Quote { factor, ..quote } } else { Quote::default() }
    }

    pub fn next_move(&self, now: Timestamp) -> Timestamp {
        Timestamp::default().next_beat(self.settings.moves_every, now)
    }

    #[cold]
    pub fn open(&mut self, scene: &mut Scene<'_>) {
        let time = *self.moves_at.insert(self.next_move(scene.now()));
        if self.settings.enabled {
            scene.ring_at(time);
        }
    }

    pub fn shift(&mut self, prices: &mut PriceList, scene: &mut Scene<'_>) {
        let total: f64 = prices.by_block.iter().map(|listing| listing.quote.sold as f64).sum();
        if self.moves_at.take_if(|time| *time <= scene.now()).is_none() || total == 0.0 {
            return;
        }
        let moves_a_day = (DAY.in_units_of(self.settings.moves_every) as u32).max(1);
        let mut history = indexmap::IndexMap::new();
        for listing in prices.by_block.iter_mut().filter(|listing| listing.quote.sold > 0 || listing.quote.moves > 0) {
            let Quote { factor, usual, moves, sold, .. } = listing.quote;
            let (share, moves) = (sold as f64 / total, (moves + 1).min(moves_a_day));
            let usual = usual.0 + (share - usual.0) / f64::from(moves);
            let target = (usual / share).min(self.settings.highest.get()).max(self.settings.lowest.get());
            // To whole hundredths, and away from where it was, so that it does arrive.
            let moved = (factor.0 + (target - factor.0) * STRIDE) * 100.0;
            let moved = if target > factor.0 {
                moved.ceil().min((target * 100.0).round())
            } else {
                moved.floor().max((target * 100.0).round())
            };
            let quote =
                Quote { factor: Fraction(moved / 100.0), before: factor, usual: Fraction(usual), moves, sold: 0 };
            listing.quote = self.within_limits(quote);
            history.insert(listing.name.clone(), listing.quote);
        }
        scene.keep(OwnFile::MARKET, &history);
    }
}
