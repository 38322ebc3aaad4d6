//! What the mining features say to each other.

use std::sync::Arc;

use serde::Deserialize;

use super::text::Text;
use super::{BlockId, LevelId, Player, Requirements, Rules, Turn};
use crate::model::{BlockPos, Cuboid, Enchantment, Factor, Id, Item, PICKAXE_TAG, WorldId};
use crate::stats::{Calculation, StatId};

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
    pub world: String,
    pub area: Cuboid,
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

/// A player's stats as they count for their machines in one mine.
#[derive(Clone, Debug)]
pub struct Conditions(Arc<[f64]>);

impl Conditions {
    pub fn multiplier(&self, stat: StatId) -> Factor {
        Factor::new(self.0[stat.index()])
    }
}

impl Turn<'_> {
    pub fn conditions_in(&self, mine: Option<&str>) -> Conditions {
        let (player, climate) = (self.player(), mine.and_then(|mine| self.server.climates.get(mine)));
        if climate.is_none() && player.contributions.iter().all(|contribution| !contribution.source.is_local) {
            return Conditions(player.results[..].into());
        }
        let own = player.contributions.iter().filter(|contribution| !contribution.source.is_local);
        let all = self.rules.stats.formula().calculate(own.chain(climate.into_iter().flatten()));
        Conditions(all.iter().map(Calculation::result).collect())
    }

    /// Notes which mine the player is in.
    pub fn place_in(&mut self, mine: Option<&str>) {
        if let Some(session) = self.player_mut().session.as_mut().filter(|session| session.mine.as_deref() != mine) {
            session.mine = mine.map(String::from);
            self.restat();
        }
    }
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
