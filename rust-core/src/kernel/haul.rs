//! The blocks that a player has broken, and that the features have not heard of yet.
//!
//! Each feature's state is somewhere else in memory, and fetching them all is most of what a block costs. So the
//! features hear of a miner's blocks together: once a second, before anything else about the player, and at once for
//! the first block after a pause or for one that a feature has asked for.

use smallvec::SmallVec;

use super::{BlockId, Means, Site, Turn};

/// The most blocks that wait.
pub const LARGEST_HAUL: u8 = 32;
const MOST_KINDS: usize = 8;

/// How many there are of each kind.
#[derive(Clone, Debug, Default)]
pub struct Blocks(pub SmallVec<[(BlockId, u32); MOST_KINDS]>);

impl Blocks {
    pub fn count(&self) -> u32 {
        self.0.iter().map(|(_, count)| count).sum()
    }
}

#[derive(Default)]
#[repr(C)]
pub struct Haul {
    /// How many more blocks may join it before it is due.
    pub slack: u8,
    kinds: u8,
    with_pickaxe: bool,
    counts: [u8; MOST_KINDS],
    blocks: [u16; MOST_KINDS],
    last: Option<Site>,
}

impl Haul {
    pub fn is_empty(&self) -> bool {
        self.kinds == 0
    }

    /// Whether a block that is broken this way can join those that are here.
    #[inline]
    pub fn takes(&self, with_pickaxe: bool) -> bool {
        self.is_empty() || self.with_pickaxe == with_pickaxe
    }

    /// Says whether it is now due.
    #[inline]
    pub fn add(&mut self, block: BlockId, site: Site, with_pickaxe: bool) -> bool {
        let (block, kinds) = (block.index() as u16, usize::from(self.kinds));
        let place = self.blocks[..kinds].iter().position(|own| *own == block).unwrap_or(kinds);
        (self.blocks[place], self.kinds) = (block, self.kinds.max(place as u8 + 1));
        self.counts[place] += 1;
        (self.with_pickaxe, self.last, self.slack) = (with_pickaxe, Some(site), self.slack.saturating_sub(1));
        self.slack == 0 || usize::from(self.kinds) == MOST_KINDS
    }

    pub fn take(&mut self) -> Option<(Blocks, Means)> {
        let (site, Self { kinds, with_pickaxe, counts, blocks, .. }) = (self.last?, std::mem::take(self));
        let each = blocks
            .into_iter()
            .zip(counts)
            .take(kinds.into())
            .map(|(block, count)| (BlockId::new(block.into()), count.into()));
        Some((Blocks(each.collect()), if with_pickaxe { Means::Pickaxe(site) } else { Means::Hand(site) }))
    }
}

impl Turn<'_> {
    /// Has the features hear of the player's blocks no later than at this many more.
    pub fn hear_within(&mut self, blocks: u32) {
        let slack = &mut self.player_mut().haul.slack;
        *slack = blocks.min((*slack).into()) as u8;
    }
}
