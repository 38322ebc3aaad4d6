use std::sync::atomic::Ordering::SeqCst;
use std::{env, fs};

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row};
use tempfile::TempDir;

use crate::cli::{Options, Sandbox};
use crate::model::Timestamp;
use crate::storage::Pretence;
use crate::storage::mishaps::Mishaps;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Sqlite,
    Mariadb,
    Postgresql,
}

/// A new, empty database.
pub struct Database {
    kind: Kind,
    name: String,
    folder: TempDir,
}

impl Database {
    pub fn new(kind: Kind) -> Self {
        let database = Self { kind, name: format!("cumbre_{:x}", fastrand::u64(..)), folder: TempDir::new().unwrap() };
        if kind != Kind::Sqlite {
            database.sql_in("cumbre", &format!("CREATE DATABASE {}", database.name));
        }
        database
    }

    fn port(&self) -> u16 {
        let variable =
            if self.kind == Kind::Mariadb { "CUMBRE_TEST_MARIADB_PORT" } else { "CUMBRE_TEST_POSTGRESQL_PORT" };
        env::var(variable).expect("run this under tools/with-databases").parse().unwrap()
    }

    /// `storage.yml`
    pub fn settings(&self) -> String {
        let kind = match self.kind {
            Kind::Sqlite => return String::new(),
            Kind::Mariadb => "mariadb",
            Kind::Postgresql => "postgresql",
        };
        format!("type: {kind}\nhost: localhost\nport: {}\ndatabase: {}\npassword: cumbre\n", self.port(), self.name)
    }

    /// The first column of each row, which has to be text.
    pub fn sql(&self, statement: &str) -> Vec<String> {
        self.sql_in(&self.name, statement)
    }

    fn sql_in(&self, name: &str, statement: &str) -> Vec<String> {
        macro_rules! run {
            ($options:expr) => {{
                let mut connection = $options.connect().await.unwrap();
                let rows = sqlx::raw_sql(AssertSqlSafe(statement)).fetch_all(&mut connection).await.unwrap();
                connection.close().await.unwrap();
                rows.iter().map(|row| row.get_unchecked(0)).collect()
            }};
            (server $options:expr) => {
                run!($options.host("127.0.0.1").port(self.port()).username("cumbre").password("cumbre").database(name))
            };
        }
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            match self.kind {
                Kind::Sqlite => run!(
                    sqlx::sqlite::SqliteConnectOptions::new()
                        .filename(self.folder.path().join("db"))
                        .create_if_missing(true)
                ),
                Kind::Mariadb => run!(server sqlx::mysql::MySqlConnectOptions::new()),
                Kind::Postgresql => run!(server sqlx::postgres::PgConnectOptions::new_without_pgpass()),
            }
        })
    }
}

pub struct Server {
    pub sandbox: Sandbox,
    pub mishaps: Mishaps,
    /// Its plugin folder.
    pub folder: TempDir,
}

impl Server {
    /// Its own `storage.yml` among `files` is added to the database's. With an `events.yml`, schedules run.
    pub fn on(database: &Database, files: &[(&str, &str)], mishaps: Mishaps) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        fs::write(folder.path().join("guide.yml"), "enabled: false").unwrap();
        let more = fs::read_to_string(folder.path().join("storage.yml")).unwrap_or_default();
        fs::write(folder.path().join("storage.yml"), database.settings() + &more).unwrap();
        let path = Some(folder.path().to_path_buf());
        let schedules = files.iter().any(|(name, _)| *name == "events.yml");
        let options = Options { config: path.clone(), data: path, database: true, schedules, ..Options::default() };
        let (now, shared_file) = (Some(Timestamp(1_893_456_000_000)), Some(database.folder.path().join("db")));
        let sandbox = Sandbox::pretending(options, Pretence { now, shared_file, mishaps: mishaps.clone() }).unwrap();
        Self { sandbox, mishaps, folder }
    }

    /// Everything that is seen, one line after another.
    pub fn play(&mut self, script: &str) -> String {
        script.lines().for_each(|line| self.sandbox.play(line).unwrap());
        self.sandbox.take_output().join("\n")
    }

    /// The placeholders `%cumbre_<name>%` for these names, which spaces separate.
    pub fn read(&mut self, player: &str, names: &str) -> String {
        let placeholders: Vec<_> = names.split(' ').map(|name| format!("%cumbre_{name}%")).collect();
        let seen = self.play(&format!("print {player} {}", placeholders.join(" ")));
        seen.lines().find_map(|line| line.strip_prefix("= ")).unwrap().into()
    }

    pub fn cut_off(&self, is_cut_off: bool) {
        self.mishaps.is_down.store(is_cut_off, SeqCst);
    }
}

pub struct Network {
    pub servers: Vec<Server>,
    pub database: Database,
}

impl Network {
    pub fn of(count: usize, kind: Kind, files: &[(&str, &str)]) -> Self {
        let database = Database::new(kind);
        Self { servers: (0..count).map(|_| Server::on(&database, files, Mishaps::default())).collect(), database }
    }

    /// Moves every clock in step, a second at a time. Returns what was seen.
    pub fn pass(&mut self, seconds: u32) -> String {
        let mut seen = Vec::new();
        for _ in 0..seconds {
            seen.extend(self.servers.iter_mut().map(|server| server.play("wait 1s")).filter(|seen| !seen.is_empty()));
        }
        seen.join("\n")
    }
}

impl std::ops::Index<usize> for Network {
    type Output = Server;

    fn index(&self, server: usize) -> &Server {
        &self.servers[server]
    }
}

impl std::ops::IndexMut<usize> for Network {
    fn index_mut(&mut self, server: usize) -> &mut Server {
        &mut self.servers[server]
    }
}

#[track_caller]
pub fn assert_says(seen: &str, expected: &str) {
    assert!(seen.contains(expected), "expected `{expected}` in:\n{seen}");
}
