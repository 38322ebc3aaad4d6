use crate::model::{BlockPos, Cuboid, WorldId};

/// Tiles are 128 blocks square.
const TILE_BITS: u32 = 7;

/// Finds the mine at a position without looking at those that are far from it.
#[derive(Default)]
pub struct Atlas(Vec<Entry>);

struct Entry {
    tile: u64,
    area: Cuboid,
    mine: usize,
}

fn tile(world: WorldId, column: i32, row: i32) -> u64 {
    const LOW_BITS: u64 = (1 << 20) - 1;
    (world.0 as u64) << 40 | (column as u64 & LOW_BITS) << 20 | row as u64 & LOW_BITS
}

impl Atlas {
    pub fn of(mines: impl Iterator<Item = (usize, WorldId, Cuboid)>) -> Self {
        let mut entries = Vec::new();
        for (mine, world, area) in mines {
            for column in area.min.x >> TILE_BITS..=area.max.x >> TILE_BITS {
                let rows = area.min.z >> TILE_BITS..=area.max.z >> TILE_BITS;
                entries.extend(rows.map(|row| Entry { tile: tile(world, column, row), area, mine }));
            }
        }
        entries.sort_by_key(|entry| entry.tile);
        Self(entries)
    }

    #[inline]
    pub fn find(&self, world: WorldId, at: BlockPos) -> Option<usize> {
        let tile = tile(world, at.x >> TILE_BITS, at.z >> TILE_BITS);
        let nearby = self.0[self.0.partition_point(|entry| entry.tile < tile)..].iter();
        nearby.take_while(|entry| entry.tile == tile).find(|entry| entry.area.contains(at)).map(|entry| entry.mine)
    }
}
