//! All that differs between the databases' SQL.

use super::settings::Dialect;

impl Dialect {
    /// Statements are written with `?`.
    pub(super) fn statement(self, sql: &str) -> String {
        if self != Self::Postgresql {
            return sql.into();
        }
        let numbered = |(index, part): (usize, &str)| if index == 0 { part.into() } else { format!("${index}{part}") };
        sql.split('?').enumerate().map(numbered).collect()
    }

    /// MySQL's own `TEXT` holds 64 KiB, and its tables ignore letter case and accents unless told.
    pub(super) fn migration(self, sql: &str) -> String {
        if self != Self::Mysql {
            return sql.into();
        }
        sql.replace(" TEXT ", " LONGTEXT ")
            .replace("\n);", "\n) ENGINE InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;")
    }

    /// A server that freezes inside a transaction must not keep its locks.
    pub(super) fn session(self) -> &'static [&'static str] {
        match self {
            Self::Sqlite => &[],
            Self::Mysql => &["SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED", "SET SESSION wait_timeout = 15"],
            Self::Postgresql => &["SET idle_in_transaction_session_timeout = 15000"],
        }
    }

    pub(super) fn begin_writing(self) -> &'static str {
        if self == Self::Sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }
    }

    /// Begins a transaction that sees one moment throughout.
    pub(super) fn begin_reading(self) -> &'static [&'static str] {
        match self {
            Self::Sqlite => &["BEGIN"],
            Self::Mysql => {
                &["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ", "START TRANSACTION WITH CONSISTENT SNAPSHOT"]
            }
            Self::Postgresql => &["BEGIN ISOLATION LEVEL REPEATABLE READ"],
        }
    }

    /// SQLite's writing transaction locks everything already.
    pub(super) fn for_update(self) -> &'static str {
        if self == Self::Sqlite { "" } else { " FOR UPDATE" }
    }

    /// Milliseconds since 1970.
    pub(super) fn now(self) -> &'static str {
        match self {
            Self::Sqlite => "SELECT CAST(unixepoch('subsec') * 1000 AS INTEGER)",
            Self::Mysql => "SELECT CAST(UNIX_TIMESTAMP(NOW(3)) * 1000 AS SIGNED)",
            Self::Postgresql => "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)",
        }
    }

    /// Ends an `INSERT`, so that a row whose `key` exists has the columns `replaced` replaced instead.
    pub(super) fn on_conflict(self, key: &[&str], replaced: &[&str]) -> String {
        let set = |value: fn(&str) -> String| {
            replaced.iter().map(|column| format!("{column} = {}", value(column))).collect::<Vec<_>>().join(", ")
        };
        match (self, replaced.is_empty()) {
            (Self::Mysql, true) => format!("ON DUPLICATE KEY UPDATE {0} = {0}", key[0]),
            (Self::Mysql, false) => format!("ON DUPLICATE KEY UPDATE {}", set(|column| format!("VALUES({column})"))),
            (_, true) => "ON CONFLICT DO NOTHING".into(),
            (_, false) => {
                format!("ON CONFLICT ({}) DO UPDATE SET {}", key.join(", "), set(|column| format!("excluded.{column}")))
            }
        }
    }

    /// Inserts one row, and counts it only if its key is new.
    pub(super) fn insert_if_new(self, into: &str) -> String {
        if self == Self::Mysql {
            format!("INSERT IGNORE INTO {into}")
        } else {
            format!("INSERT INTO {into} ON CONFLICT DO NOTHING")
        }
    }
}
