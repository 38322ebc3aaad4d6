//! What is in a mine now. Only a block that was put here, and is still here, pays.

use super::plan::Plan;
use crate::kernel::{BlockId, Scene};
use crate::model::{BlockPos, Cuboid, Effect, Fraction, Ticket, Timestamp, WorldId};

/// A cell is its block's id plus one.
const EMPTY: u16 = 0;

#[derive(Default)]
pub struct Pit {
    /// `None` while the world is not loaded, or cannot hold the mine.
    pub world: Option<WorldId>,
    /// The console has been told that the world is too low for the mine.
    pub is_too_tall: bool,
    cells: Vec<u16>,
    filled: u32,
    mined: u32,
    /// The slices that are still to be sent, and the ticket of the one that the host is writing.
    refill: Option<(Vec<Cuboid>, Ticket)>,
    filled_at: Timestamp,
    /// An untouched mine has no reset to wait for.
    pub reset_at: Option<Timestamp>,
}

fn cell_of(block: BlockId) -> u16 {
    block.index() as u16 + 1
}

impl Pit {
    pub fn is_refilling(&self) -> bool {
        self.refill.is_some()
    }

    pub fn share_mined(&self) -> Fraction {
        Fraction(f64::from(self.mined) / f64::from(self.filled.max(1)))
    }

    #[inline]
    pub fn holds(&self, plan: &Plan, at: BlockPos, block: Option<BlockId>) -> bool {
        block.is_some_and(|block| self.cells[plan.layout.area.index_of(at)] == cell_of(block))
    }

    pub fn remove(&mut self, plan: &Plan, at: BlockPos, scene: &mut Scene<'_>) {
        if std::mem::replace(&mut self.cells[plan.layout.area.index_of(at)], EMPTY) == EMPTY {
            return;
        }
        self.mined += 1;
        let is_spent = f64::from(self.mined) >= f64::from(self.filled) * plan.reset_when_mined.0;
        if is_spent || self.reset_at.is_none() {
            let due = if is_spent { scene.now() } else { self.filled_at.next_beat(plan.reset_every, scene.now()) };
            self.reset_at = Some(due);
            scene.ring_at(due);
        }
    }

    /// Sets the timer again, since a reload may have changed it.
    pub fn resume(&mut self, plan: &Plan, scene: &mut Scene<'_>) {
        if self.is_refilling() {
            self.start_refill(plan, scene);
        } else if let Some(due) = &mut self.reset_at {
            *due = self.filled_at.next_beat(plan.reset_every, scene.now()).min(*due);
            scene.ring_at(*due);
        }
    }

    /// The mine is closed until the host has written every slice.
    pub fn start_refill(&mut self, plan: &Plan, scene: &mut Scene<'_>) {
        if self.cells.is_empty() {
            self.cells = vec![EMPTY; plan.layout.area.volume()];
        }
        (self.filled, self.mined, self.reset_at) = (0, 0, None);
        let mut slices = plan.layout.area.sections();
        slices.reverse();
        self.send_slice(slices, plan, scene);
    }

    pub fn slice_written(&mut self, ticket: Ticket, plan: &Plan, scene: &mut Scene<'_>) {
        if let Some((slices, _)) = self.refill.take_if(|(_, awaited)| *awaited == ticket) {
            self.send_slice(slices, plan, scene);
        }
    }

    fn send_slice(&mut self, mut slices: Vec<Cuboid>, plan: &Plan, scene: &mut Scene<'_>) {
        let (Some(area), Some(world)) = (slices.pop(), self.world) else {
            self.filled_at = scene.now();
            return;
        };
        let mix = &plan.layout.mix;
        let stored: Vec<_> =
            mix.iter().map(|part| if part.name == "air" { EMPTY } else { cell_of(part.block) }).collect();
        let (last, mut cells) = (mix.len() - 1, Vec::with_capacity(area.volume()));
        for at in area.blocks() {
            let roll = scene.server.dice.f64() * mix[last].running_weight;
            let kind = mix[..last].partition_point(|part| part.running_weight <= roll);
            self.cells[plan.layout.area.index_of(at)] = stored[kind];
            self.filled += u32::from(stored[kind] != EMPTY);
            cells.push(kind as u8);
        }
        let (ticket, palette) = (scene.server.tickets.issue(), mix.iter().map(|part| part.name.clone()).collect());
        scene.server.effects.push(Effect::Blocks { ticket, world, area, palette, cells, refuge: plan.spawn(world) });
        self.refill = Some((slices, ticket));
    }
}
