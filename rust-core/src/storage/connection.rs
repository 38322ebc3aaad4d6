//! One blocking connection to any of the databases. After an error it is dropped, which rolls its transaction back.

use std::borrow::Borrow;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::mysql::{MySqlConnectOptions, MySqlSslMode};
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, Row as _, SqlSafeStr};
use tokio::runtime::{Builder, Runtime};

use super::Durability;
use super::database::Site;
use super::settings::{Dialect, Settings, Tls};
use super::tables::Table;
use super::value::{Row, UNREADABLE, Value};

/// A released migration never changes: the database keeps its checksum.
const MIGRATIONS: [(&str, &str); 2] =
    [("profiles", include_str!("migrations/1-profiles.sql")), ("dossiers", include_str!("migrations/2-dossiers.sql"))];

/// A database that takes longer over one statement counts as down.
const PATIENCE: Duration = Duration::from_secs(5);
const PATIENCE_FOR_MIGRATIONS: Duration = Duration::from_secs(3600);
/// In one statement.
pub const MOST_ROWS: usize = 200;

/// Why the database could not do something.
pub type Fault = String;

enum Driver {
    Sqlite(sqlx::SqliteConnection),
    Mysql(sqlx::MySqlConnection),
    Postgresql(sqlx::PgConnection),
}

/// The same code, once for each driver's types.
macro_rules! on_driver {
    ($driver:expr, $link:ident => $body:expr) => {
        match $driver {
            Driver::Sqlite($link) => $body,
            Driver::Mysql($link) => $body,
            Driver::Postgresql($link) => $body,
        }
    };
}

/// `sql` is built from constants only. What users wrote is always among `values`.
macro_rules! bound {
    ($sql:expr, $values:expr) => {
        $values.iter().fold(sqlx::query(AssertSqlSafe($sql)), |query, value| match value {
            Value::Whole(number) => query.bind(*number),
            Value::Text(text) => query.bind(text.as_str()),
        })
    };
}

pub struct Connection {
    pub dialect: Dialect,
    driver: Driver,
    executor: Runtime,
}

fn wait<T>(executor: &Runtime, patience: Duration, work: impl Future<Output = sqlx::Result<T>>) -> Result<T, Fault> {
    match executor.block_on(async { tokio::time::timeout(patience, work).await }) {
        Ok(Err(sqlx::Error::Migrate(error))) if matches!(*error, MigrateError::VersionMissing(_)) => {
            Err("a newer release of Cumbre wrote the database; install that release".into())
        }
        Ok(Err(sqlx::Error::Database(error))) => Err(error.message().into()),
        Ok(done) => done.map_err(|error| error.to_string()),
        Err(_) => Err(format!("the database did not answer in {} seconds", patience.as_secs())),
    }
}

async fn connect(site: &Site) -> sqlx::Result<Driver> {
    let Site { settings, folder, sqlite_file, durability } = site;
    let authority = (!settings.tls_authority.is_empty()).then(|| folder.join(&settings.tls_authority));
    let Settings { user, password, database, .. } = settings;
    let (host, port) = (settings.host.trim(), settings.port());
    Ok(match settings.dialect {
        Dialect::Sqlite => {
            let synchronous =
                if *durability == Durability::Scratch { SqliteSynchronous::Off } else { SqliteSynchronous::Full };
            let options = SqliteConnectOptions::new().filename(sqlite_file).create_if_missing(true);
            let options =
                options.journal_mode(SqliteJournalMode::Wal).synchronous(synchronous).busy_timeout(PATIENCE / 2);
            Driver::Sqlite(options.connect().await?)
        }
        Dialect::Mysql => {
            let options = MySqlConnectOptions::new().host(host).port(port).username(user).database(database);
            let options = options.ssl_mode(match settings.tls {
                Tls::Off => MySqlSslMode::Disabled,
                Tls::Preferred => MySqlSslMode::Preferred,
                Tls::Required => MySqlSslMode::Required,
                Tls::Verified => MySqlSslMode::VerifyIdentity,
            });
            let options = if password.is_empty() { options } else { options.password(password) };
            Driver::Mysql(authority.into_iter().fold(options, MySqlConnectOptions::ssl_ca).connect().await?)
        }
        Dialect::Postgresql => {
            let options =
                PgConnectOptions::new_without_pgpass().host(host).port(port).username(user).database(database);
            let options = options.password(password).ssl_mode(match settings.tls {
                Tls::Off => PgSslMode::Disable,
                Tls::Preferred => PgSslMode::Prefer,
                Tls::Required => PgSslMode::Require,
                Tls::Verified => PgSslMode::VerifyFull,
            });
            Driver::Postgresql(authority.into_iter().fold(options, PgConnectOptions::ssl_root_cert).connect().await?)
        }
    })
}

