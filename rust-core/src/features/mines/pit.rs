//! What is in a mine now. Only a block that was put here, and is still here, pays.

use std::collections::VecDeque;

use super::blast::Wave;
use super::plan::Plan;
use crate::kernel::{BlockId, Blocks, Fact, Means, Scene, Verdict};
use crate::model::{BlockPos, Cuboid, Effect, Fraction, Span, Ticket, Timestamp, WorldId};

const EMPTY: u16 = 0;
/// A blast has taken the block, which may still stand in the world for a tick or two.
const BLASTED: u16 = 1;
/// Any other cell is its block's id plus this.
const FIRST_BLOCK: u16 = 2;

/// How many cells one call looks at, which keeps it under a millisecond.
pub const CELLS_AT_ONCE: usize = 128 * 1024;
/// Blasts too large for one call wait in line. Past this, what one call has cleared is all that a blast takes.
const MOST_WAVES: usize = 8;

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
    waves: VecDeque<Wave>,
    /// An untouched mine has no reset to wait for.
    pub reset_at: Option<Timestamp>,
}

fn cell_of(block: BlockId) -> u16 {
    block.index() as u16 + FIRST_BLOCK
}

impl Pit {
    pub fn is_refilling(&self) -> bool {
        self.refill.is_some()
    }

    pub fn share_mined(&self) -> Fraction {
        Fraction(f64::from(self.mined) / f64::from(self.filled.max(1)))
    }

    /// On breaking `block` there.
    #[inline]
    pub fn verdict(&self, plan: &Plan, at: BlockPos, block: Option<BlockId>) -> Verdict {
        match self.cells[plan.layout.area.index_of(at)] {
            cell if Some(cell) == block.map(cell_of) => Verdict::Pays,
            BLASTED => Verdict::Spent,
            _ => Verdict::Untouched,
        }
    }

    pub fn remove(&mut self, plan: &Plan, at: BlockPos, scene: &mut Scene<'_>) {
        if std::mem::replace(&mut self.cells[plan.layout.area.index_of(at)], EMPTY) >= FIRST_BLOCK {
            self.count_mined(1, plan, scene);
        }
    }

    pub fn blast(&mut self, mut wave: Wave, plan: &Plan, scene: &mut Scene<'_>) {
        let is_reset_waiting = self.reset_at.is_some_and(|due| due <= scene.now()) && !self.waves.is_empty();
        self.clear(&mut wave, &mut { CELLS_AT_ONCE }, plan, scene);
        if !wave.sections.is_empty() && self.waves.len() < MOST_WAVES && !is_reset_waiting {
            self.waves.push_back(wave);
            scene.ring_at(scene.now() + Span::millis(1));
        }
    }

    /// Goes on with the blasts that wait, and then refills if that is due.
    pub fn work(&mut self, budget: &mut usize, plan: &Plan, scene: &mut Scene<'_>) {
        while let Some(mut wave) = self.waves.pop_front_if(|_| *budget > 0) {
            if scene.server.players.get(wave.seat).is_some_and(|player| player.is_ready() && player.is_online) {
                self.clear(&mut wave, budget, plan, scene);
                if !wave.sections.is_empty() {
                    self.waves.push_front(wave);
                }
            }
        }
        if !self.waves.is_empty() {
            scene.ring_at(scene.now() + Span::millis(1));
        } else if self.reset_at.is_some_and(|due| due <= scene.now()) {
            self.start_refill(plan, scene);
        }
    }

    /// The blocks that are paid for and the bits that the host clears come from one pass, so they cannot differ.
    fn clear(&mut self, wave: &mut Wave, budget: &mut usize, plan: &Plan, scene: &mut Scene<'_>) {
        let Some(world) = self.world else { return };
        let mut counts = vec![0u32; scene.rules.blocks.by_index().len() + usize::from(FIRST_BLOCK)];
        while let Some(area) = wave.sections.pop_if(|_| *budget > 0) {
            *budget = budget.saturating_sub(area.volume());
            let (mut mask, mut has_any) = (vec![0u8; area.volume().div_ceil(8) + 3], false);
            for (y, z) in (area.min.y..=area.max.y).flat_map(|y| (area.min.z..=area.max.z).map(move |z| (y, z))) {
                let (x, last) = wave.row(&area, y, z);
                let Ok(length @ 1..) = usize::try_from(last - x + 1) else { continue };
                let (first, mut bits) = (BlockPos { x, y, z }, 0u32);
                let row = &mut self.cells[plan.layout.area.index_of(first)..][..length];
                for &cell in row.iter().rev() {
                    counts[usize::from(cell)] += 1;
                    bits = bits * 2 + u32::from(cell >= FIRST_BLOCK);
                }
                // In a loop of its own, this is done for several cells at once.
                row.iter_mut().for_each(|cell| *cell = (*cell).min(BLASTED));
                // A row of a section has at most 16 bits, so it spans at most three bytes.
                let bit = area.index_of(first);
                mask[bit / 8..]
                    .iter_mut()
                    .zip((bits << (bit % 8)).to_le_bytes())
                    .for_each(|(byte, part)| *byte |= part);
                has_any |= bits != 0;
            }
            mask.truncate(area.volume().div_ceil(8));
            scene.server.effects.extend(has_any.then_some(Effect::Clear { world, area, mask }));
        }
        let kinds = counts[FIRST_BLOCK.into()..].iter().enumerate().filter(|(_, count)| **count > 0);
        let blocks = Blocks(kinds.map(|(index, count)| (BlockId::new(index), *count)).collect());
        if let count @ 1.. = blocks.count() {
            scene.server.facts.push_back((wave.seat, Fact::Mined { blocks, means: Means::Blast }));
            self.count_mined(count, plan, scene);
        }
    }

    #[inline]
    fn count_mined(&mut self, count: u32, plan: &Plan, scene: &mut Scene<'_>) {
        self.mined += count;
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
            scene.ring_at(if self.waves.is_empty() { *due } else { scene.now() });
        }
    }

    /// The mine is closed until the host has written every slice.
    pub fn start_refill(&mut self, plan: &Plan, scene: &mut Scene<'_>) {
        if self.cells.is_empty() {
            self.cells = vec![EMPTY; plan.layout.area.volume()];
        }
        (self.filled, self.mined, self.reset_at) = (0, 0, None);
        self.waves.clear();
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
