//! Prices follow what sells, on the whole network. A block's share of the sales is compared with its own usual share,
//! so the number of players changes nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Selling;
use super::prices::PriceList;
use crate::kernel::config::At;
use crate::kernel::{Installer, Scene};
use crate::model::{Factor, Span, Timestamp};

const REPORT: &str = "market-report";
const DAY: Span = Span::seconds(86_400);
/// How much of the way to its target a factor goes in one move.
const STRIDE: f64 = 0.25;
/// Each move is a letter from each server.
const SHORTEST_BEAT: Span = Span::seconds(60);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct MarketSettings {
    pub enabled: bool,
    moves_every: At<Span>,
    lowest: At<Factor>,
    highest: At<Factor>,
}

/// One block's place on the market.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Quote {
    pub factor: f64,
    /// The factor before the last move.
    pub before: f64,
    /// Its average share of the items sold, over `moves`, which count up to a day's.
    usual: f64,
    moves: u32,
}

/// The items sold of each block.
type Sales = BTreeMap<String, u64>;

/// The market, as the shared profile holds it. Each server reports its own sales, so the last move is made again from
/// `opening` for each report of it.
#[derive(Default, Serialize, Deserialize)]
pub struct Exchange {
    moved_at: Timestamp,
    sales: Sales,
    opening: BTreeMap<String, Quote>,
    quotes: BTreeMap<String, Quote>,
}

pub struct Market {
    pub settings: MarketSettings,
    /// `None` until something is sold. With nothing to follow, prices stay as they are.
    pub moves_at: Option<Timestamp>,
}

impl Default for Quote {
    fn default() -> Self {
        Self { factor: 1.0, before: 1.0, usual: 0.0, moves: 0 }
    }
}

impl Exchange {
    pub fn is_empty(&self) -> bool {
        self.quotes.is_empty()
    }
}

impl Market {
    pub fn read(settings: MarketSettings, install: &mut Installer<'_, '_, Selling>) -> Self {
        let MarketSettings { moves_every, lowest, highest, .. } = &settings;
        let wrong = [(lowest.value > Factor::ONE).then_some(lowest), (highest.value < Factor::ONE).then_some(highest)];
        for limit in wrong.into_iter().flatten() {
            install
                .reader
                .refuse(&limit.origin, "prices start at 1, so `lowest` is at most 1 and `highest` at least 1");
        }
        if **moves_every < SHORTEST_BEAT {
            install.reader.refuse(&moves_every.origin, format!("it must be at least {SHORTEST_BEAT}"));
        }
        install
            .memos(REPORT, |selling, shared, _, (time, sales)| selling.market.shift(&mut shared.exchange, time, sales));
        Self { settings, moves_at: None }
    }

    pub fn within_limits(&self, quote: Quote) -> Quote {
        let factor = quote.factor.max(self.settings.lowest.get()).min(self.settings.highest.get());
        if self.settings.enabled { Quote { factor, ..quote } } else { Quote::default() }
    }

    pub fn next_move(&self, now: Timestamp) -> Timestamp {
        Timestamp::default().next_beat(*self.settings.moves_every, now)
    }

    #[cold]
    pub fn open(&mut self, scene: &mut Scene<'_>) {
        let time = *self.moves_at.insert(self.next_move(scene.now()));
        if self.settings.enabled {
            scene.ring_at(time);
        }
    }

    /// Sends this server's sales to the shared profile, once it is time.
    pub fn report(&mut self, prices: &mut PriceList, scene: &mut Scene<'_>) {
        let Some(time) = self.moves_at.take_if(|time| *time <= scene.now()) else { return };
        let sold = prices.by_block.iter_mut().filter(|listing| listing.sold > 0);
        let sales: Sales = sold.map(|listing| (listing.name.clone(), std::mem::take(&mut listing.sold))).collect();
        if !sales.is_empty() {
            scene.memo(REPORT, &(time, sales));
        }
    }

    pub fn follow(&self, exchange: &Exchange, prices: &mut PriceList) {
        for listing in &mut prices.by_block {
            listing.quote = self.within_limits(exchange.quotes.get(&listing.name).copied().unwrap_or_default());
        }
    }

    /// A report that is late counts toward the last move.
    fn shift(&self, exchange: &mut Exchange, time: Timestamp, sales: Sales) {
        if time > exchange.moved_at {
            (exchange.moved_at, exchange.sales, exchange.opening) = (time, Sales::new(), exchange.quotes.clone());
        }
        for (block, count) in sales {
            exchange.opening.entry(block.clone()).or_default();
            let sold = exchange.sales.entry(block).or_default();
            *sold = sold.saturating_add(count);
        }
        let total: f64 = exchange.sales.values().map(|count| *count as f64).sum();
        let share = |block| exchange.sales.get(block).map_or(0.0, |count| *count as f64 / total);
        exchange.quotes =
            exchange.opening.iter().map(|(block, quote)| (block.clone(), self.moved(*quote, share(block)))).collect();
    }

    fn moved(&self, Quote { factor, usual, moves, .. }: Quote, share: f64) -> Quote {
        let moves = (moves + 1).min(DAY.in_units_of(*self.settings.moves_every) as u32).max(1);
        let usual = usual + (share - usual) / f64::from(moves);
        let target = ((usual / share).min(self.settings.highest.get()).max(self.settings.lowest.get()) * 100.0).round();
        // In whole hundredths, and by one at least, so that it does arrive.
        let (now, way) = ((factor * 100.0).round(), target - (factor * 100.0).round());
        Quote { factor: (now + (way.abs() * STRIDE).ceil().copysign(way)) / 100.0, before: factor, usual, moves }
    }
}
