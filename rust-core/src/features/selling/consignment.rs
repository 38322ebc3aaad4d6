//! Sales that an addon may cancel. The goods are saved while it is asked, and what it refuses goes to the backpack.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::{Seller, Selling};
use crate::kernel::text::Text;
use crate::kernel::{Lot, Turn};
use crate::model::hot::Topics;
use crate::model::{Amount, Factor, Fraction, Goods, Intent, Question};

#[derive(Serialize, Deserialize)]
struct Bale {
    item: String,
    count: u64,
    /// The `sell` multiplier that it was consigned at.
    rate: Fraction,
    /// It is from auto-sell, so the action bar tells of it.
    is_tallied: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Consignment {
    bales: Vec<Bale>,
    /// How many of the first bales the addons are being asked about.
    #[serde(skip)]
    offered: usize,
}

impl Consignment {
    pub fn is_empty(&self) -> bool {
        self.bales.is_empty()
    }

    #[cold]
    pub fn add(&mut self, item: &str, count: u64, sell: Factor, is_tallied: bool) {
        let rate = Fraction(sell.get());
        let is_like = |bale: &&mut Bale| bale.item == item && (bale.rate, bale.is_tallied) == (rate, is_tallied);
        match self.bales[self.offered..].iter_mut().find(is_like) {
            Some(bale) => bale.count = bale.count.saturating_add(count),
            None => self.bales.push(Bale { item: item.into(), count, rate, is_tallied }),
        }
    }
}

impl Selling {
    pub(super) fn consign(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, lots: &[Lot]) {
        if lots.is_empty() {
            return turn.say(message!("selling.nothing"));
        }
        let lasting =
            turn.read().lasting_multiplier(self.sell) * self.multipliers.eclipsed(&seller.granted, turn.read());
        for lot in lots {
            let sell = if lot.is_from_time_away { lasting } else { seller.sell };
            seller.consigned.add(&self.prices.of(lot.block).name, lot.count, sell, false);
        }
        self.offer(seller, turn);
    }

    /// Asks about what waits, or sells it if nobody is there to ask.
    pub(super) fn offer(&mut self, seller: &mut Seller, turn: &mut Turn<'_>) {
        if seller.consigned.is_empty() || seller.consigned.offered > 0 {
            return;
        }
        seller.consigned.offered = seller.consigned.bales.len();
        if !turn.server.vigil.sale {
            return self.conclude(seller, turn, true);
        }
        let bales = &seller.consigned.bales;
        let worth = |bale: &Bale| {
            Some(self.prices.of(self.prices.find(&bale.item, turn.rules)?).worth(bale.count, Factor::new(bale.rate.0)))
        };
        let worth = bales.iter().filter_map(worth).fold(Amount::ZERO, Amount::plus).to_string();
        let goods = bales.iter().map(|bale| Goods { item: bale.item.clone(), count: bale.count }).collect();
        turn.ask(Question::May { intent: Intent::Sale { goods, worth } });
    }

    pub(super) fn conclude(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, is_allowed: bool) {
        let offered = take(&mut seller.consigned.offered);
        let (mut items, mut earned, mut is_refused) = (0u64, Amount::ZERO, false);
        for bale in seller.consigned.bales.drain(..offered).collect::<Vec<_>>() {
            let Some(block) = self.prices.find(&bale.item, turn.rules).filter(|_| is_allowed) else {
                seller.backpack.cram(bale.item, bale.count);
                is_refused |= !bale.is_tallied;
                continue;
            };
            let worth = self.sell(block, bale.count, Factor::new(bale.rate.0), turn);
            if bale.is_tallied {
                turn.take_in(self.currency, worth);
                seller.items_sold = seller.items_sold.saturating_add(bale.count);
                seller.plan_tally(turn);
            } else {
                turn.earn(self.currency, worth);
                (items, earned) = (items.saturating_add(bale.count), earned.plus(worth));
            }
        }
        let earned = turn.rules.currencies[self.currency].show(earned);
        let sold = (items > 0).then(|| message!("selling.sold", items = Text::count(items), earned = earned));
        turn.say(Text::lines(sold.into_iter().chain(is_refused.then(|| message!("selling.refused")))));
        self.backpack.prepare(&mut seller.backpack, &self.prices, turn.read());
        turn.changed(Topics::STATE);
        if seller.consigned.bales.iter().any(|bale| !bale.is_tallied) {
            self.offer(seller, turn);
        }
    }
}
