//! The game's own names for blocks, items and mobs.

use once_cell::sync::Lazy;

use super::config::{At, Entries, Name, unknown};
use super::{Setup, is_cumbres};
use crate::model::{Enchantment, Id, Vocabulary};

/// A kind of block that the config mentions.
pub struct Block {
    /// Water, for one, cannot be held.
    pub has_item: bool,
}

pub type BlockId = Id<Block>;

/// The names of the newest supported game, for when there is no server to ask.
pub static BUNDLED_VOCABULARY: Lazy<Vocabulary> = Lazy::new(|| {
    let names = |file: &str| file.lines().map(String::from).collect();
    Vocabulary {
        blocks: names(include_str!("../../../resources/vocabulary/blocks.txt")),
        items: names(include_str!("../../../resources/vocabulary/items.txt")),
        mobs: names(include_str!("../../../resources/vocabulary/mobs.txt")),
        enchantments: names(include_str!("../../../resources/vocabulary/enchantments.txt")),
        potion_effects: names(include_str!("../../../resources/vocabulary/potion-effects.txt")),
        particles: names(include_str!("../../../resources/vocabulary/particles.txt")),
    }
});

impl Setup<'_> {
    pub(super) fn known(&mut self, kind: &str, name: &At<Name>, names: &[String]) -> String {
        if !names.contains(&name.0) {
            self.reader.refuse(&name.origin, unknown(kind, &name.0, names.iter().map(String::as_str)));
        }
        name.0.clone()
    }

    pub fn block(&mut self, name: &At<Name>) -> BlockId {
        let name = self.known("block", name, &self.habitat.vocabulary.blocks);
        self.rules.blocks.declare(&name, Block { has_item: self.habitat.vocabulary.items.contains(&name) })
    }

    pub fn item(&mut self, name: &At<Name>) -> String {
        self.known("item", name, &self.habitat.vocabulary.items)
    }

    /// One of the game's, or one of Cumbre's such as `booster:sell`.
    pub fn any_item(&mut self, name: &At<Name>) -> String {
        if !is_cumbres(&name.0) {
            return self.item(name);
        }
        self.item_references.push(name.clone());
        name.0.clone()
    }

    pub fn enchantment(&mut self, name: &At<Name>) -> String {
        self.known("enchantment", name, &self.habitat.vocabulary.enchantments)
    }

    /// The level of an enchantment or a potion effect.
    pub fn strength_of(&mut self, name: &At<Name>, level: u32) -> u8 {
        if !(1..=u8::MAX.into()).contains(&level) {
            self.reader.refuse(&name.origin, "the level must be from 1 to 255");
        }
        level as u8
    }

    /// `{protection: 4}`
    pub fn enchantments(&mut self, entries: Entries<Name, u32>) -> Vec<Enchantment> {
        let read = |(name, level)| Enchantment { level: self.strength_of(&name, level), name: self.enchantment(&name) };
        entries.into_iter().map(read).collect()
    }

    pub fn potion_effect(&mut self, name: &At<Name>) -> String {
        self.known("potion effect", name, &self.habitat.vocabulary.potion_effects)
    }

    /// An empty name is none.
    pub fn particle(&mut self, name: &At<Name>) -> String {
        if name.0.is_empty() { String::new() } else { self.known("particle", name, &self.habitat.vocabulary.particles) }
    }

    pub fn mob(&mut self, name: &At<Name>) -> String {
        self.known("mob", name, &self.habitat.vocabulary.mobs)
    }
}
