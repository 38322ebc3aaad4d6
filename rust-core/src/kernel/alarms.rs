//! What is due later.

use std::collections::BTreeSet;

use crate::model::{Seat, Ticket, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    /// The player's stats have to be rebuilt.
    Restat(Seat),
    /// Goes round the seats from this index on, one at each ring, so that a crowd needs no alarm each.
    Round(Chore, usize),
    /// Before a `Wake` of the same time, which would bring in the haul that shows the player to be mining still.
    Save(Seat),
    Wake(Seat, usize),
    Ring(usize),
    RetryLoad(Seat),
    /// The player may have debts to send, mail to read, or no more need of their seat.
    Attend(Seat),
    Unanswered(Ticket),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chore {
    Restat,
    /// Of those online.
    Wake(usize),
    Attend,
}

/// Setting one twice for the same time sets it once.
#[derive(Default)]
pub struct Alarms {
    by_time: BTreeSet<(Timestamp, Alarm)>,
    /// The same again, so that an owner's are found without a walk through a crowd's: the rings, and then each seat's.
    by_owner: Vec<Vec<(Timestamp, Alarm)>>,
}

const RINGS: usize = 0;

fn list_of(seat: Seat) -> usize {
    seat.index() + 1
}

impl Alarm {
    fn list(self) -> Option<usize> {
        match self {
            Self::Ring(_) => Some(RINGS),
            Self::Restat(seat)
            | Self::Wake(seat, _)
            | Self::Save(seat)
            | Self::RetryLoad(seat)
            | Self::Attend(seat) => Some(list_of(seat)),
            Self::Round(..) | Self::Unanswered(_) => None,
        }
    }
}

impl Alarms {
    pub fn next(&self) -> Option<(Timestamp, Alarm)> {
        self.by_time.first().copied()
    }

    pub fn set(&mut self, time: Timestamp, alarm: Alarm) {
        if let (true, Some(list)) = (self.by_time.insert((time, alarm)), alarm.list()) {
            self.by_owner.resize_with(self.by_owner.len().max(list + 1), Vec::new);
            self.by_owner[list].push((time, alarm));
        }
    }

    pub fn set_round(&mut self, time: Timestamp, chore: Chore) {
        self.set(time, Alarm::Round(chore, 0));
    }

    pub fn cancel(&mut self, time: Timestamp, alarm: Alarm) {
        if let (true, Some(list)) = (self.by_time.remove(&(time, alarm)), alarm.list()) {
            self.by_owner[list].retain(|other| *other != (time, alarm));
        }
    }

    pub fn cancel_rings(&mut self) {
        self.cancel_list(RINGS);
    }

    pub fn cancel_those_of(&mut self, seat: Seat) {
        self.cancel_list(list_of(seat));
    }

    fn cancel_list(&mut self, list: usize) {
        for entry in self.by_owner.get_mut(list).map(std::mem::take).unwrap_or_default() {
            self.by_time.remove(&entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_owner_s_alarms_go_and_the_rest_ring_once_and_in_order() {
        let (mut alarms, [ana, bea]) = (Alarms::default(), [0, 1].map(Seat::first));
        let round = Alarm::Round(Chore::Attend, 0);
        let set = [Alarm::Save(bea), Alarm::Ring(0), Alarm::Wake(ana, 3), round, Alarm::Save(ana)];
        for (time, alarm) in (0..).zip(set).chain([(0, Alarm::Save(bea))]) {
            alarms.set(Timestamp(10 - time), alarm);
        }
        alarms.cancel_those_of(ana);
        alarms.cancel_rings();
        let ring = || alarms.next().inspect(|&(time, alarm)| alarms.cancel(time, alarm)).map(|(_, alarm)| alarm);
        assert_eq!(std::iter::from_fn(ring).collect::<Vec<_>>(), [round, Alarm::Save(bea)]);
        assert!(alarms.by_owner.iter().all(Vec::is_empty));
    }
}
