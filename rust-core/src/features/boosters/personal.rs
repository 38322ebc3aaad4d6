//! One player's boosters, whose time passes only while the player is online.

use serde::{Deserialize, Serialize};

use super::Boost;
use crate::model::{Span, Timestamp};

#[derive(Serialize, Deserialize)]
struct Running {
    boost: Boost,
    left: Span,
    /// What a full bar stands for.
    whole: Span,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Personal {
    running: Vec<Running>,
    /// When `left` was true. `None` while they are paused.
    #[serde(skip)]
    counted_at: Option<Timestamp>,
}

impl Personal {
    /// Takes off the time that has passed. Says whether the boosters that count have changed.
    pub fn count(&mut self, now: Timestamp, is_online: bool) -> bool {
        let before = (self.running.len(), self.counted_at.is_some());
        let passed = now.since(self.counted_at.unwrap_or(now));
        self.running.retain_mut(|running| running.left.minus(passed).map(|left| running.left = left).is_some());
        self.counted_at = is_online.then_some(now);
        before.0 > 0 && before != (self.running.len(), is_online)
    }

    /// How long it now has to run.
    pub fn add(&mut self, boost: Boost, duration: Span) -> Span {
        let equal = self.running.extract_if(.., |running| running.boost == boost).next();
        let left = equal.map_or(duration, |equal| equal.left.plus(duration));
        self.running.push(Running { boost, left, whole: left });
        left
    }

    pub fn len(&self) -> usize {
        self.running.len()
    }

    /// Each with its end, and its whole length.
    pub fn active(&self, now: Timestamp) -> impl Iterator<Item = (&Boost, Timestamp, Span)> {
        let all = self
            .counted_at
            .into_iter()
            .flat_map(|at| self.running.iter().map(move |it| (&it.boost, at + it.left, it.whole)));
        all.filter(move |(_, until, _)| *until > now)
    }
}
