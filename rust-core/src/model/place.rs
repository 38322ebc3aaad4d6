use serde::{Deserialize, Serialize};

use super::{Real, WorldId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlockPos {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// A box of blocks, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cuboid {
    pub min: BlockPos,
    pub max: BlockPos,
}

impl Cuboid {
    pub fn between(a: BlockPos, b: BlockPos) -> Self {
        Self {
            min: BlockPos { x: a.x.min(b.x), y: a.y.min(b.y), z: a.z.min(b.z) },
            max: BlockPos { x: a.x.max(b.x), y: a.y.max(b.y), z: a.z.max(b.z) },
        }
    }

    pub fn contains(&self, at: BlockPos) -> bool {
        self.overlaps(&Self { min: at, max: at })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (self.min.x <= other.max.x && other.min.x <= self.max.x)
            && (self.min.z <= other.max.z && other.min.z <= self.max.z)
            && (self.min.y <= other.max.y && other.min.y <= self.max.y)
    }

    pub fn size(&self) -> [usize; 3] {
        let Self { min, max } = self;
        [max.x.abs_diff(min.x), max.y.abs_diff(min.y), max.z.abs_diff(min.z)].map(|gap| gap as usize + 1)
    }

    pub fn volume(&self) -> usize {
        self.size().into_iter().fold(1, usize::saturating_mul)
    }

    /// Where a block inside the box comes in [`Self::blocks`].
    pub fn index_of(&self, at: BlockPos) -> usize {
        let [width, _, depth] = self.size();
        let [x, y, z] = [at.x - self.min.x, at.y - self.min.y, at.z - self.min.z].map(|offset| offset as usize);
        (y * depth + z) * width + x
    }

    /// The box, cut where the game's chunk sections meet. The lowest come first.
    pub fn sections(&self) -> Vec<Self> {
        let cut = |min: i32, max: i32| (min >> 4..=max >> 4).map(move |n| ((n << 4).max(min), (n << 4 | 15).min(max)));
        let mut sections = Vec::new();
        for y in cut(self.min.y, self.max.y) {
            for z in cut(self.min.z, self.max.z) {
                sections.extend(cut(self.min.x, self.max.x).map(|x| Self {
                    min: BlockPos { x: x.0, y: y.0, z: z.0 },
                    max: BlockPos { x: x.1, y: y.1, z: z.1 },
                }));
            }
        }
        sections
    }

    /// Every block, with x changing fastest and y slowest.
    pub fn blocks(self) -> impl Iterator<Item = BlockPos> {
        let Self { min, max } = self;
        (min.y..=max.y)
            .flat_map(move |y| (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| BlockPos { x, y, z })))
    }
}

/// Somewhere to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub world: WorldId,
    pub x: Real,
    pub y: Real,
    pub z: Real,
}
