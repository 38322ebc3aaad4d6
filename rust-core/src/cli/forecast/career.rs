//! What became of one player.

use std::collections::BTreeMap;
use std::time::Duration;

use super::habits::Habits;
use super::income::Income;
use super::milestones::Milestone;

/// Every time is time played.
pub struct Career {
    pub(super) habits: &'static Habits,
    pub played: Duration,
    pub reached: BTreeMap<Milestone, Duration>,
    /// The ranks, prestiges and rebirths, in the order in which they came.
    pub(super) steps: Vec<(Milestone, Duration)>,
    /// Those that would have come next, each with how much longer paying for it would take, or `None` for ever.
    pub(super) ahead: Vec<(Milestone, Option<Duration>)>,
    /// By the currency's id in the config.
    pub income: BTreeMap<String, Income>,
    /// By the same, when a balance first came within a thousandth of the most that it can hold.
    pub(super) neared_the_cap: BTreeMap<String, Duration>,
}

impl Career {
    pub(super) fn new(habits: &'static Habits) -> Self {
        let (reached, steps, ahead, income, neared_the_cap) = Default::default();
        Self { habits, played: Duration::ZERO, reached, steps, ahead, income, neared_the_cap }
    }

    pub(super) fn reach(&mut self, milestone: Milestone) {
        self.reached.entry(milestone).or_insert(self.played);
    }

    /// From 1.
    pub(super) fn day_of(&self, played: Duration) -> u64 {
        (played.div_duration_f64(self.habits.daily_play).ceil() as u64).max(1)
    }
}
