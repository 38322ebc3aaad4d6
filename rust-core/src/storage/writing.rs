//! What becomes of writes: a commit, or a wait for one, or a lost lease.

use super::backlog::Waiting;
use super::connection::Fault;
use super::{Storage, database};
use crate::model::{Deed, Lease, Letter, PlayerId, Reply, Revision};

impl Storage {
    pub(super) fn accept(&mut self, lease: Lease, revision: Revision) {
        if self.held.get(&lease.player).is_some_and(|holding| holding.lease == lease) {
            self.backlog.add(lease, revision);
            return;
        }
        // The engine had not yet heard that the lease was lost.
        for deed in &revision.deeds {
            if let Deed::Shortcut(letter) = deed {
                self.insure(letter);
            }
        }
    }

    /// Commits the backlog, whole or not at all.
    pub fn flush(&mut self) {
        if !self.backlog.0.is_empty() {
            drop(self.unless_failing(Self::write_backlog));
        }
    }

    pub(super) fn write_backlog(&mut self) -> Result<(), Fault> {
        if self.backlog.0.is_empty() {
            return Ok(());
        }
        let database = database(&mut self.database)?;
        #[cfg(test)]
        let is_unchecked = database.pretence.mishaps.ignores_generations;
        #[cfg(not(test))]
        let is_unchecked = false;
        let is_ours = |lease: Lease, generation| lease.generation == generation || is_unchecked;
        let lost = database.transact(|sql| self.backlog.write(sql, &mut self.postmark, is_ours))?;
        lost.into_iter().for_each(|player| self.lose(player));
        std::mem::take(&mut self.backlog.0).into_values().for_each(|written| self.follow_up(written));
        self.insured.clear();
        self.watch.is_stale = true;
        Ok(())
    }

    fn follow_up(&mut self, written: Waiting) {
        let Waiting { lease, number, .. } = written;
        // Not after a lease in which nothing was done, or a letter that cannot be applied would be fetched without pause.
        self.watch.is_urgent |= lease.player == PlayerId::EVERYONE && written.follows_a_change();
        for (_, _, deed) in written.deeds {
            match (deed, self.held.get_mut(&lease.player)) {
                (Deed::Post(letter), _) => self.replies.push(Reply::MailWaits { who: letter.to }),
                (Deed::Consume(id), Some(holding)) => drop(holding.handed.remove(&id)),
                (Deed::Publish(_), _) => self.watch.is_urgent = true,
                _ => {}
            }
        }
        if written.is_awaited {
            self.replies.push(Reply::Written { lease, number });
        }
        if written.is_last {
            self.held.remove(&lease.player);
        }
    }

    /// Another server has the profile now. Only the grants in what was waiting can still reach it.
    pub(super) fn lose(&mut self, player: PlayerId) {
        if let Some(waiting) = self.backlog.0.remove(&player) {
            waiting.shortcuts().for_each(|letter| self.insure(letter));
        }
        self.replies.extend(self.held.remove(&player).map(|holding| Reply::LeaseLost { lease: holding.lease }));
    }

    /// A grant that is applied in memory only must outlast a crash. Its id keeps it from being applied twice.
    pub(super) fn insure_backlog(&mut self) {
        let letters: Vec<_> = self.backlog.0.values().flat_map(Waiting::shortcuts).cloned().collect();
        letters.iter().for_each(|letter| self.insure(letter));
    }

    fn insure(&mut self, letter: &Letter) {
        if !self.insured.contains(&letter.id) && self.spool.append(letter).is_ok() {
            self.insured.insert(letter.id.clone());
        }
    }

    /// Comes after the backlog is written, which may hold the same grants as shortcuts.
    pub(super) fn replay_spool(&mut self) -> Result<(), Fault> {
        if self.spool.is_empty {
            return Ok(());
        }
        let local = |error| format!("the file of waiting grants cannot be used: {error}");
        for letter in self.spool.letters().map_err(local)? {
            database(&mut self.database)?.transact(|sql| self.postmark.post_once(sql, &letter))?;
            self.replies.push(Reply::MailWaits { who: letter.to });
        }
        self.insured.clear();
        self.spool.clear().map_err(local)
    }
}
