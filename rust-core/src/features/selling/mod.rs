//! What a mined block yields, and every way in which it becomes money.

mod backpack;
mod commands;
mod consignment;
mod market;
mod multipliers;
mod prices;

use serde::{Deserialize, Serialize};

use self::backpack::{Backpack, BackpackSettings, Contents};
use self::consignment::Consignment;
use self::market::{Exchange, Market, MarketSettings};
use self::multipliers::{MultiplierSettings, Multipliers};
use self::prices::{PriceList, ResourceSettings};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::Text;
use crate::kernel::{
    BlockId, Channel, Conditions, Contribution, CurrencyId, Fact, Feature, Means, News, Outline, Reading, Scene, Setup,
    Timers, Turn,
};
use crate::model::hot::Topics;
use crate::model::{Amount, Carry, Effect, Factor, Fraction, Question, Response, Span, Timestamp};
use crate::stats::StatId;

/// A full inventory. What one swing yields beyond this is sold even with auto-sell off, and not strewn on the ground.
const MOST_ITEMS_GIVEN: u64 = 36 * 64;
const BETWEEN_TALLIES: Span = Span::seconds(1);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    currency: At<Name>,
    auto_sell_by_default: bool,
    prices: Entries<Name, Amount>,
    resources: Entries<Key, ResourceSettings>,
    multipliers: MultiplierSettings,
    market: MarketSettings,
    backpack: BackpackSettings,
}

struct Selling {
    currency: CurrencyId,
    auto_sell_by_default: bool,
    sell: StatId,
    fortune: StatId,
    prices: PriceList,
    market: Market,
    multipliers: Multipliers,
    backpack: Backpack,
}

// In this order, so that a break reads the first cache line only.
#[derive(Default, Serialize, Deserialize)]
#[repr(C, align(64))]
struct Seller {
    /// `None` until the player chooses.
    auto_sell: Option<bool>,
    #[serde(skip)]
    is_tally_due: bool,
    blocks_mined: u64,
    #[serde(skip)]
    sell: Factor,
    /// Since the last tally.
    #[serde(skip)]
    items_sold: u64,
    /// By block.
    #[serde(skip)]
    yields: Vec<Yield>,
    #[serde(skip)]
    fortune: Factor,
    #[serde(skip)]
    tallied_at: Timestamp,
    #[serde(default, skip_serializing_if = "Contents::is_empty")]
    backpack: Contents,
    #[serde(default, skip_serializing_if = "Consignment::is_empty")]
    consigned: Consignment,
    /// Only the shared profile has one.
    #[serde(default, skip_serializing_if = "Exchange::is_empty")]
    exchange: Exchange,
    /// Multipliers.
    #[serde(default, skip_serializing_if = "Timers::is_empty")]
    granted: Timers<Fraction>,
}

/// What one kind of block gives a player, kept together so that a break reads one cache line.
#[derive(Default)]
struct Yield {
    /// `None` until it is first needed after the stats change.
    extraction: Option<Factor>,
    carry: Carry,
}

/// Comes after the guild, whose levels multiply `sell`.
pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Selling>("selling", "prices.yml", |install, settings| {
        install.listen_to([Channel::Mined, Channel::Sales, Channel::Resets, Channel::Presence]);
        install.publishes(Channel::Sales);
        install.dormant_without(Channel::Mined);
        commands::declare(install);
        install.placeholder("autosell", Topics::STATE, |selling, seller, _| selling.sells_at_once(seller));
        install.placeholder("blocks", Topics::BALANCES, |_, seller, _| seller.blocks_mined);
        install.leaderboard("blocks", message!("selling.blocks"), None, |seller, _| Amount::whole(seller.blocks_mined));
        let prices = PriceList::read(settings.prices, settings.resources, install.applies("extraction"), install);
        let sell = install.applies("sell");
        if settings.market.enabled {
            install.rules.stats.add_footnote(sell, message!("market.footnote"));
        }
        Selling {
            currency: install.rules.currencies.refer(&settings.currency),
            auto_sell_by_default: settings.auto_sell_by_default,
            fortune: install.rules.stats.built_in("pickaxe-fortune"),
            market: Market::read(settings.market, install),
            multipliers: Multipliers::read(settings.multipliers, install),
            backpack: Backpack::read(settings.backpack, install),
            sell,
            prices,
        }
    });
}

impl Selling {
    fn sells_at_once(&self, seller: &Seller) -> bool {
        seller.auto_sell.unwrap_or(self.auto_sell_by_default)
    }

    /// The one way in which items become money. The caller pays what it returns.
    #[inline]
    fn sell(&mut self, block: BlockId, items: u64, multiplier: Factor, scene: &mut Scene<'_>) -> Amount {
        if self.market.moves_at.is_none() {
            self.market.open(scene);
        }
        let listing = self.prices.entry(block);
        listing.sold = listing.sold.saturating_add(items);
        listing.worth(items, multiplier)
    }

