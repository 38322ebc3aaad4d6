//! What a mined block yields, and auto-sell.

mod prices;

use serde::{Deserialize, Serialize};

use self::prices::{PriceList, ResourceSettings};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::{BlockId, Channel, CurrencyId, Fact, Feature, Outcome, Reading, Setup, Turn};
use crate::model::hot::Topics;
use crate::model::{Amount, Carry, Effect, Factor, Span, Timestamp};
use crate::stats::StatId;

/// A full inventory. What one block yields beyond this is sold even with auto-sell off, and not strewn on the ground.
const MOST_ITEMS_GIVEN: u64 = 36 * 64;
const BETWEEN_TALLIES: Span = Span::seconds(1);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    currency: At<Name>,
    auto_sell_by_default: bool,
    prices: Entries<Name, Amount>,
    resources: Entries<Key, ResourceSettings>,
}

struct Selling {
    currency: CurrencyId,
    auto_sell_by_default: bool,
    sell: StatId,
    prices: PriceList,
}

#[derive(Default, Serialize, Deserialize)]
#[repr(align(64))]
struct Seller {
    /// `None` until the player chooses.
    auto_sell: Option<bool>,
    blocks_mined: u64,
    #[serde(skip)]
    sell: Factor,
    /// By block.
    #[serde(skip)]
    yields: Vec<Yield>,
    #[serde(skip)]
    tally: Tally,
}

/// What one kind of block gives a player, kept together so that a break reads one cache line.
#[derive(Default)]
struct Yield {
    /// `None` until it is first needed after the stats change.
    extraction: Option<Factor>,
    carry: Carry,
}

/// What has been sold since the action bar last said so.
#[derive(Default)]
struct Tally {
    items: u64,
    earned: Amount,
    not_before: Timestamp,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Selling>("selling", "prices.yml", |install, settings| {
        install.listen(Channel::Mined);
        install.listen(Channel::Sales);
        install.dormant_without(Channel::Mined);
        let switch = Parameter::choice("on|off", [("on", true), ("off", false)]).optional();
        install.command(Usage::player("autosell", message!("selling.help")).with(switch), Selling::switch);
        install.doorway("hopper", "autosell", message!("selling.doorway"));
        install.placeholder("autosell", Topics::STATE, |selling, seller, _| selling.sells_at_once(seller));
        install.placeholder("blocks", Topics::BALANCES, |_, seller, _| seller.blocks_mined);
        install.leaderboard("blocks", message!("selling.blocks"), None, |seller, _| Amount::whole(seller.blocks_mined));
        Selling {
            currency: install.rules.currencies.refer(&settings.currency),
            auto_sell_by_default: settings.auto_sell_by_default,
            sell: install.applies("sell"),
            prices: PriceList::read(settings.prices, settings.resources, install.applies("extraction"), install),
        }
    });
}

impl Selling {
    fn sells_at_once(&self, seller: &Seller) -> bool {
        seller.auto_sell.unwrap_or(self.auto_sell_by_default)
    }

    fn switch(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let on = arguments.optional("on|off").unwrap_or(!self.sells_at_once(seller));
        seller.auto_sell = Some(on);
        turn.changed(Topics::STATE);
        turn.reply(if on { message!("selling.switched-on") } else { message!("selling.switched-off") });
        Ok(())
    }

    /// The one way in which items become money.
    fn sell(&self, Seller { sell, tally, .. }: &mut Seller, turn: &mut Turn<'_>, items: u64, price: Amount) {
        let earned = price.times(items).scale(*sell);
        turn.earn(self.currency, earned);
        if tally.items == 0 {
            turn.wake_at(tally.not_before);
        }
        (tally.items, tally.earned) = (tally.items.saturating_add(items), tally.earned.plus(earned));
    }
}

#[cold]
fn give(turn: &mut Turn<'_>, block: BlockId, items: u64) {
    let item = turn.rules.blocks.name(block);
    if items > 0 && turn.rules.blocks[block].has_item {
        turn.effect(|player| Effect::Give { player, item, count: items as u32 });
    }
}

impl Feature for Selling {
    type State = Seller;

    fn prepare(&self, seller: &mut Seller, reading: Reading<'_>) {
        seller.sell = reading.player.multiplier(self.sell);
        seller.yields.iter_mut().for_each(|each| each.extraction = None);
    }

    fn react(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, fact: &Fact) {
        let Fact::Mined { block } = *fact else { return };
        seller.blocks_mined += 1;
        turn.changed(Topics::BALANCES);
        let listing = self.prices.of(block);
        if seller.yields.len() <= block.index() {
            seller.yields.resize_with(block.index() + 1, Yield::default);
        }
        let Yield { extraction, carry } = &mut seller.yields[block.index()];
        let mut items = carry.add(*extraction.get_or_insert_with(|| turn.player().multiplier(listing.extraction)));
        if listing.price.is_none() || !self.sells_at_once(seller) {
            let given = items.min(MOST_ITEMS_GIVEN);
            give(turn, block, given);
            items -= given;
        }
        if let (Some(price), 1..) = (listing.price, items) {
            self.sell(seller, turn, items, price);
        }
    }

    fn wake(&mut self, seller: &mut Seller, turn: &mut Turn<'_>) {
        let fresh = Tally { not_before: turn.now() + BETWEEN_TALLIES, ..Tally::default() };
        let Tally { items: items @ 1.., earned, .. } = std::mem::replace(&mut seller.tally, fresh) else { return };
        let earned = turn.rules.currencies[self.currency].show(earned);
        turn.action_bar(&message!("selling.tally", earned = earned, items = Amount::whole(items)));
    }
}
