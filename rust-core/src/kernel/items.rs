//! Items that are worth something. Using one spends its serial, so a copy is worth nothing.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::Rules;
use super::text::Text;
use crate::model::{Id, Item};

pub type ItemId = Id<ItemKind>;

pub struct ItemKind {
    pub material: String,
    pub name: Text,
    pub lore: Text,
    /// Using it is the grant `<command> <player> <arguments>`.
    pub command: &'static str,
    pub arguments: String,
    /// The grant is for everyone, and not for the player who uses it.
    pub is_global: bool,
}

/// What an item carries: `booster:sell/<32 hex digits>`, or `booster:sell/voucher`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemTag {
    pub key: String,
    /// A voucher has none, so that crates and kits can clone it. Using it gives the real item.
    pub serial: Option<u128>,
}

const VOUCHER: &str = "voucher";

impl fmt::Display for ItemTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.serial {
            Some(serial) => write!(f, "{}/{serial:032x}", self.key),
            None => write!(f, "{}/{VOUCHER}", self.key),
        }
    }
}

impl FromStr for ItemTag {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (key, serial) = text.rsplit_once('/').ok_or("not an item's tag")?;
        let serial =
            (serial != VOUCHER).then(|| u128::from_str_radix(serial, 16)).transpose().map_err(|_| "not a serial")?;
        Ok(Self { key: key.into(), serial })
    }
}

impl Serialize for ItemTag {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

deserialize_from_text!(ItemTag);

impl Rules {
    /// `None` while the config has no such item.
    pub fn item_kind(&self, tag: &ItemTag) -> Option<&ItemKind> {
        self.items.find(&tag.key).map(|id| &self.items[id])
    }

    pub fn item_name(&self, tag: &ItemTag) -> Text {
        let name = self.item_kind(tag).map_or_else(|| Text::literal(&tag.key), |kind| kind.name.clone());
        if tag.serial.is_some() { name } else { message!("items.voucher", name = name) }
    }

    /// A voucher is for anyone, so it is in the default language.
    pub fn draw_item(&self, tag: &ItemTag, holder: &super::Player) -> Option<Item> {
        let (kind, voice) = (self.item_kind(tag)?, self.voice(tag.serial.map(|_| holder)));
        let usage = if tag.serial.is_some() { message!("items.how-to-use") } else { message!("items.how-to-redeem") };
        Some(Item {
            material: if tag.serial.is_some() { kind.material.clone() } else { "paper".into() },
            name: voice.render(&message!("items.name", name = self.item_name(tag))),
            lore: voice.lines(&Text::lines([kind.lore.clone(), usage])),
            tag: tag.to_string(),
        })
    }
}