    /// Turns blocks into items, and sends those on. A machine's count under its own conditions, and never go to the
    /// inventory, where they would bury a player who is away from the keyboard.
    #[inline]
    fn reap(
        &mut self,
        seller: &mut Seller,
        turn: &mut Turn<'_>,
        block: BlockId,
        blocks: Factor,
        machine: Option<&Conditions>,
    ) {
        let listing = self.prices.of(block);
        if seller.yields.len() <= block.index() {
            seller.yields.resize_with(block.index() + 1, Yield::default);
        }
        let Yield { extraction, carry } = &mut seller.yields[block.index()];
        let (extraction, sell, by_hand) = match machine {
            Some(conditions) => (conditions.multiplier(listing.extraction), conditions.multiplier(self.sell), 0),
            None => {
                let extraction = extraction.get_or_insert_with(|| turn.player().multiplier(listing.extraction));
                (*extraction, seller.sell, MOST_ITEMS_GIVEN)
            }
        };
        let mut items = carry.add(blocks * extraction);
        let has_price = listing.price.is_some();
        if !has_price || !self.sells_at_once(seller) {
            items -= if has_price { seller.backpack.store(&listing.name, items) } else { 0 };
            items -= give(turn, block, items.min(by_hand));
            turn.changed(Topics::STATE);
        }
        if has_price && items > 0 && turn.server.vigil.sale {
            seller.consigned.add(&listing.name, items, sell, true);
        } else if has_price && items > 0 {
            let earned = self.sell(block, items, sell, turn);
            turn.take_in(self.currency, earned);
            seller.items_sold = seller.items_sold.saturating_add(items);
        }
        seller.plan_tally(turn);
    }
}

impl Seller {
    #[inline]
    fn plan_tally(&mut self, turn: &mut Turn<'_>) {
        if !std::mem::replace(&mut self.is_tally_due, true) {
            turn.wake_at((self.tallied_at + BETWEEN_TALLIES).with_others());
        }
    }
}

/// How many it gave.
#[cold]
fn give(turn: &mut Turn<'_>, block: BlockId, items: u64) -> u64 {
    if items == 0 || !turn.rules.blocks[block].has_item {
        return 0;
    }
    let item = turn.rules.blocks.name(block);
    if turn.player().is_online {
        turn.effect(|player| Effect::Give { player, item, count: items as u32 });
        // Items that fill an inventory should come with each block.
        turn.hear_within(1);
    } else {
        turn.give(&item, items as u32, None);
    }
    items
}

impl Feature for Selling {
    type State = Seller;

    fn inherit(&mut self, before: &mut Self) {
        for (listing, old) in self.prices.by_block.iter_mut().zip(&before.prices.by_block) {
            let sold = if listing.price.is_some() && self.market.settings.enabled { old.sold } else { 0 };
            (listing.quote, listing.sold) = (self.market.within_limits(old.quote), sold);
        }
        self.market.moves_at = before.market.moves_at;
    }

    fn contribute(&self, seller: &Seller, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        self.multipliers.contribute(self.sell, &seller.granted, reading, to);
    }

    fn prepare(&self, seller: &mut Seller, reading: Reading<'_>) {
        (seller.sell, seller.fortune) = (reading.player.multiplier(self.sell), reading.player.multiplier(self.fortune));
        seller.yields.iter_mut().for_each(|each| each.extraction = None);
        self.backpack.prepare(&mut seller.backpack, &self.prices, reading);
    }

    fn react(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, fact: &Fact) {
        match *fact {
            Fact::Mined { ref blocks, means } => {
                seller.blocks_mined += u64::from(blocks.count());
                turn.changed(Topics::BALANCES);
                let fortune = if let Means::Hand(_) = means { Factor::ONE } else { seller.fortune };
                for &(block, count) in &blocks.0 {
                    self.reap(seller, turn, block, Factor::new(count.into()) * fortune, None);
                }
            }
            Fact::Drilled { block, count, ref conditions } => {
                self.reap(seller, turn, block, Factor::new(count as f64), Some(conditions))
            }
            Fact::Collected(ref lots) => self.consign(seller, turn, lots),
            Fact::Arrived => self.offer(seller, turn),
            Fact::Erased(currency) if currency == self.currency => {
                seller.backpack.take(|_| true);
                seller.consigned = Consignment::default();
                turn.restat();
                turn.publish(Fact::StockErased);
            }
            _ => {}
        }
    }

    fn answered(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, question: &Question, response: Response) {
        match question {
            Question::May { .. } => self.conclude(seller, turn, response != Response::No),
            _ => self.sell_all(seller, turn, response),
        }
    }

    fn wake(&mut self, seller: &mut Seller, turn: &mut Turn<'_>) {
        self.offer(seller, turn);
        (seller.tallied_at, seller.is_tally_due) = (turn.now(), false);
        let (items, earned) = (std::mem::take(&mut seller.items_sold), turn.count_takings());
        let tally = match earned {
            Some(earned) if items > 0 => message!("selling.tally", earned = earned, items = Text::count(items)),
            earned if !self.sells_at_once(seller) => self.backpack.tally(&seller.backpack, earned, turn.read()),
            Some(earned) => message!("selling.takings", earned = earned),
            None => return,
        };
        turn.action_bar(&tally);
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        if let (News::Started, Some(_)) = (news, self.market.moves_at) {
            self.market.open(scene);
        }
    }

    fn ring(&mut self, scene: &mut Scene<'_>) {
        self.market.report(&mut self.prices, scene);
    }

    fn share(&mut self, shared: Seller, _: &mut Scene<'_>) {
        self.market.follow(&shared.exchange, &mut self.prices);
    }

    fn outline(&self, outline: &mut Outline) {
        let listings = self.prices.by_block.iter().enumerate();
        let prices = listings.filter_map(|(index, listing)| Some((BlockId::new(index), listing.price?)));
        outline.prices = Some((self.currency, prices.collect()));
    }
}