impl Connection {
    pub fn open(site: &Site) -> Result<Self, Fault> {
        let executor = Builder::new_current_thread().enable_all().build().map_err(|error| error.to_string())?;
        let driver = wait(&executor, PATIENCE, connect(site))?;
        let mut connection = Self { dialect: site.settings.dialect, driver, executor };
        site.settings.dialect.session().iter().try_for_each(|setting| connection.command(setting))?;
        Ok(connection)
    }

    pub fn migrate(&mut self) -> Result<(), Fault> {
        let migration = |(number, (name, sql)): (i64, (&'static str, &str))| {
            let sql = AssertSqlSafe(self.dialect.migration(sql)).into_sql_str();
            Migration::new(number, name.into(), MigrationType::Simple, sql, false)
        };
        let mut migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        migrator.dangerous_set_table_name("cumbre_migrations");
        let migrating = async { Ok(on_driver!(&mut self.driver, link => migrator.run(link).await)?) };
        wait(&self.executor, PATIENCE_FOR_MIGRATIONS, migrating)
    }

    /// A statement that has no parameters, and that a database may be unable to prepare.
    pub fn command(&mut self, sql: &'static str) -> Result<(), Fault> {
        wait(&self.executor, PATIENCE, async {
            on_driver!(&mut self.driver, link => sqlx::raw_sql(sql).execute(link).await.map(drop))
        })
    }

    /// How many rows it matched.
    pub fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64, Fault> {
        let sql = self.dialect.statement(sql);
        wait(&self.executor, PATIENCE, async {
            Ok(on_driver!(&mut self.driver, link => bound!(sql, values).execute(link).await?.rows_affected()))
        })
    }

    pub fn fetch(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>, Fault> {
        let sql = self.dialect.statement(sql);
        wait(&self.executor, PATIENCE, async {
            Ok(on_driver!(&mut self.driver, link => {
                let rows = bound!(sql, values).fetch_all(link).await?;
                rows.iter().map(|row| {
                    let text = |column| row.try_get_unchecked::<String, _>(column).unwrap_or_else(|_| UNREADABLE.into());
                    let read = |column: usize| row.try_get(column).map_or_else(|_| Value::Text(text(column)), Value::Whole);
                    Row((0..row.len()).map(read).collect())
                }).collect()
            }))
        })
    }

    pub fn fetch_one(&mut self, sql: &str, values: &[Value]) -> Result<Option<Row>, Fault> {
        Ok(self.fetch(sql, values)?.into_iter().next())
    }

    /// Inserts rows. One whose key exists has the columns `replaced` replaced.
    pub fn upsert(&mut self, table: &Table, replaced: &[&str], rows: &[impl Borrow<[Value]>]) -> Result<(), Fault> {
        let (row, conflict) =
            (format!("({})", marks(table.columns.len())), self.dialect.on_conflict(table.key(), replaced));
        rows.chunks(MOST_ROWS).try_for_each(|rows| {
            let tuples = vec![row.as_str(); rows.len()].join(", ");
            let sql = format!("INSERT INTO {} ({}) VALUES {tuples} {conflict}", table.name, table.columns.join(", "));
            self.execute(&sql, &rows.concat()).map(drop)
        })
    }

    pub fn delete(&mut self, table: &Table, key: &[Value]) -> Result<u64, Fault> {
        self.execute(&format!("DELETE FROM {} WHERE {} = ?", table.name, table.key().join(" = ? AND ")), key)
    }

    pub fn close(self) {
        // Everything is committed or given up by now, so a failure here loses nothing.
        let _ = wait(&self.executor, PATIENCE, async { on_driver!(self.driver, link => link.close().await) });
    }
}

/// `?, ?, ?`
pub fn marks(count: usize) -> String {
    vec!["?"; count].join(", ")
}
