//! Blocks paid equal blocks removed, on a world that takes its time over the engine's effects.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::Cuboid;
use crate::model::hot::{DENIED, NO_DROPS, WITH_PICKAXE};

const SHAPES: [&str; 5] = ["ball, radius: 3", "cube, radius: 2", "layer", "line", "mine"];

struct Quarry {
    rig: Rig,
    mine: Cuboid,
    seats: [Seat; 2],
    stone: HashSet<[i32; 3]>,
    unwritten: VecDeque<Effect>,
    removed: u64,
}

#[derive(Clone, Debug)]
enum Step {
    /// A player, and how far along each side of the mine they break a block.
    Break(usize, [f64; 3]),
    Write,
    Tick,
    Reset,
}

impl Quarry {
    /// The first player has the first of `shapes` on their pickaxe, at every block, and the second the second.
    fn new(from: [i32; 3], to: [i32; 3], shapes: [&str; 2]) -> Self {
        let mines =
            format!("mines: {{pit: {{world: world, from: {from:?}, to: {to:?}, blocks: {{stone: 9, air: 1}}}}}}");
        let enchant = |shape| {
            format!("{{max-level: 1, currency: gems, cost: {{first: 1}}, chance: {{first: 1}}, shape: {shape}}}")
        };
        let enchants = format!("enchants: {{e1: {}, e2: {}}}", enchant(shapes[0]), enchant(shapes[1]));
        let mut rig = Rig::with(&[("mines.yml", &mines), ("enchants.yml", &enchants)]);
        let seats = [1, 2].map(|number| rig.join(number));
        rig.staff("set P1 enchant:e1 1");
        rig.staff("set P2 enchant:e2 1");
        let [from, to] = [from, to].map(|[x, y, z]| BlockPos { x, y, z });
        let mut quarry = Self {
            rig,
            mine: Cuboid::between(from, to),
            seats,
            stone: HashSet::new(),
            unwritten: VecDeque::new(),
            removed: 0,
        };
        while quarry.write() {}
        quarry
    }

    /// Applies the oldest effect on blocks, if there is one.
    fn write(&mut self) -> bool {
        let effects = self.rig.engine.take_effects().into_iter();
        self.unwritten.extend(effects.filter(|effect| matches!(effect, Effect::Blocks { .. } | Effect::Clear { .. })));
        match self.unwritten.pop_front() {
            Some(Effect::Blocks { ticket, area, palette, cells, .. }) => {
                for (at, cell) in area.blocks().zip(cells) {
                    let at = [at.x, at.y, at.z];
                    let _ = if palette[usize::from(cell)] == "stone" {
                        self.stone.insert(at)
                    } else {
                        self.stone.remove(&at)
                    };
                }
                self.rig.engine.send(&Event::BlocksWritten { ticket });
            }
            Some(Effect::Clear { area, mask, .. }) => {
                assert!(self.mine.contains(area.min) && self.mine.contains(area.max), "{area:?} leaves the mine");
                for (_, at) in area.blocks().enumerate().filter(|(bit, _)| mask[bit / 8] >> (bit % 8) & 1 != 0) {
                    self.removed += u64::from(self.stone.remove(&[at.x, at.y, at.z]));
                }
            }
            _ => return false,
        }
        true
    }

    fn take(&mut self, step: &Step) {
        match *step {
            Step::Break(player, along) => {
                let (min, size) = (self.mine.min, self.mine.size());
                let [x, y, z] = [0, 1, 2]
                    .map(|axis| [min.x, min.y, min.z][axis] + (along[axis] * (size[axis] - 1) as f64).round() as i32);
                let (call, engine) = (
                    BlockCall { seat: self.seats[player], world: WORLD, at: BlockPos { x, y, z } },
                    &mut self.rig.engine,
                );
                let verdict =
                    self.stone.contains(&[x, y, z]).then(|| engine.may_break(call, self.rig.stone, WITH_PICKAXE));
                if let Some(verdict) = verdict.filter(|verdict| verdict & DENIED == 0) {
                    assert_ne!(verdict & NO_DROPS, 0, "a block that is paid for must not drop too");
                    engine.broke(call, self.rig.stone, WITH_PICKAXE);
                    self.removed += u64::from(self.stone.remove(&[x, y, z]));
                }
            }
            Step::Write => drop(self.write()),
            Step::Tick => self.rig.wait(Span::millis(50)),
            Step::Reset => self.rig.staff("resetmine pit"),
        }
    }

    /// What each player was paid, at $1 a block, and how many blocks have gone.
    fn settle(&mut self) -> ([u64; 2], u64) {
        while self.write() {}
        (self.seats.map(|seat| self.rig.balance(seat, "money").parse().unwrap()), self.removed)
    }
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let along = || prop_oneof![Just(0.0), Just(1.0), 0.0..1.0];
    let step = prop_oneof![
        8 => (0..2usize, [along(), along(), along()]).prop_map(|(player, along)| Step::Break(player, along)),
        8 => Just(Step::Write),
        2 => Just(Step::Tick),
        1 => Just(Step::Reset),
    ];
    prop::collection::vec(step, 120)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_shape_pays_for_exactly_what_it_removes(from in [-20..20, 0..20, -20..20], size in [0..20, 0..6, 0..20], other in 0..5usize, steps in steps()) {
        for shape in SHAPES {
            let mut quarry = Quarry::new(from, [0, 1, 2].map(|axis| from[axis] + size[axis]), [shape, SHAPES[other]]);
            steps.iter().for_each(|step| quarry.take(step));
            let ([first, second], removed) = quarry.settle();
            prop_assert!(removed > 0);
            prop_assert_eq!(first + second, removed);
        }
    }
}

#[test]
fn each_shape_has_its_size_and_fires_no_other_enchant() {
    let removed = SHAPES.map(|shape| {
        let mut quarry = Quarry::new([-5, 10, -5], [5, 20, 5], [shape, "mine"]);
        let before = quarry.stone.clone();
        assert!(before.contains(&[0, 15, 0]), "the seed puts stone in the middle");
        quarry.take(&Step::Break(0, [0.5; 3]));
        quarry.settle();
        let gone: Vec<_> = before.difference(&quarry.stone).collect();
        let mut reach = [0, 1, 2].map(|axis| gone.iter().map(|at| (at[axis] - [0, 15, 0][axis]).abs()).max().unwrap());
        reach.sort();
        (reach, gone.iter().map(|at| at[0].pow(2) + (at[1] - 15).pow(2) + at[2].pow(2)).max().unwrap())
    });
    assert_eq!(removed, [([3; 3], 12), ([2; 3], 12), ([0, 5, 5], 50), ([0, 0, 5], 25), ([5; 3], 75)]);
}

#[test]
fn a_large_blast_goes_on_over_ticks_and_the_reset_waits_for_it() {
    let mut quarry = Quarry::new([0, 0, 0], [63, 39, 63], ["mine", "mine"]);
    let filled = quarry.stone.len() as u64;
    quarry.take(&Step::Break(0, [0.5; 3]));
    let ([at_once, _], _) = quarry.settle();
    assert!((1..filled).contains(&at_once));
    (0..2).for_each(|_| quarry.take(&Step::Tick));
    assert_eq!(quarry.settle(), ([filled, 0], filled));
    assert!(quarry.stone.len() as u64 > filled * 9 / 10, "it has refilled");
}
