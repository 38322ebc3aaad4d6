//! The items that Cumbre hands out. Using one that has a serial spends it, so a copy is worth nothing.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::config::Name;
use super::text::Text;
use super::{Binding, Debt, Gains, LevelId, Owed, Player, Rules, Season, Server, Turn, Want, Wish};
use crate::model::{Enchantment, Fraction, Id, Item};

/// Of one kind, in one grant or prize.
pub const MOST_ITEMS: u32 = 256;
/// So that a pile fits in an empty inventory even if its items do not stack.
const LARGEST_PILE: u32 = 32;

pub const PET_ITEM: &str = "pet:";

pub type ItemId = Id<ItemKind>;

pub struct ItemKind {
    pub material: String,
    pub name: Text,
    pub lore: Text,
    /// For the lore. The feature that offers it makes them count.
    pub gains: Gains,
    /// Each is rolled from this up to full strength. `None` for a kind that has no strength.
    pub weakest: Option<Strength>,
    pub binding: Binding,
    pub nature: Nature,
}

pub enum Nature {
    /// Using it is the grant `<command> <player> <arguments> [strength]`, or one to everyone if it `is_global`.
    Grant { command: &'static str, arguments: String, is_global: bool },
    /// Using it runs a player's command, or another if it is used on their pet. That looks for the item with
    /// [`Turn::carried`], and may [`Turn::spend`] it. An item has the player's level `stamp` as it was when they earned it.
    Prompt { line: String, on_pet: Option<&'static str>, stamp: Option<LevelId> },
    /// It works as the game's own item does, so it carries no tag.
    Gear { enchantments: Vec<Enchantment> },
    /// It never wears out, since a tagged item cannot be repaired.
    Armor { enchantments: Vec<Enchantment>, model: Option<i32> },
}

/// The percentage of its kind's gains that one item has, from 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strength(u8);

impl Strength {
    pub const FULL: Self = Self(100);

    pub fn of(share: Fraction) -> Option<Self> {
        (share.0 * 100.0).round().to_string().parse().ok()
    }

    pub fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    pub fn shown(self) -> Text {
        Text::figure(format!("{self}%"))
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Strength {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim_end_matches('%')
            .parse()
            .ok()
            .filter(|percent| (1..=100).contains(percent))
            .map(Self)
            .ok_or("not a strength")
    }
}

/// Whether a key is like `booster:sell`, and not one of the game's.
pub(super) fn is_cumbres(key: &str) -> bool {
    key.contains(':')
}

/// What an item carries: `booster:sell/<32 hex digits>`, `booster:sell/voucher`, or with a strength,
/// `crystal:merchant/<32 hex digits>@73`, or with a stamp, `potion:fire/<32 hex digits>#2`. After the first
/// season, `~` and the count of resets end a tag that has a serial.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ItemTag {
    pub key: String,
    /// A voucher has none, so that crates and kits can clone it. Using it gives the real item.
    pub serial: Option<u128>,
    pub strength: Option<Strength>,
    pub stamp: u32,
    pub season: Season,
}

const VOUCHER: &str = "voucher";

impl fmt::Display for ItemTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.serial {
            Some(serial) => write!(f, "{}/{serial:032x}", self.key)?,
            None => write!(f, "{}/{VOUCHER}", self.key)?,
        }
        self.strength.map_or(Ok(()), |strength| write!(f, "@{strength}"))?;
        let mut extras = [('#', self.stamp), ('~', self.season.0.into())].into_iter().filter(|(_, value)| *value > 0);
        extras.try_for_each(|(mark, value)| write!(f, "{mark}{value}"))
    }
}

impl FromStr for ItemTag {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (text, season) = text.split_once('~').unwrap_or((text, "0"));
        let season = season.parse().map(Season).map_err(|_| "not a season")?;
        let (text, stamp) = text.split_once('#').unwrap_or((text, "0"));
        let stamp = stamp.parse().map_err(|_| "not a stamp")?;
        let (text, strength) = text.split_once('@').map_or((text, None), |(rest, strength)| (rest, Some(strength)));
        let (key, serial) = text.rsplit_once('/').ok_or("not an item's tag")?;
        let serial =
            (serial != VOUCHER).then(|| u128::from_str_radix(serial, 16)).transpose().map_err(|_| "not a serial")?;
        Ok(Self { key: key.into(), serial, strength: strength.map(str::parse).transpose()?, stamp, season })
    }
}

impl Serialize for ItemTag {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

deserialize_from_text!(ItemTag);

impl Server {
    /// Whether it has a serial, and one of this season.
    pub fn honours(&self, tag: &ItemTag) -> bool {
        tag.serial.is_some() && tag.season >= self.seasons.current()
    }
}

impl Rules {
    /// In a command, `pet:egg` can be written `egg`. In a file that is the game's own.
    pub fn item_called(&self, word: &str) -> Option<ItemId> {
        let word = Name::normal(word);
        self.items.find(&word).or_else(|| self.items.find(&format!("{PET_ITEM}{word}")))
    }

    /// `None` while the config has no such item.
    pub fn item_kind(&self, tag: &ItemTag) -> Option<&ItemKind> {
        self.items.find(&tag.key).map(|id| &self.items[id])
    }

