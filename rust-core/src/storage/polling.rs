//! What storage does by itself, about once a second: renewing leases, recovering, and looking for what others wrote.

use std::collections::{BTreeMap, BTreeSet};

use super::connection::Fault;
use super::leases::Owner;
use super::{Storage, database, following, inbox, inquiries, profiles, scores};
use crate::model::{Leader, PlayerId, Reply, Sections, Who};

const POLLS_BETWEEN_PRUNINGS: u32 = 60;

/// What the engine has been told of what all servers share.
#[derive(Default)]
pub struct Watch {
    shared: Option<Sections>,
    leaders: BTreeMap<String, Option<Vec<Leader>>>,
    /// This server has written since it last looked.
    pub is_stale: bool,
    /// What it wrote should show at once.
    pub is_urgent: bool,
    polls: u32,
}

impl Watch {
    /// The engine has a new config, and is told everything again.
    pub fn boards(&mut self, boards: Vec<String>) {
        let leaders = boards.into_iter().map(|board| (board, None)).collect();
        *self = Self { shared: None, leaders, is_stale: true, is_urgent: true, polls: self.polls };
    }
}

impl Storage {
    pub fn wants_poll(&self) -> bool {
        self.watch.is_urgent || self.importing.is_some()
    }

    pub fn poll(&mut self) {
        if self.backup.as_ref().is_some_and(|(_, backup)| backup.is_finished()) {
            self.finish_backup();
        }
        self.watch.is_urgent = false;
        let health = self.catch_up().and_then(|()| self.look_around());
        self.report(health);
        self.continue_import();
    }

    fn catch_up(&mut self) -> Result<(), Fault> {
        let (database, was_working) = (database(&mut self.database)?, self.health == Some(Ok(())));
        // Even a server that is alone writes after a fault, so that a full disk does not pass for a recovery.
        let mut is_steady = was_working;
        if !(self.owner.is_alone && was_working) {
            database.run(|sql| self.owner.renew(sql).map(|steady| is_steady &= steady))?;
        }
        self.write_backlog()?;
        if !is_steady {
            self.reconcile()?;
        }
        self.replay_spool()
    }

    /// Finds leases that were taken from this server, and frees those that it got by a claim whose reply was lost.
    fn reconcile(&mut self) -> Result<(), Fault> {
        let owned = database(&mut self.database)?.run(|sql| {
            let (held, stray): (Vec<_>, Vec<_>) = (self.owner.leases(sql)?.into_iter())
                .partition(|lease| self.held.get(&lease.player).is_some_and(|holding| holding.lease == *lease));
            stray.into_iter().try_for_each(|lease| Owner::release(sql, lease))?;
            Ok(held.into_iter().map(|lease| lease.player).collect::<BTreeSet<_>>())
        })?;
        let lost: Vec<_> = self.held.keys().filter(|player| !owned.contains(player)).copied().collect();
        lost.into_iter().for_each(|player| self.lose(player));
        self.watch.is_stale = true;
        Ok(())
    }

    fn look_around(&mut self) -> Result<(), Fault> {
        let database = database(&mut self.database)?;
        if self.watch.polls.is_multiple_of(POLLS_BETWEEN_PRUNINGS) {
            let keep_history = database.site.settings.keep_history;
            database.run(|sql| inquiries::prune(sql, keep_history).and_then(|()| following::prune(sql)))?;
        }
        self.watch.polls = self.watch.polls.wrapping_add(1);
        if self.owner.is_alone && !self.watch.is_stale {
            return Ok(());
        }

        self.following.tell(database.run(|sql| self.following.look(sql))?, &mut self.replies);
        for (player, letters) in database.run(|sql| inbox::collect(sql, "owner", &self.owner.id))? {
            let Some(holding) = self.held.get_mut(&player) else { continue };
            let letters = holding.hand(letters);
            self.replies.extend((!letters.is_empty()).then_some(Reply::Mail { lease: holding.lease, letters }));
        }
        if database.run(|sql| inbox::has_letters(sql, PlayerId::EVERYONE))? {
            self.replies.push(Reply::MailWaits { who: Who::Id(PlayerId::EVERYONE) });
        }
        let sections = database.run(|sql| profiles::sections(sql, PlayerId::EVERYONE))?;
        if self.watch.shared.as_ref() != Some(&sections) {
            self.replies.push(Reply::Shared { sections: self.watch.shared.insert(sections).clone() });
        }
        for (board, told) in &mut self.watch.leaders {
            let leaders = database.run(|sql| scores::leaders(sql, board, 1))?;
            if told.as_ref() != Some(&leaders) {
                *told = Some(leaders.clone());
                self.replies.push(Reply::Leaders { board: board.clone(), leaders });
            }
        }
        self.watch.is_stale = false;
        Ok(())
    }
}
