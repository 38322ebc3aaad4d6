//! Digging. The features hear of most blocks in bulk, and roll and pay for them as they do for any haul. What they
//! cannot know then is how much a blast removes, so that is measured on samples that are dug out of the mine itself.

use std::collections::BTreeMap;

use super::host::Host;
use crate::engine::BlockCall;
use crate::kernel::{Blast, Blocks, Fact, Means, SeamId, Site};
use crate::model::hot::{CREATIVE, WITH_PICKAXE};

/// With area enchants, enough to see a mine of the usual size both full and nearly empty.
const SAMPLE: u32 = 2_000;
/// A sample is due when the blocks that have been dug have grown by one part in this many.
const SAMPLING_DIVISOR: u64 = 4;
/// A fact counts its blocks in 32 bits.
const MOST_AT_ONCE: u64 = 1 << 30;

pub struct Miner {
    pub mine: Option<SeamId>,
    /// Boosters that have fired, and have yet to start.
    pub boosts: Vec<Fact>,
    skips: bool,
    dug: u64,
    sample_due: u64,
    sample_left: u32,
    /// By the index of the enchant's level.
    craters: BTreeMap<usize, Craters>,
    dice: fastrand::Rng,
}

/// What one enchant's blasts have removed in this mine. Each sample halves the weight of those before it.
#[derive(Default)]
struct Craters {
    blasts: f64,
    blocks: f64,
}

impl Miner {
    pub fn new(skips: bool, seed: u64) -> Self {
        let (boosts, craters, dice) = (Vec::new(), BTreeMap::new(), fastrand::Rng::with_seed(!seed));
        Self { mine: None, boosts, skips, dug: 0, sample_due: 0, sample_left: 0, craters, dice }
    }

    pub fn move_to(&mut self, mine: Option<SeamId>) {
        self.mine = mine;
        self.craters.clear();
    }

    /// Says how many more blocks area enchants removed.
    pub fn dig(&mut self, host: &mut Host, blocks: u32) -> u64 {
        let (Some(mine), cleared_before) = (self.mine, host.cleared) else { return 0 };
        if !self.skips {
            (0..blocks).for_each(|_| break_as_a_server_does(host, mine));
            host.engine.settle_haul(host.seat);
            host.settle();
            return host.cleared - cleared_before;
        }
        if self.dug >= self.sample_due && !self.craters.is_empty() {
            (self.sample_left, self.sample_due) = (SAMPLE, self.dug + self.dug / SAMPLING_DIVISOR);
            self.craters.values_mut().for_each(|it| (it.blasts, it.blocks) = (it.blasts / 2.0, it.blocks / 2.0));
        }
        let sampled = blocks.min(self.sample_left);
        (self.dug, self.sample_left) = (self.dug + u64::from(blocks), self.sample_left - sampled);
        (0..sampled).for_each(|_| self.sample(host, mine));
        let supposed = if blocks > sampled { self.skip(host, mine, blocks - sampled) } else { 0 };
        host.cleared - cleared_before + supposed
    }

    fn sample(&mut self, host: &mut Host, mine: SeamId) {
        let Some((site, block)) = host.pits.take_next(mine) else { return };
        // In creative mode it leaves the mine unpaid. It is paid for next, in the way that shows which enchants fire.
        host.engine.broke(call(host, site), block.index() as i32, CREATIVE);
        for blast in self.pay(host, Blocks([(block, 1)].into_iter().collect()), site) {
            self.measure(host, blast);
        }
        host.settle();
    }

    /// Says how many blocks it took the blasts to remove, beside those that were measured.
    fn skip(&mut self, host: &mut Host, mine: SeamId, blocks: u32) -> u64 {
        let Some((site, _)) = host.pits.next(mine) else { return 0 };
        let (mixed, mut blasted) = (self.mixed(host, mine, blocks), self.dice.f64());
        for blast in self.pay(host, mixed, site) {
            match self.craters.get(&blast.enchant.index()) {
                Some(craters) => blasted += craters.blocks / craters.blasts,
                None => {
                    self.measure(host, blast);
                    self.sample_due = self.dug;
                }
            }
        }
        let blasted = blasted as u64;
        for done in (0..blasted).step_by(MOST_AT_ONCE as usize) {
            let blocks = self.mixed(host, mine, (blasted - done).min(MOST_AT_ONCE) as u32);
            host.engine.suppose(host.seat, [Fact::Mined { blocks, means: Means::Blast }]);
        }
        blasted
    }

    /// Returns the blasts that the blocks set off.
    fn pay(&mut self, host: &mut Host, blocks: Blocks, site: Site) -> Vec<Blast> {
        let mut blasts = Vec::new();
        for fact in host.engine.suppose_dug(host.seat, blocks, site) {
            match fact {
                Fact::Blasted(blast) => blasts.push(blast),
                boost => self.boosts.push(boost),
            }
        }
        blasts
    }

    fn measure(&mut self, host: &mut Host, blast: Blast) {
        let before = host.cleared;
        host.engine.suppose(host.seat, [Fact::Blasted(blast)]);
        host.settle();
        let craters = self.craters.entry(blast.enchant.index()).or_default();
        craters.blasts += 1.0;
        craters.blocks += (host.cleared - before) as f64;
    }

    fn mixed(&mut self, host: &Host, mine: SeamId, count: u32) -> Blocks {
        let kinds = host.engine.rules().seams[mine].sample(count.into(), self.dice.f64());
        Blocks(kinds.map(|(block, count)| (block, count as u32)).collect())
    }
}

fn call(host: &Host, Site { world, at }: Site) -> BlockCall {
    BlockCall { seat: host.seat, world, at }
}

fn break_as_a_server_does(host: &mut Host, mine: SeamId) {
    if let Some((site, block)) = host.pits.take_next(mine) {
        host.engine.broke(call(host, site), block.index() as i32, WITH_PICKAXE);
        host.settle();
    }
}
