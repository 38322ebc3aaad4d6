//! The SQL.

use std::collections::BTreeMap;
use std::path::Path;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection};

use super::Durability;
use crate::model::{PlayerId, Profile, Revision, Who, name_key};

/// A released migration never changes: the database keeps its checksum.
const MIGRATIONS: [(&str, &str); 1] = [("profiles", include_str!("migrations/1-profiles.sql"))];

pub struct Database(SqliteConnection);

impl Database {
    pub async fn open(file: &Path, durability: Durability) -> Result<Self, String> {
        let synchronous =
            if durability == Durability::Scratch { SqliteSynchronous::Off } else { SqliteSynchronous::Full };
        let options = SqliteConnectOptions::new().filename(file).create_if_missing(true);
        let options = options.journal_mode(SqliteJournalMode::Wal).synchronous(synchronous);
        let mut database = Self(options.connect().await.map_err(|error| error.to_string())?);
        let Err(error) = database.migrate().await else { return Ok(database) };
        database.close().await;
        Err(match error {
            MigrateError::VersionMissing(_) => "a newer release of Cumbre wrote it; install that release".into(),
            error => error.to_string(),
        })
    }

    async fn migrate(&mut self) -> Result<(), MigrateError> {
        let migration = |(number, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(number, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        let mut migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        migrator.dangerous_set_table_name("cumbre_migrations");
        migrator.run(&mut self.0).await
    }

    /// A name belongs to whoever joined under it last.
    pub async fn load(&mut self, who: &Who) -> sqlx::Result<Option<Profile>> {
        let find = match who {
            Who::Id(id) => sqlx::query_as("SELECT id, name FROM cumbre_players WHERE id = ?").bind(id.to_string()),
            Who::Name(name) => sqlx::query_as(
                "SELECT id, name FROM cumbre_players WHERE name_key = ? ORDER BY last_joined DESC LIMIT 1",
            )
            .bind(name_key(name)),
        };
        let (text, name): (String, String) = match (find.fetch_optional(&mut self.0).await?, who) {
            (Some(found), _) => found,
            (None, Who::Id(id)) => (id.to_string(), String::new()),
            (None, Who::Name(_)) => return Ok(None),
        };
        let id = PlayerId::parse(&text).ok_or_else(|| sqlx::Error::Decode(format!("`{text}` is not a UUID").into()))?;
        let sections = sqlx::query_as("SELECT section, body FROM cumbre_sections WHERE player = ?").bind(&text);
        let sections: Vec<(String, String)> = sections.fetch_all(&mut self.0).await?;
        let is_known = !name.is_empty() || !sections.is_empty();
        Ok(is_known.then(|| Profile { id, name, sections: sections.into_iter().collect() }))
    }

    pub async fn write(&mut self, revisions: &BTreeMap<PlayerId, Revision>) -> sqlx::Result<()> {
        const VISIT: &str = "INSERT INTO cumbre_players (id, name, name_key, last_joined) VALUES (?, ?, ?, ?) \
            ON CONFLICT (id) DO UPDATE SET name = excluded.name, name_key = excluded.name_key, last_joined = excluded.last_joined";
        const SECTION: &str = "INSERT INTO cumbre_sections (player, section, body) VALUES (?, ?, ?) \
            ON CONFLICT (player, section) DO UPDATE SET body = excluded.body";
        let mut transaction = self.0.begin().await?;
        for (player, revision) in revisions {
            let id = player.to_string();
            if let Some((name, time)) = &revision.visit {
                let visit = sqlx::query(VISIT).bind(&id).bind(name).bind(name_key(name)).bind(time.0 as i64);
                visit.execute(&mut *transaction).await?;
            }
            for (section, body) in &revision.sections {
                sqlx::query(SECTION).bind(&id).bind(section).bind(body).execute(&mut *transaction).await?;
            }
        }
        transaction.commit().await
    }

    pub async fn close(self) {
        // Everything is committed by now, so a failure here loses nothing.
        let _ = self.0.close().await;
    }
}
