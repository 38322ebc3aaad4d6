use std::collections::{BTreeSet, VecDeque};

use super::{Fact, News, Players};
use crate::model::{Effect, Request, Seat, Sender, Severity, Ticket, Timestamp, WorldId};

/// Everything that changes while the engine runs, apart from the features' own state.
pub struct Server {
    pub now: Timestamp,
    pub dice: fastrand::Rng,
    pub players: Players,
    pub worlds: Vec<World>,
    pub tickets: Ticket,
    pub alarms: BTreeSet<(Timestamp, Alarm)>,
    /// Why writing to storage fails, while it does.
    pub storage_fault: Option<String>,

    pub effects: Vec<Effect>,
    pub errands: Vec<Errand>,
    pub facts: VecDeque<(Seat, Fact)>,
    pub news: VecDeque<News>,
    /// The players whose turn the event at hand has taken.
    pub touched: Vec<Seat>,
}

pub struct World {
    pub id: WorldId,
    pub name: String,
    pub heights: std::ops::RangeInclusive<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    /// The player's stats have to be rebuilt.
    Restat(Seat),
    Wake(Seat, usize),
    Ring(usize),
    Save(Seat),
    RetryLoad(Seat),
    LoginEnds(Seat),
}

/// I/O that the engine needs done.
#[derive(Debug)]
pub enum Errand {
    Storage(Request),
    Reload(Sender),
}

impl Server {
    pub fn new(now: Timestamp, seed: u64) -> Self {
        Self {
            now,
            dice: fastrand::Rng::with_seed(seed),
            players: Players::default(),
            worlds: Vec::new(),
            tickets: Ticket::default(),
            alarms: BTreeSet::new(),
            storage_fault: None,
            effects: Vec::new(),
            errands: Vec::new(),
            facts: VecDeque::new(),
            news: VecDeque::new(),
            touched: Vec::new(),
        }
    }

    pub fn log(&mut self, severity: Severity, text: String) {
        self.effects.push(Effect::Log { severity, text });
    }

    /// Marks the player for settling when the event ends, and for restoring if it panics.
    pub fn touch(&mut self, seat: Seat) {
        if !std::mem::replace(&mut self.players[seat].changes.touched, true) {
            self.touched.push(seat);
        }
    }

    pub fn outdate(&mut self, seat: Seat) {
        self.touch(seat);
        self.players[seat].outdated = true;
    }
}
