use std::collections::HashMap;

use crate::model::{BlockPos, Cuboid, Event, WorldId};

/// Lower than any world reaches.
pub const ENDLESS_MINE: BlockPos = BlockPos { x: 0, y: i32::MIN, z: 0 };
pub const FIRST_WORLD: WorldId = WorldId(0);

/// The simulated worlds, which are air but for what the engine has put in them.
pub struct Terrain {
    worlds: Vec<String>,
    fills: Vec<Fill>,
}

pub struct Fill {
    pub world: WorldId,
    pub area: Cuboid,
    pub palette: Vec<String>,
    pub cells: Vec<u8>,
    pub changed: HashMap<usize, String>,
}

impl Default for Terrain {
    fn default() -> Self {
        Self { worlds: vec!["world".into()], fills: Vec::new() }
    }
}

impl Terrain {
    fn load_of(index: usize, name: &str) -> Event {
        Event::WorldLoaded { world: WorldId(index as i32), name: name.into(), bottom: -64, top: 319 }
    }

    pub fn loads(&self) -> impl Iterator<Item = Event> + use<> {
        self.worlds.clone().into_iter().enumerate().map(|(index, name)| Self::load_of(index, &name))
    }

    /// The world of that name, and the event of its loading if it is new.
    pub fn world(&mut self, name: &str) -> (WorldId, Option<Event>) {
        let known = self.worlds.iter().position(|world| world == name);
        let index = known.unwrap_or(self.worlds.len());
        self.worlds.extend(known.is_none().then(|| name.into()));
        (WorldId(index as i32), known.is_none().then(|| Self::load_of(index, name)))
    }

    pub fn fill(&mut self, fill: Fill) {
        self.fills.retain(|old| (old.world, old.area) != (fill.world, fill.area));
        self.fills.push(fill);
    }

    fn find(&self, world: WorldId, at: BlockPos) -> Option<(usize, usize)> {
        let fill = self.fills.iter().rposition(|fill| fill.world == world && fill.area.contains(at))?;
        Some((fill, self.fills[fill].area.index_of(at)))
    }

    pub fn block(&self, world: WorldId, at: BlockPos) -> &str {
        let Some((fill, cell)) = self.find(world, at).map(|(fill, cell)| (&self.fills[fill], cell)) else {
            return "air";
        };
        fill.changed.get(&cell).unwrap_or(&fill.palette[usize::from(fill.cells[cell])])
    }

    pub fn set(&mut self, world: WorldId, at: BlockPos, block: &str) {
        if let Some((fill, cell)) = self.find(world, at) {
            self.fills[fill].changed.insert(cell, block.into());
        }
    }
}
