//! When profiles are written, and when their seats and leases are given up.

use std::borrow::Cow;
use std::mem::take;

use once_cell::sync::Lazy;
use smol_str::SmolStr;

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
        self.server.alarms.set((self.server.now + GATHERING).with_others(), Alarm::Save(seat));
    }

    /// For an [`Errand::Save`]. The player may have left since.
    pub fn save(&mut self, seat: Seat) {
        self.guarded(&"a save", |engine| engine.server.players.get(seat).is_some().then(|| engine.commit(seat)));
    }

    /// Writes, as one, the sections that differ from what is stored, and the deeds that go with them.
    pub(super) fn commit(&mut self, seat: Seat) {
        let player = &self.server.players[seat];
        if !player.is_ready() || player.record.lease.is_none() {
            return;
        }
        let (scores, sections) = (self.changed_scores(player), self.take_changed_sections(seat));
        self.effort += EFFORT_OF_A_COMMIT;
        let (now, player) = (self.server.now, &mut self.server.players[seat]);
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
        for (name, section) in &revision.sections {
            if section.is_empty() {
                record.stored.remove(name);
            } else {
                record.stored.insert(name.clone(), section.clone());
            }
        }
        record.scores.extend(revision.scores.iter().map(|(board, score)| (board.clone(), *score)));
        record.revision += 1;
        revision.number = record.revision;
        self.server.errands.push(Errand::Storage(Request::Write { lease, revision }));
    }

    fn take_changed_sections(&mut self, seat: Seat) -> Sections {
        static NO_DEBTS: Lazy<SmolStr> = Lazy::new(|| section_of(&Debts::default()));
        let (rules, player, mut changed) = (&self.rules, &mut self.server.players[seat], Sections::new());
        let mut offer = |name: &'static str, blank: &str, section: SmolStr| {
            if player.record.stored.get(name).map_or(blank, SmolStr::as_str) != section {
                changed.insert(SmolStr::new_static(name), section);
            }
        };
        offer(WALLET, "{}", player.wallet.save(&rules.currencies));
        player.debts.take_change().into_iter().for_each(|debts| offer(OWED, &NO_DEBTS, section_of(debts)));
        player.levels.take_change().into_iter().for_each(|levels| offer(LEVELS, "{}", levels.save(&rules.levels)));
        for feature in take(&mut player.changes.features).map(|index| &self.features[index]) {
            offer(feature.name, &feature.blank, feature.column.save(seat));
        }
        changed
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
        self.server.alarms.cancel_those_of(seat);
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
