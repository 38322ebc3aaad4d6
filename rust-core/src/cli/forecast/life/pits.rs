//! The blocks that stand in the mines, as the engine has had them written.

use indexmap::IndexSet;

use crate::kernel::{BlockId, Rules, SeamId, Site};
use crate::model::{BlockPos, Cuboid, Event, WorldId};

const AIR: u16 = u16::MAX;

/// By the index of their seam.
pub struct Pits(Vec<Pit>);

struct Pit {
    world: WorldId,
    area: Cuboid,
    cells: Vec<u16>,
    /// No block stands at this index or past it.
    top: usize,
}

impl Pits {
    /// With the events that load their worlds.
    pub fn of(rules: &Rules) -> (Self, Vec<Event>) {
        let mut worlds = IndexSet::new();
        let pits = rules.seams.by_index().iter().flatten().map(|seam| Pit {
            world: WorldId(worlds.insert_full(seam.world.to_ascii_lowercase()).0 as i32),
            area: seam.area,
            cells: vec![AIR; seam.area.volume()],
            top: 0,
        });
        let pits = Self(pits.collect());
        let load = |(id, name)| Event::WorldLoaded { world: WorldId(id), name, bottom: i32::MIN, top: i32::MAX };
        (pits, (0..).zip(worlds).map(load).collect())
    }

    fn holding(&mut self, world: WorldId, part: Cuboid) -> &mut Pit {
        let pit = self.0.iter_mut().find(|pit| pit.world == world && pit.area.contains(part.min));
        pit.expect("the engine writes in mines only")
    }

    pub fn fill(&mut self, world: WorldId, part: Cuboid, blocks: impl Iterator<Item = Option<BlockId>>) {
        let pit = self.holding(world, part);
        for (at, block) in part.blocks().zip(blocks) {
            pit.cells[pit.area.index_of(at)] = block.map_or(AIR, |block| block.index() as u16);
        }
        pit.top = pit.cells.len();
    }

    /// How many blocks that removed.
    pub fn clear(&mut self, world: WorldId, part: Cuboid, mask: &[u8]) -> u64 {
        let pit = self.holding(world, part);
        for (_, at) in part.blocks().enumerate().filter(|(index, _)| mask[index / 8] >> (index % 8) & 1 != 0) {
            pit.cells[pit.area.index_of(at)] = AIR;
        }
        mask.iter().map(|byte| u64::from(byte.count_ones())).sum()
    }

    /// The block that is mined next: row by row, from the top down.
    pub fn next(&mut self, mine: SeamId) -> Option<(Site, BlockId)> {
        let pit = &mut self.0[mine.index()];
        let index = pit.cells[..pit.top].iter().rposition(|cell| *cell != AIR)?;
        pit.top = index + 1;
        let ([width, _, depth], min) = (pit.area.size(), pit.area.min);
        let [x, y, z] = [index % width, index / width / depth, index / width % depth].map(|offset| offset as i32);
        let at = BlockPos { x: min.x + x, y: min.y + y, z: min.z + z };
        Some((Site { world: pit.world, at }, BlockId::new(pit.cells[index].into())))
    }

    /// The same, which is then gone.
    pub fn take_next(&mut self, mine: SeamId) -> Option<(Site, BlockId)> {
        let next = self.next(mine)?;
        let pit = &mut self.0[mine.index()];
        pit.cells[pit.top - 1] = AIR;
        Some(next)
    }
}
