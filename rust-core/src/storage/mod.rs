//! Profiles on disk. Every call blocks, so none is for a server thread.

mod database;

use std::collections::BTreeMap;
use std::path::Path;

use tokio::runtime::{Builder, Runtime};

use self::database::Database;
use crate::model::{PlayerId, Profile, Reply, Request, Revision, Who};

const FILE: &str = "cumbre.db";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// A commit outlasts a power cut.
    Lasting,
    /// For data that is thrown away.
    Scratch,
}

pub struct Storage {
    executor: Runtime,
    database: Database,
    /// What has not been written yet. Each player has one entry, however long writing fails.
    backlog: BTreeMap<PlayerId, Revision>,
    fault: Option<String>,
}

impl Storage {
    pub fn open(folder: &Path, durability: Durability) -> Result<Self, String> {
        let file = folder.join(FILE);
        let executor = Builder::new_current_thread().enable_time().build().map_err(|error| error.to_string())?;
        let database = executor.block_on(Database::open(&file, durability));
        let database = database.map_err(|cause| format!("{} cannot be used: {cause}", file.display()))?;
        Ok(Self { executor, database, backlog: BTreeMap::new(), fault: None })
    }

    /// A write joins the backlog, which loads see and [`Self::flush`] commits.
    pub fn serve(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Load { ticket, who } => Some(Reply::Loaded { ticket, result: self.load(who) }),
            Request::Release { ticket, player } => Some(Reply::Released { ticket, player }),
            Request::Write { revisions } => {
                for (player, Revision { visit, sections }) in revisions {
                    let waiting = self.backlog.entry(player).or_default();
                    waiting.visit = visit.or(waiting.visit.take());
                    waiting.sections.extend(sections);
                }
                None
            }
        }
    }

    fn load(&mut self, who: Who) -> Result<Option<Profile>, String> {
        let visits = self.backlog.iter().filter_map(|(id, revision)| Some((*id, revision.visit.as_ref()?)));
        let latest = visits.filter(|(id, (name, _))| who.is(*id, name)).max_by_key(|(_, (_, time))| *time);
        let who = latest.map_or(who, |(id, _)| Who::Id(id));
        let stored = self.executor.block_on(self.database.load(&who)).map_err(|error| error.to_string())?;
        let unstored = latest.map(|(id, _)| Profile { id, name: String::new(), sections: BTreeMap::new() });
        let Some(mut profile) = stored.or(unstored) else { return Ok(None) };
        if let Some(Revision { visit, sections }) = self.backlog.get(&profile.id).cloned() {
            profile.name = visit.map_or(profile.name, |(name, _)| name);
            profile.sections.extend(sections);
        }
        Ok(Some(profile))
    }

    /// Commits the backlog, whole or not at all. Answers when writing begins to fail, and when it works again.
    pub fn flush(&mut self) -> Option<Reply> {
        if self.backlog.is_empty() {
            return None;
        }
        let fault = self.executor.block_on(self.database.write(&self.backlog)).err().map(|error| error.to_string());
        if fault.is_none() {
            self.backlog.clear();
        }
        let before = std::mem::replace(&mut self.fault, fault.clone());
        (before.is_some() != fault.is_some()).then_some(Reply::Health { fault })
    }

    pub fn is_failing(&self) -> bool {
        self.fault.is_some()
    }

    /// Says what is lost, if anything is.
    pub fn close(mut self) -> Result<(), String> {
        self.flush();
        self.executor.block_on(self.database.close());
        let players = self.backlog.len();
        self.fault
            .map_or(Ok(()), |cause| Err(format!("The latest changes of {players} players could not be saved: {cause}")))
    }
}
