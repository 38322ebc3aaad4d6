//! When profiles are written, and when their seats and leases are given up.

use std::borrow::Cow;
use std::mem::take;

use once_cell::sync::Lazy;

use super::Engine;
use super::alarms::EFFORT_OF_A_COMMIT;
use crate::kernel::{Alarm, DOUBTS, Debts, Errand, LEVELS, OWED, Player, SEASON, Stage, WALLET, section_of};
use crate::model::{Amount, PlayerId, Request, Revision, Scores, Seat, Sections, Span, Timestamp};

/// How long passive earnings wait for more of them.
const GATHERING: Span = Span::seconds(1);
const BETWEEN_SNAPSHOTS: Span = Span::seconds(86_400);

impl Player {
    fn may_leave(&self, now: Timestamp) -> bool {
        let is_busy =
            || self.is_ready() && (!self.record.mail.is_empty() || self.debts.at(Stage::Sending).next().is_some());
        !self.is_online
            && self.held_until <= now
            && self.questions_open == 0
            && (self.record.lease.is_none() || !is_busy())
    }
}

impl Engine {
    #[inline]
    pub(super) fn save_touched(&mut self) {
        if self.urgent {
            self.server.touched.clone().into_iter().for_each(|seat| self.commit(seat));
        }
        while let Some(seat) = self.server.touched.pop() {
            let (now, player) = (self.server.now, &mut self.server.players[seat]);
            player.changes.touched = false;
            if player.may_leave(now) {
                self.vacate(seat);
            } else if !player.changes.save_is_due && !player.changes.features.is_empty() {
                self.plan_save(seat);
            }
        }
    }

    pub(super) fn plan_save(&mut self, seat: Seat) {
        self.server.players[seat].changes.save_is_due = true;
        self.server.alarms.insert(((self.server.now + GATHERING).with_others(), Alarm::Save(seat)));
    }

    /// Writes, as one, the sections that differ from what is stored, and the deeds that go with them.
    pub(super) fn commit(&mut self, seat: Seat) {
        let player = &self.server.players[seat];
        if !player.is_ready() || player.record.lease.is_none() {
            return;
        }
        let (sections, scores) = (self.changed_sections(player), self.changed_scores(player));
        self.effort += EFFORT_OF_A_COMMIT;
        let (now, player) = (self.server.now, &mut self.server.players[seat]);
        (player.changes.features, player.changes.has_new_levels) = Default::default();
        let record = &mut player.record;
        let is_a_day_on = now.since(record.last_snapshot.1) >= BETWEEN_SNAPSHOTS;
        if is_a_day_on
            && !sections.is_empty()
            && record.stored.keys().any(|name| name != SEASON)
            && player.id != PlayerId::EVERYONE
        {
            record.keep_snapshot(now, "daily");
        }
        let is_awaited = player.debts.list.iter().any(|debt| debt.awaits == Some(record.revision + 1));
        self.write(seat, Revision { sections, scores, is_awaited, ..Revision::default() });
    }

    /// Adds the player's deeds and the revision's number.
    pub(super) fn write(&mut self, seat: Seat, mut revision: Revision) {
        let record = &mut self.server.players[seat].record;
        revision.deeds = take(&mut record.deeds);
        let Some(lease) = record.lease.filter(|_| revision != Revision::default()) else { return };
        record.stored.extend(revision.sections.clone());
        record.stored.retain(|name, section| !section.is_empty() || !revision.sections.contains_key(name));
        record.scores.extend(revision.scores.clone());
        record.revision += 1;
        revision.number = record.revision;
        self.server.errands.push(Errand::Storage(Request::Write { lease, revision }));
    }

    fn changed_sections(&self, player: &Player) -> Sections {
        static NO_DEBTS: Lazy<String> = Lazy::new(|| section_of(&Debts::default()));
        let shared = [
            (WALLET, "{}", player.wallet.save(&self.rules.currencies)),
            (OWED, NO_DEBTS.as_str(), section_of(&player.debts)),
        ];
        let levels = player.changes.has_new_levels.then(|| (LEVELS, "{}", player.levels.save(&self.rules.levels)));
        let features = player.changes.features.map(|index| &self.features[index]);
        let own = features.map(|feature| (feature.name, feature.blank.as_str(), feature.column.save(player.seat)));
        let differs = |(name, blank, section): &(&str, &str, String)| {
            player.record.stored.get(*name).map_or(*blank, String::as_str) != section
        };
        shared
            .into_iter()
            .chain(levels)
            .chain(own)
            .filter(differs)
            .map(|(name, _, section)| (name.into(), section))
            .collect()
    }

    fn changed_scores(&self, player: &Player) -> Scores {
        let (rules, reading) = (&*self.rules, self.reading(player.seat));
        let seasons = &self.server.seasons;
        // Until a profile and this server agree on the season, its scores are of neither.
        let scores = rules.boards.iter().filter(|_| player.season == seasons.current()).map(|(key, id)| {
            let board = &rules.boards[id];
            (seasons.board(key), (board.score)(&*self.features[board.feature].column, reading))
        });
        let doubts = (DOUBTS.into(), Amount::whole(player.debts.at(Stage::Doubtful).count() as u64));
        let differs = |(key, score): &(Cow<'_, str>, Amount)| {
            player.record.scores.get(&**key).copied().unwrap_or_default() != *score
        };
        scores.chain([doubts]).filter(differs).map(|(key, score)| (key.into(), score)).collect()
    }

    /// Storage joins this to the commit before it, so the last save and the release are one transaction.
    pub(super) fn give_up(&mut self, seat: Seat) {
        self.write(seat, Revision { is_last: true, ..Revision::default() });
        self.server.players[seat].record = Default::default();
    }

    #[cold]
    fn vacate(&mut self, seat: Seat) {
        self.commit(seat);
        self.remember_balance(seat);
        self.give_up(seat);
        if let Some(expiry) = take(&mut self.server.players[seat].expiry) {
            self.server.alarms.remove(&(expiry, Alarm::Restat(seat)));
        }
        for (time, feature) in take(&mut self.server.players[seat].late_wakes) {
            self.server.alarms.remove(&(time, Alarm::Wake(seat, feature)));
        }
        let id = self.server.players[seat].id;
        if self.server.players.find(id) == Some(seat) {
            self.offerings.forget(id);
        }
        self.features.iter_mut().for_each(|feature| feature.column.clear(seat));
        self.server.players.vacate(seat);
    }

    /// Commits everyone, for a stop.
    pub fn save_all(&mut self) {
        self.is_stopping = true;
        self.guarded(&"the stop", Self::recall_questions);
        for id in self.server.players.all().map(|player| player.id).collect::<Vec<_>>() {
            self.guarded(&"the last save", |engine| engine.quit(id));
        }
    }
}
