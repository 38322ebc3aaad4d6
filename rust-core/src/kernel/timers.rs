//! The shape of everything that lasts for a time.

use serde::{Deserialize, Serialize};

use crate::model::{Span, Timestamp};

#[derive(Serialize, Deserialize)]
struct Timer<T> {
    #[serde(rename = "boost")]
    what: T,
    left: Span,
    /// What a full bar stands for.
    whole: Span,
    /// Set if its time passes offline too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ends_at: Option<Timestamp>,
}

/// Whether a timer runs while its player is offline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offline {
    Pauses,
    RunsOn,
}

/// One player's.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timers<T> {
    running: Vec<Timer<T>>,
    /// When `left` was true. `None` while they are paused.
    #[serde(skip)]
    counted_at: Option<Timestamp>,
}

impl<T> Default for Timers<T> {
    fn default() -> Self {
        Self { running: Vec::new(), counted_at: None }
    }
}

impl<T: PartialEq> Timers<T> {
    /// Takes off the time that has passed. Says whether those that count have changed.
    pub fn count(&mut self, now: Timestamp, is_online: bool) -> bool {
        let before = (self.running.len(), self.counted_at.is_some());
        let passed = now.since(self.counted_at.unwrap_or(now));
        self.running.retain_mut(|timer| {
            let left = timer.ends_at.map_or(timer.left.minus(passed), |end| (end > now).then(|| end.since(now)));
            left.map(|left| timer.left = left).is_some()
        });
        self.counted_at = is_online.then_some(now);
        before.0 > 0 && before != (self.running.len(), is_online)
    }

    /// Starts one, or extends an equal one. Returns how long it now has to run.
    pub fn add(&mut self, what: T, duration: Span, offline: Offline, now: Timestamp, is_online: bool) -> Span {
        self.count(now, is_online);
        let equal = self.running.extract_if(.., |timer| timer.what == what).next();
        let left = equal.map_or(duration, |equal| equal.left.plus(duration));
        self.running.push(Timer { what, left, whole: left, ends_at: (offline == Offline::RunsOn).then(|| now + left) });
        left
    }

    /// Those that run offline too, and have ended since the last count.
    pub fn ended(&self, now: Timestamp) -> impl Iterator<Item = &T> {
        self.running.iter().filter(move |timer| timer.ends_at.is_some_and(|end| end <= now)).map(|timer| &timer.what)
    }

    pub fn remove(&mut self, what: &T) {
        self.running.retain(|timer| timer.what != *what);
    }

    /// When one that counts now ends.
    pub fn end_of(&self, what: &T, now: Timestamp) -> Option<Timestamp> {
        self.active(now).find(|(own, ..)| *own == what).map(|(_, until, _)| until)
    }

    pub fn len(&self) -> usize {
        self.running.len()
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// Each with its end, and its whole length.
    pub fn active(&self, now: Timestamp) -> impl Iterator<Item = (&T, Timestamp, Span)> {
        let end = |timer: &Timer<T>| timer.ends_at.or(self.counted_at.map(|at| at + timer.left));
        self.running
            .iter()
            .filter_map(move |timer| Some((&timer.what, end(timer).filter(|end| *end > now)?, timer.whole)))
    }
}
