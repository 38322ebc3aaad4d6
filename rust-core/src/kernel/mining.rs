//! What the mining features say to each other.

use serde::Deserialize;

use super::text::Text;
use super::{BlockId, LevelId, Player, Requirements, Rules};
use crate::model::{BlockPos, Enchantment, Id, Item, PICKAXE_TAG, WorldId};

#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub world: WorldId,
    pub at: BlockPos,
}

/// How blocks were mined, and where the last of them was.
#[derive(Clone, Copy, Debug)]
pub enum Means {
    /// With any other tool, or none.
    Hand(Site),
    Pickaxe(Site),
    /// By an enchant of the pickaxe.
    Blast,
}

/// Which blocks a blast removes, as far as they are in its mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    Ball,
    Cube,
    Layer,
    Line,
    Mine,
}

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    /// The level of the enchant that set it off.
    pub enchant: LevelId,
    pub from: Site,
    pub pattern: Pattern,
    /// Of a ball or a cube.
    pub radius: u8,
}

/// Blocks to be sold together.
#[derive(Clone, Copy, Debug)]
pub struct Lot {
    pub block: BlockId,
    pub count: u64,
    /// Then it sells at the player's lasting bonuses only.
    pub is_from_time_away: bool,
}

/// What a mine is made of, for machines that mine it without touching the world.
pub struct Seam {
    pub name: Text,
    /// Each block with its share of the mix and those of the blocks before it. The last is 1.
    pub mix: Vec<(BlockId, f64)>,
    pub requires: Requirements,
}

pub type SeamId = Id<Seam>;

/// The look of a player's pickaxe, to which each feature that has a part in it adds.
#[derive(Default)]
pub struct Likeness {
    pub material: String,
    pub model: Option<i32>,
    /// The first is its name.
    pub lines: Vec<Text>,
    pub enchantments: Vec<Enchantment>,
}

impl Rules {
    /// Whether any mine holds it.
    pub fn is_mined(&self, block: BlockId) -> bool {
        self.seams.by_index().iter().flatten().any(|seam| seam.mix.iter().any(|(own, _)| *own == block))
    }
}

impl Likeness {
    pub fn draw(self, holder: &Player, rules: &Rules) -> Item {
        let mut lines = rules
            .voice(Some(holder))
            .lines(&Text::lines(self.lines.into_iter().chain([message!("pickaxe.how-to-open")])))
            .into_iter();
        Item {
            material: self.material,
            name: lines.next(),
            lore: lines.collect(),
            enchantments: self.enchantments,
            unbreakable: true,
            model: self.model,
            tag: Some(PICKAXE_TAG.into()),
            bond: None,
        }
    }
}
