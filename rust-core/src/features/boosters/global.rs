//! Everyone's boosters, as a timetable that each server follows by itself.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Boost;
use crate::model::{Span, Timestamp};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub boost: Boost,
    pub from: Timestamp,
    pub until: Timestamp,
    /// The player who started it or last extended it, if one did.
    pub by: Option<String>,
}

/// In the order in which they were bought.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timetable(pub Vec<Window>);

impl Timetable {
    pub fn active(&self, now: Timestamp) -> impl Iterator<Item = &Window> {
        self.0.iter().filter(move |window| (window.from..window.until).contains(&now))
    }

    pub fn next_change(&self, now: Timestamp) -> Option<Timestamp> {
        self.0.iter().flat_map(|window| [window.from, window.until]).filter(|time| *time > now).min()
    }

    /// Adds a booster or extends an equal one, and plans anew those on its stat, whose sum stops counting at `cap`.
    pub fn add(&mut self, boost: Boost, duration: Span, by: Option<String>, cap: f64, now: Timestamp) -> &Window {
        self.0.retain(|window| window.until > now);
        let index = self.0.iter().position(|window| window.boost == boost).unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push(Window { boost: boost.clone(), from: now, until: now, by: None });
        }
        (self.0[index].until, self.0[index].by) = (self.0[index].until + duration, by);

        let mut earlier = Vec::<Window>::new();
        for window in self.0.iter_mut().filter(|window| window.boost.stat == boost.stat) {
            // It starts when those that outlast that time fall short of the cap. Sums of decimals can miss it by a hair.
            earlier.sort_by_key(|other| Reverse(other.until));
            let mut sums = earlier.iter().scan(0.0, |sum, other| {
                *sum += other.boost.value.0;
                Some((*sum, other.until))
            });
            let start = sums.find(|(sum, _)| *sum >= cap - 1e-9).map_or(now, |(_, until)| until);
            if start > now || window.from > now {
                (window.from, window.until) = (start, start + window.until.since(window.from.max(now)));
            }
            earlier.push(window.clone());
        }
        &self.0[index]
    }
}
