//! Who has hurt a boss, and who gets credit for it.

use std::collections::BTreeMap;

use crate::model::{PlayerId, Timestamp};

#[derive(Default)]
pub struct Fight {
    dealt: BTreeMap<PlayerId, f64>,
    pub last_blow: Timestamp,
}

impl Fight {
    pub fn wound(&mut self, by: PlayerId, damage: f64, now: Timestamp) {
        if damage > 0.0 {
            *self.dealt.entry(by).or_default() += damage;
            self.last_blow = now;
        }
    }

    /// Each fighter, and whether they dealt a tenth of its health or half an equal share, whichever is less.
    pub fn verdicts(&self, full_health: f64) -> impl Iterator<Item = (PlayerId, bool)> {
        // The game keeps health in an f32, so blows that add up to a share can fall a hair short of it.
        const SLACK: f64 = 1.0 - 1e-6;
        let least = (full_health / 10.0).min(full_health / self.dealt.len() as f64 / 2.0) * SLACK;
        self.dealt.iter().map(move |(player, dealt)| (*player, *dealt >= least))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn credited(damages: &[f64]) -> usize {
        let mut fight = Fight::default();
        (1..).zip(damages).for_each(|(id, damage)| fight.wound(PlayerId::of_halves(0, id), *damage, Timestamp(0)));
        fight.verdicts(1000.0).filter(|(_, has_credit)| *has_credit).count()
    }

    #[test]
    fn a_small_party_needs_a_tenth_each() {
        assert_eq!([credited(&[900.0, 100.0]), credited(&[901.0, 99.0]), credited(&[99.0])], [2, 1, 0]);
    }

    #[test]
    fn a_crowd_needs_half_an_equal_share_each() {
        let crowd = |least| [[least].as_slice(), &[50.0; 19]].concat();
        assert_eq!([credited(&crowd(25.0)), credited(&crowd(24.0))], [20, 19]);
    }
}
