//! Where yields go while auto-sell is off.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::prices::PriceList;
use super::{Seller, Selling};
use crate::kernel::commands::{Arguments, Parameter, Usage, quoted};
use crate::kernel::config::{At, Name};
use crate::kernel::text::Text;
use crate::kernel::{Button, Installer, Level, Menu, Outcome, Reading, Rules, Tiers, Turn};
use crate::model::Amount;
use crate::model::hot::Topics;

const STACK: u64 = 64;

#[derive(Deserialize)]
pub struct BackpackSettings {
    currency: At<Name>,
    holds: u32,
    tiers: Vec<Tier>,
}

#[derive(Deserialize)]
struct Tier {
    holds: At<u32>,
    price: Amount,
}

pub struct Backpack {
    tiers: Tiers,
    /// By tier, from the first.
    sizes: Vec<u32>,
}

/// A player's backpack. What has lost its price stays in it, takes no room, and can be taken out.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Contents {
    items: BTreeMap<String, u64>,
    #[serde(skip)]
    room: u64,
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn count(&self) -> u64 {
        self.items.values().copied().fold(0, u64::saturating_add)
    }

    /// How many went in.
    pub fn store(&mut self, item: &str, count: u64) -> u64 {
        let stored = count.min(self.room);
        self.room -= stored;
        match self.items.get_mut(item) {
            Some(held) => *held += stored,
            None => self.items.extend((stored > 0).then(|| (item.into(), stored))),
        }
        stored
    }

    /// Whether or not there is room.
    pub fn cram(&mut self, item: String, count: u64) {
        let held = self.items.entry(item).or_default();
        *held = held.saturating_add(count);
    }

    /// Empties it of the items that `is_taken` picks. Its room is right again after the next [`Backpack::prepare`].
    pub fn take(&mut self, is_taken: impl Fn(&str) -> bool) -> Vec<(String, u64)> {
        self.items.extract_if(.., |item, _| is_taken(item)).collect()
    }
}

impl Backpack {
    pub fn read(settings: BackpackSettings, install: &mut Installer<'_, '_, Selling>) -> Self {
        install.command(
            Usage::player("backpack", message!("backpack.help")).with(Parameter::page()),
            Selling::open_backpack,
        );
        install
            .command(Usage::player("backpack upgrade", message!("backpack.help-upgrade")), Selling::upgrade_backpack);
        let take = Usage::player("backpack take", message!("backpack.help-take")).with(Parameter::word("item"));
        install.command(take, Selling::take_stack);
        install.doorway("chest", "backpack", message!("backpack.doorway"));
        install.placeholder("backpack_items", Topics::STATE, |_, seller, _| seller.backpack.count());
        install.placeholder("backpack_size", Topics::VIEW, |selling, _, reading| selling.backpack.size(reading));

        let mut sizes = vec![settings.holds];
        for Tier { holds, .. } in &settings.tiers {
            if sizes.last() >= Some(holds) {
                install.reader.refuse(&holds.origin, "each tier must hold more than the one before");
            }
            sizes.push(**holds);
        }
        let level = Level { first: 1, ..Level::up_to(sizes.len() as u32, message!("backpack.title")) };
        let (level, currency) =
            (install.rules.levels.declare("backpack", level), install.rules.currencies.refer(&settings.currency));
        Self { tiers: Tiers { level, currency, prices: settings.tiers.iter().map(|tier| tier.price).collect() }, sizes }
    }

    fn size(&self, reading: Reading<'_>) -> u32 {
        self.sizes[reading.level(self.tiers.level) as usize - 1]
    }

    /// For the action bar while auto-sell is off.
    pub fn tally(&self, contents: &Contents, earned: Option<Text>, reading: Reading<'_>) -> Text {
        let (items, size) = (Text::count(contents.count()), Text::count(self.size(reading)));
        let load = match contents.room {
            0 if contents.is_empty() => None,
            0 => Some(message!("backpack.full")),
            _ => Some(message!("backpack.load", items = items, size = size)),
        };
        Text::Joined(
            " ",
            earned.map(|earned| message!("selling.takings", earned = earned)).into_iter().chain(load).collect(),
        )
    }

    pub fn prepare(&self, contents: &mut Contents, prices: &PriceList, reading: Reading<'_>) {
        let priced = contents.items.iter().filter(|(item, _)| prices.find(item, reading.rules).is_some());
        contents.room = u64::from(self.size(reading)).saturating_sub(priced.map(|(_, count)| count).sum());
    }
}

/// The game has no item for water, or for a block that a later version has removed.
fn has_item(item: &str, rules: &Rules) -> bool {
    rules.blocks.find(item).is_some_and(|block| rules.blocks[block].has_item)
}

impl Selling {
    fn upgrade_backpack(&mut self, _: &mut Seller, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (_, price) = self.backpack.tiers.buy(turn)?;
        turn.reply(message!("backpack.upgraded", size = Text::count(self.backpack.size(turn.read())), price = price));
        Ok(())
    }

    fn take_stack(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        turn.require_storage()?;
        let item = Name::normal(&arguments.required::<String>("item"));
        let held = seller.backpack.items.get_mut(&item).filter(|_| has_item(&item, turn.rules));
        let held = held.ok_or_else(|| message!("backpack.has-none", item = quoted(&item)))?;
        let taken = STACK.min(*held);
        *held -= taken;
        seller.backpack.items.retain(|_, held| *held > 0);
        turn.give(&item, taken as u32, None);
        turn.restat();
        Ok(())
    }

    fn open_backpack(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (reading, contents) = (turn.read(), &seller.backpack);
        let worth = |(item, count): (&String, &u64)| {
            self.prices.find(item, reading.rules).map(|block| self.prices.of(block).worth(*count, seller.sell))
        };
        let shown = |amount| reading.rules.currencies[self.currency].show(amount);
        let button = |(item, count): (&String, &u64)| {
            let text = message!(
                "backpack.item",
                name = Text::game_name(item),
                count = Text::count(*count),
                worth = shown(worth((item, count)).unwrap_or_default())
            );
            Button::new(if has_item(item, reading.rules) { item } else { "barrier" }, text)
                .runs(format!("backpack take {item}"))
        };
        let (total, size) =
            (contents.items.iter().filter_map(worth).fold(Amount::ZERO, Amount::plus), self.backpack.size(reading));
        let sell = message!(
            "backpack.sell",
            items = Text::count(contents.count()),
            size = Text::count(size),
            worth = shown(total)
        );
        let larger = || {
            message!(
                "backpack.upgrade",
                size = Text::count(self.backpack.sizes[reading.level(self.backpack.tiers.level) as usize])
            )
        };
        let switch = if self.sells_at_once(seller) {
            message!("backpack.auto-sell-on")
        } else {
            message!("backpack.auto-sell-off")
        };
        let mut menu = Menu::paged(
            message!("backpack.title"),
            "backpack",
            arguments.page(),
            "menu",
            contents.items.iter().map(button),
        )
        .with_footer(2, Button::new("hopper", switch).glinting(self.sells_at_once(seller)).runs("autosell"))
        .with_footer(4, Button::new("emerald", sell).runs("sellall"));
        if let Some(upgrade) = self.backpack.tiers.button(larger, "backpack upgrade", reading) {
            menu = menu.with_footer(6, upgrade);
        }
        turn.open(menu);
        Ok(())
    }
}
