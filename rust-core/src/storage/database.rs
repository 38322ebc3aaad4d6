//! The way to the database: it connects when it has to, and runs work as transactions.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use super::connection::{Connection, Fault};
use super::settings::{Dialect, Settings};
use super::{Durability, backup};
use crate::model::Timestamp;

const LOCK_FILE: &str = "cumbre.lock";

/// Where a database is, and how to treat it.
#[derive(Clone)]
pub struct Site {
    pub settings: Settings,
    /// The plugin's folder.
    pub folder: PathBuf,
    pub sqlite_file: PathBuf,
    pub durability: Durability,
}

/// What a simulation puts in place of the real world.
#[derive(Clone, Default)]
pub struct Pretence {
    /// The database's clock.
    pub now: Option<Timestamp>,
    /// An SQLite file that several servers share, as they would another database.
    pub shared_file: Option<PathBuf>,
    #[cfg(test)]
    pub mishaps: super::mishaps::Mishaps,
}

pub struct Database {
    pub site: Site,
    pub pretence: Pretence,
    connection: Option<Connection>,
    is_prepared: bool,
    /// Held while this is the only server on an SQLite file.
    lock: Option<File>,
}

/// A connection with what every statement may need to know.
pub struct Sql<'a> {
    connection: &'a mut Connection,
    now: Option<Timestamp>,
}

impl std::ops::Deref for Sql<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        self.connection
    }
}

impl std::ops::DerefMut for Sql<'_> {
    fn deref_mut(&mut self) -> &mut Connection {
        self.connection
    }
}

impl Sql<'_> {
    /// By the database's clock, which all servers agree on.
    pub fn now(&mut self) -> Result<Timestamp, Fault> {
        if let Some(now) = self.now {
            return Ok(now);
        }
        let now = self.connection.fetch_one(self.dialect.now(), &[])?.ok_or("the database has no clock")?.time(0);
        Ok(*self.now.insert(now))
    }
}

impl Database {
    pub fn new(site: Site, pretence: Pretence) -> Self {
        Self { site, pretence, connection: None, is_prepared: false, lock: None }
    }

    /// No other server can use this database, so a lease needs no renewing.
    pub fn is_private(&self) -> bool {
        self.site.settings.dialect == Dialect::Sqlite && self.pretence.shared_file.is_none()
    }

    fn open(&mut self) -> Result<Connection, Fault> {
        if self.is_private() && self.lock.is_none() {
            let file =
                File::create(self.site.folder.join(LOCK_FILE)).map_err(|error| format!("{LOCK_FILE}: {error}"))?;
            // A file system without locks is taken at its word.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(
                    "another server is using this folder's database; a network needs MySQL or PostgreSQL".into()
                );
            }
            self.lock = Some(file);
        }
        let mut connection = Connection::open(&self.site)?;
        if !self.is_prepared {
            if let Err(fault) = connection.migrate().and_then(|()| backup::start_from(&self.site, &mut connection)) {
                connection.close();
                return Err(fault);
            }
            self.is_prepared = true;
        }
        Ok(connection)
    }

    /// Statements that change nothing, or that are whole by themselves.
    pub fn run<T>(&mut self, mut work: impl FnMut(&mut Sql<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        // A connection that has been idle may be dead, and a transaction can lose a deadlock: neither is an outage.
        let was_connected = self.connection.is_some();
        self.attempt(&mut work).or_else(|fault| if was_connected { self.attempt(&mut work) } else { Err(fault) })
    }

    /// `work` is repeated after a failure, even though it may have been committed, so repeating it must be harmless.
    pub fn transact<T>(&mut self, mut work: impl FnMut(&mut Sql<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        self.run(|sql| {
            let begin = sql.dialect.begin_writing();
            sql.command(begin)?;
            let outcome = work(sql)?;
            sql.command("COMMIT").map(|()| outcome)
        })
    }

    fn attempt<T>(&mut self, work: &mut impl FnMut(&mut Sql<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        #[cfg(test)]
        self.pretence.mishaps.before()?;
        let mut connection = self.connection.take().map_or_else(|| self.open(), Ok)?;
        match work(&mut Sql { connection: &mut connection, now: self.pretence.now }) {
            Ok(outcome) => {
                self.connection = Some(connection);
                #[cfg(test)]
                self.pretence.mishaps.after()?;
                Ok(outcome)
            }
            Err(fault) => {
                // Only SQLite needs waiting for, to let go of its file. A server that does not answer would hold us up.
                if connection.dialect == Dialect::Sqlite {
                    connection.close();
                }
                Err(fault)
            }
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.connection.take().into_iter().for_each(Connection::close);
    }
}