    pub fn item_name(&self, tag: &ItemTag) -> Text {
        let name = self.name_of(&tag.key);
        if tag.serial.is_some() { name } else { message!("items.voucher", name = name) }
    }

    fn name_of(&self, key: &str) -> Text {
        match self.items.find(key) {
            Some(id) => self.items[id].name.clone(),
            None => Text::game_name(key),
        }
    }

    /// `3 × diamond`
    pub fn pile_name(&self, key: &str, count: u32) -> Text {
        if count == 1 { self.name_of(key) } else { message!("staff.items", count = count, name = self.name_of(key)) }
    }

    /// The item that is owed, and how many. `None` for other debts, and while the config has no such item.
    pub fn draw_debt(&self, debt: &Debt, holder: &Player) -> Option<(Item, u32)> {
        let (item, count) = match &debt.owed {
            Owed::Item(tag) => (self.draw_item(tag, holder)?, 1),
            Owed::Pile { item, count } => (Item { material: item.clone(), ..Item::default() }, *count),
            _ => return None,
        };
        Some((Item { bond: debt.tie.map(|tie| self.draw_bond(holder, tie)), ..item }, count))
    }

    /// A voucher is for anyone, so it is in the default language.
    pub fn draw_item(&self, tag: &ItemTag, holder: &Player) -> Option<Item> {
        let (kind, voice) = (self.item_kind(tag)?, self.voice(tag.serial.map(|_| holder)));
        let item = Item { material: kind.material.clone(), tag: Some(tag.to_string()), ..Item::default() };
        let (item, usage) = match (tag.serial, &kind.nature) {
            (None, _) => (Item { material: "paper".into(), ..item }, Some(message!("items.how-to-redeem"))),
            (_, Nature::Grant { .. } | Nature::Prompt { .. }) => (item, Some(message!("items.how-to-use"))),
            (_, Nature::Gear { enchantments }) => {
                (Item { enchantments: enchantments.clone(), tag: None, ..item }, None)
            }
            (_, Nature::Armor { enchantments, model }) => {
                (Item { enchantments: enchantments.clone(), model: *model, unbreakable: true, ..item }, None)
            }
        };
        let gains = kind.gains.lines(tag.strength.map_or(1.0, Strength::share), self);
        let strength = tag.strength.map(|strength| message!("items.strength", strength = strength.shown()));
        Some(Item {
            name: Some(voice.render(&message!("items.name", name = self.item_name(tag)))),
            lore: voice
                .lines(&Text::lines([gains].into_iter().chain(strength).chain([kind.lore.clone()]).chain(usage))),
            ..item
        })
    }
}

impl Turn<'_> {
    /// Owes the player such an item, with a new serial and its kind's bond.
    pub fn issue(&mut self, like: ItemTag) -> &mut Debt {
        let tie = self.rules.item_kind(&like).and_then(|kind| self.rules.tie(self.player(), kind.binding));
        let (serial, season) = (Some((self.server.entropy)()), self.player().season);
        self.debts().add(Owed::Item(ItemTag { serial, season, ..like }), tie)
    }

    /// The sender's items whose keys start with `prefix`, those in their hands first. A handler can ask once, before it
    /// changes anything.
    pub fn carried(&mut self, prefix: &str) -> Result<Vec<ItemTag>, Text> {
        self.require_storage()?;
        let answer = self.server.parley.carried.take().filter(|(asked, _)| asked == prefix);
        answer.map_or_else(|| self.want(Want::Search(prefix.into())), |(_, items)| Ok(items))
    }

    /// Spends an item's serial on the grant `<command> <player> <arguments>`, and then has the item taken.
    pub fn spend(&mut self, tag: ItemTag, command: &str, arguments: &str) {
        let line = format!("{command} {} {arguments}", self.player().id);
        let player = self.player().id;
        self.server.wishes.push_back(Wish::Spend { player, tag, line });
    }

    /// Owes the player items of Cumbre's or of the game's. They are bound now, by `binding` or else as their kind is.
    pub fn give(&mut self, key: &str, count: u32, binding: Option<Binding>) {
        let kind = self.rules.items.find(key).map(|id| &self.rules.items[id]);
        let (binding, weakest) = (binding.or(kind.map(|kind| kind.binding)), kind.and_then(|kind| kind.weakest));
        let tie = binding.and_then(|binding| self.rules.tie(self.player(), binding));
        let stamp = match kind.map(|kind| &kind.nature) {
            Some(Nature::Prompt { stamp: Some(level), .. }) => self.level(*level),
            _ => 0,
        };
        let step = if is_cumbres(key) { 1 } else { LARGEST_PILE };
        for given in (0..count).step_by(step as usize) {
            let owed = if is_cumbres(key) {
                let strength = weakest.map(|weakest| Strength(self.server.dice.u8(weakest.0..=Strength::FULL.0)));
                let (serial, season) = (Some((self.server.entropy)()), self.player().season);
                Owed::Item(ItemTag { key: key.into(), serial, strength, stamp, season })
            } else {
                Owed::Pile { item: key.into(), count: step.min(count - given) }
            };
            self.debts().add(owed, tie);
        }
    }
}
