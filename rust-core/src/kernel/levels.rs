//! Named levels, such as `rank` and `attribute:merchant`. One feature writes each, and any may read it.

use super::text::Text;
use super::{Ledger, Player, Rules};
use crate::model::Id;

pub struct Level {
    pub name: Text,
    pub first: u32,
    /// The highest level, before `raised_by`.
    pub highest: u32,
    /// Another level, each step of which raises the highest by this much.
    pub raised_by: Option<(LevelId, u32)>,
    /// It follows from something else, such as a permission or an alliance, so it is neither stored nor set.
    pub is_lent: bool,
}

pub type LevelId = Id<Level>;
pub type Levels = Ledger<Level, u32>;
/// There are few.
pub type LentLevels = Vec<(LevelId, u32)>;

impl Level {
    pub fn up_to(highest: u32, name: Text) -> Self {
        Self { name, first: 0, highest, raised_by: None, is_lent: false }
    }
}

/// A highest level, with a step more for each level of the one that raises it.
pub fn raised(highest: u32, by: Option<(u32, u32)>) -> u32 {
    highest.saturating_add(by.map_or(0, |(level, step)| level.saturating_mul(step)))
}

impl Rules {
    /// A stored level above the highest counts as the highest, and is whole again if the owner raises the limit back.
    pub fn level(&self, player: &Player, level: LevelId) -> u32 {
        let Level { first, is_lent, .. } = self.levels[level];
        let lent = || player.lent_levels.iter().find(|(id, _)| *id == level).map_or(0, |(_, value)| *value);
        if is_lent { lent() } else { player.levels.get(level) }.min(self.highest(player, level)).max(first)
    }

    pub fn highest(&self, player: &Player, level: LevelId) -> u32 {
        let Level { highest, raised_by, .. } = self.levels[level];
        raised(highest, raised_by.map(|(other, step)| (self.level(player, other), step)))
    }
}
