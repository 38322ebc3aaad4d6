//! When profiles are written, and when their seats are given up.

use std::mem::take;

use super::Engine;
use super::loading::{LEVELS, WALLET};
use crate::kernel::{Alarm, Errand, Player};
use crate::model::{Request, Revision, Seat, Span};

/// How long passive earnings wait for more of them.
const GATHERING: Span = Span::seconds(1);

impl Player {
    fn has_unsaved(&self) -> bool {
        self.is_ready() && (!self.changes.features.is_empty() || self.visit.is_some())
    }
}

impl Engine {
    pub(super) fn save_touched(&mut self) {
        if self.urgent {
            self.commit(&self.server.touched.clone());
        }
        while let Some(seat) = self.server.touched.pop() {
            let (now, player) = (self.server.now, &mut self.server.players[seat]);
            player.changes.touched = false;
            if !player.changes.save_is_due && player.has_unsaved() {
                player.changes.save_is_due = true;
                self.server.alarms.insert((now + GATHERING, Alarm::Save(seat)));
            }
            if !player.is_online && player.held_until <= now {
                self.release(seat);
            }
        }
    }

    /// Writes, as one, the sections that differ from what is stored.
    pub(super) fn commit(&mut self, seats: &[Seat]) {
        let unsaved = seats.iter().map(|seat| &self.server.players[*seat]).filter(|player| player.has_unsaved());
        let changed: Vec<_> = unsaved.map(|player| (player.seat, self.revision(player))).collect();
        let mut revisions = Vec::new();
        for (seat, revision) in changed {
            let player = &mut self.server.players[seat];
            (player.changes.features, player.visit) = Default::default();
            player.stored.extend(revision.sections.clone());
            revisions.extend((revision != Revision::default()).then_some((player.id, revision)));
        }
        if !revisions.is_empty() {
            self.server.errands.push(Errand::Storage(Request::Write { revisions }));
        }
    }

    fn revision(&self, player: &Player) -> Revision {
        let shared = [
            (WALLET, "{}", player.wallet.save(&self.rules.currencies)),
            (LEVELS, "{}", player.levels.save(&self.rules.levels)),
        ];
        let features = player.changes.features.map(|index| &self.features[index]);
        let own = features.map(|feature| (feature.name, feature.blank.as_str(), feature.column.save(player.seat)));
        let differs = |(name, blank, section): &(&str, &str, String)| {
            player.stored.get(*name).map_or(*blank, String::as_str) != section
        };
        Revision {
            visit: player.visit.map(|time| (player.name.clone(), time)),
            sections: shared
                .into_iter()
                .chain(own)
                .filter(differs)
                .map(|(name, _, section)| (name.into(), section))
                .collect(),
        }
    }

    /// The seat is kept until storage answers, so that a load which is under way cannot bring back an older profile.
    #[cold]
    fn release(&mut self, seat: Seat) {
        self.commit(&[seat]);
        let (ticket, player) = (self.server.tickets.issue(), &mut self.server.players[seat]);
        player.leaving = Some(ticket);
        self.server.errands.push(Errand::Storage(Request::Release { ticket, player: player.id }));
    }

    pub(super) fn vacate(&mut self, seat: Seat) {
        if let Some(expiry) = take(&mut self.server.players[seat].expiry) {
            self.server.alarms.remove(&(expiry, Alarm::Restat(seat)));
        }
        self.features.iter_mut().for_each(|feature| feature.column.clear(seat));
        self.server.players.vacate(seat);
    }

    /// Commits everyone, for a stop.
    pub fn save_all(&mut self) {
        for seat in self.server.players.all().map(|player| player.seat).collect::<Vec<_>>() {
            self.guarded(&"the last save", |engine| engine.commit(&[seat]));
        }
    }
}
