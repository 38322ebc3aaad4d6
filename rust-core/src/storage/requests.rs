use super::backup::Backup;
use super::connection::Fault;
use super::leases::{self, Taking};
use super::{Holding, Storage, database, inbox, inquiries, profiles};
use crate::model::{Claim, Findings, Inquiry, Letter, PlayerId, Posting, Reply, Request, Ticket, Who};

impl Storage {
    /// A write waits for [`Self::flush`], or for the next request that could see it.
    pub fn serve(&mut self, request: Request) {
        let reply = match request {
            Request::Write { lease, revision } => return self.accept(lease, revision),
            Request::Watch { boards } => return self.watch.boards(boards),
            Request::Claim { ticket, who, joining } => {
                Reply::Claimed { ticket, result: self.after_writing(|storage| storage.claim(&who, joining.as_deref())) }
            }
            Request::Post { ticket, letter, may_wait } => {
                Reply::Posted { ticket, result: self.post(&letter, may_wait) }
            }
            Request::Inquire { ticket, inquiry: Inquiry::Backup } => match self.start_backup(ticket) {
                Ok(()) => return,
                Err(fault) => Reply::Found { ticket, result: Err(fault) },
            },
            Request::Inquire { ticket, inquiry: Inquiry::Import(import) } => {
                let Some(result) = self.start_import(ticket, *import).transpose() else { return };
                Reply::Found { ticket, result }
            }
            Request::Inquire { ticket, inquiry } => {
                let answer =
                    |storage: &mut Self| database(&mut storage.database)?.run(|sql| inquiries::answer(sql, &inquiry));
                Reply::Found { ticket, result: self.after_writing(answer) }
            }
        };
        self.replies.push(reply);
    }

    fn after_writing<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        self.unless_failing(|storage| storage.write_backlog().and_then(|()| work(storage)))
    }

    fn claim(&mut self, who: &Who, joining: Option<&str>) -> Result<Claim, Fault> {
        let database = database(&mut self.database)?;
        let player = match who {
            Who::Id(id) => Some(*id),
            Who::Name(_) => database.run(|sql| profiles::identify(sql, who))?.map(|(id, _)| id),
        };
        let Some(player) = player else { return Ok(Claim::Unknown) };
        let letters = |sql: &mut database::Sql<'_>, player: PlayerId| {
            Ok::<_, Fault>(inbox::collect(sql, "id", &player.to_string())?.into_values().flatten().collect())
        };
        if let Some(holding) = self.held.get_mut(&player) {
            let letters = database.run(|sql| {
                joining.map_or(Ok(()), |name| leases::register(sql, player, name))?;
                letters(sql, player)
            })?;
            return Ok(Claim::Held { lease: holding.lease, letters: holding.hand(letters) });
        }
        let (taking, papers) = database.transact(|sql| match self.owner.take(sql, player, joining)? {
            Taking::Taken(mut tenure) => {
                tenure.letters = letters(sql, player)?;
                // Its letters may change dossiers, so the engine has to know the latest of each.
                let papers = (player == PlayerId::EVERYONE).then(|| self.following.look(sql)).transpose()?;
                Ok((Taking::Taken(tenure), papers))
            }
            refusal => Ok((refusal, None)),
        })?;
        papers.into_iter().for_each(|papers| self.following.tell(papers, &mut self.replies));
        Ok(match taking {
            Taking::Taken(mut tenure) => {
                let holding =
                    self.held.entry(player).or_insert(Holding { lease: tenure.lease, handed: Default::default() });
                tenure.letters = holding.hand(tenure.letters);
                Claim::Taken(tenure)
            }
            Taking::Elsewhere => Claim::Elsewhere,
            Taking::Unknown => Claim::Unknown,
        })
    }

    fn post(&mut self, letter: &Letter, may_wait: bool) -> Result<Posting, Fault> {
        let posted = self.after_writing(|storage| {
            // If the reply to its commit is lost, the second try finds the id that the first one wrote.
            let mut was_new = false;
            database(&mut storage.database)?
                .transact(|sql| storage.postmark.post_once(sql, letter).map(|is_new| was_new |= is_new))?;
            Ok(if was_new { Posting::Posted } else { Posting::Repeated })
        });
        match posted {
            Err(fault) if may_wait => match self.spool.append(letter) {
                Ok(()) => Ok(Posting::KeptLocally),
                Err(error) => Err(format!("{fault}; {error}")),
            },
            posted => posted,
        }
    }

    fn start_backup(&mut self, ticket: Ticket) -> Result<(), Fault> {
        if self.backup.is_some() {
            return Err("another backup is being written".into());
        }
        let (site, now) = self.after_writing(|storage| {
            let database = database(&mut storage.database)?;
            Ok((database.site.clone(), database.run(|sql| sql.now())?))
        })?;
        self.backup = Some((ticket, Backup::start(site, now)?));
        Ok(())
    }

    /// Waits for the backup that is being written, if one is.
    pub fn finish_backup(&mut self) {
        if let Some((ticket, backup)) = self.backup.take() {
            let result = backup.finish().map(|file| Findings { file, ..Default::default() });
            self.replies.push(Reply::Found { ticket, result });
        }
    }
}
