//! Profiles in a database that other servers may share. Every call blocks, so none is for a server thread.

#[macro_use]
mod value;

mod backlog;
mod backup;
mod connection;
mod database;
mod dialect;
mod following;
mod import;
mod inbox;
mod inquiries;
mod leases;
#[cfg(test)]
pub mod mishaps;
mod polling;
mod profiles;
mod requests;
mod scores;
mod settings;
mod spool;
mod tables;
mod writing;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use self::backlog::Backlog;
use self::backup::Backup;
use self::connection::Fault;
pub use self::database::Pretence;
use self::database::{Database, Site};
use self::following::Following;
use self::import::Importing;
use self::inbox::Postmark;
use self::leases::Owner;
use self::polling::Watch;
pub use self::settings::Settings;
use self::spool::Spool;
use crate::model::{Lease, Letter, PlayerId, Reply, Ticket};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// A commit outlasts a power cut.
    Lasting,
    /// For data that is thrown away.
    Scratch,
}

pub struct Storage {
    /// Or why the owner's settings name none.
    database: Result<Database, Fault>,
    owner: Owner,
    held: BTreeMap<PlayerId, Holding>,
    backlog: Backlog,
    spool: Spool,
    /// The shortcuts of the backlog that are in the spool too.
    insured: HashSet<String>,
    postmark: Postmark,
    watch: Watch,
    following: Following,
    backup: Option<(Ticket, Backup)>,
    importing: Option<Importing>,
    /// `None` until the first poll. While there is a fault, requests fail at once and only polls try the database.
    health: Option<Result<(), Fault>>,
    has_worked: bool,
    replies: Vec<Reply>,
}

struct Holding {
    lease: Lease,
    /// The letters that the engine has been handed, and that are still in the inbox.
    handed: HashSet<String>,
}

impl Holding {
    fn hand(&mut self, mut letters: Vec<Letter>) -> Vec<Letter> {
        letters.retain(|letter| self.handed.insert(letter.id.clone()));
        letters
    }
}

impl Storage {
    /// It connects at the first [`Self::poll`]. Without settings it can only keep grants in its local file.
    pub fn new(folder: &Path, settings: Option<Settings>, durability: Durability, pretence: Pretence) -> Self {
        let sqlite_file = pretence.shared_file.clone().unwrap_or_else(|| folder.join("cumbre.db"));
        let database = settings
            .map(|settings| Database::new(Site { settings, folder: folder.into(), sqlite_file, durability }, pretence));
        Self {
            owner: Owner {
                id: format!("{:032x}", fastrand::u128(..)),
                is_alone: database.as_ref().is_some_and(Database::is_private),
            },
            database: database.ok_or_else(|| "storage.yml has errors".into()),
            held: BTreeMap::new(),
            backlog: Backlog::default(),
            spool: Spool::in_folder(folder),
            insured: HashSet::new(),
            postmark: Postmark::default(),
            watch: Watch::default(),
            following: Following::default(),
            backup: None,
            importing: None,
            health: None,
            has_worked: false,
            replies: Vec::new(),
        }
    }

    pub fn settings(&self) -> Option<&Settings> {
        self.database.as_ref().ok().map(|database| &database.site.settings)
    }

    pub fn has_worked(&self) -> bool {
        self.has_worked
    }

    pub fn pretence(&mut self) -> Option<&mut Pretence> {
        self.database.as_mut().ok().map(|database| &mut database.pretence)
    }

    pub fn take_replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies)
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.health.as_ref()?.as_ref().err()
    }

    fn report(&mut self, health: Result<(), Fault>) {
        if self.health.as_ref().map(Result::is_ok) != Some(health.is_ok()) {
            let place = self.settings().map_or("storage.yml".into(), Settings::place);
            self.replies.push(Reply::Health { place, fault: health.clone().err() });
        }
        if health.is_err() {
            self.insure_backlog();
        }
        self.has_worked |= health.is_ok();
        self.health = Some(health);
    }

    /// Runs `work` unless storage is failing, and notes if it makes it so.
    fn unless_failing<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.health.is_none() {
            self.poll();
        }
        let outcome = self.fault().cloned().map_or_else(|| work(self), Err);
        outcome.inspect_err(|fault| self.report(Err(fault.clone())))
    }

    /// Writes what is left and gives up every lease. Says what is lost, if anything is.
    pub fn close(mut self) -> Result<(), String> {
        if let Some((_, backup)) = self.backup.take() {
            backup.abandon();
            drop(backup.finish());
        }
        if self.backlog.0.is_empty() && self.health != Some(Ok(())) {
            return Ok(());
        }
        if let Err(cause) = self.write_backlog() {
            self.insure_backlog();
            return Err(format!("The latest changes of {} players could not be saved: {cause}", self.backlog.0.len()));
        }
        // A lease that is not given up expires by itself.
        let _ = database(&mut self.database)?.transact(|sql| self.owner.retire(sql));
        Ok(())
    }
}

fn database(database: &mut Result<Database, Fault>) -> Result<&mut Database, Fault> {
    database.as_mut().map_err(|fault| fault.clone())
}
