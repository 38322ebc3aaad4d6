use serde::{Deserialize, Serialize};

use super::{Markup, PlayerId};

/// The [`Item::tag`] of the pickaxe. Unlike other tagged items it is a tool: it breaks blocks, and a right click on a
/// door or a chest opens that.
pub const PICKAXE_TAG: &str = "pickaxe";

/// How the tag of a piece of armor starts. It is put on as any armor is, and is never [`super::Event::ItemUsed`].
pub const ARMOR_PREFIX: &str = "armor:";

/// An item that Cumbre hands out. With nothing but a material, it stacks with the game's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub material: String,
    pub name: Option<Markup>,
    pub lore: Vec<Markup>,
    pub enchantments: Vec<Enchantment>,
    pub unbreakable: bool,
    /// Its custom model data, for resource packs.
    pub model: Option<i32>,
    /// Stored in the item as `cumbre:item`. The host never looks inside it.
    pub tag: Option<String>,
    pub bond: Option<Bond>,
}

/// One of the game's own, at any level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enchantment {
    pub name: String,
    pub level: u8,
}

/// Whose an item is. The item stores the owner's two halves and the prestige as three longs, in `cumbre:bond`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bond {
    pub owner: PlayerId,
    /// [`super::hot::ANY_PRESTIGE`] for a bond that survives a prestige.
    pub prestige: i32,
    /// The last line of the item's lore.
    pub lore: Markup,
}

/// Plain items of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pile {
    pub item: String,
    pub count: u32,
}
