use serde::Deserialize;

use crate::kernel::config::{At, Files, Problem, Reader};
use crate::model::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    Sqlite,
    #[serde(alias = "mariadb")]
    Mysql,
    #[serde(alias = "postgres")]
    Postgresql,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tls {
    #[serde(alias = "false")]
    Off,
    Preferred,
    Required,
    Verified,
}

/// `storage.yml`
#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Settings {
    #[serde(rename = "type")]
    pub dialect: Dialect,
    pub host: At<String>,
    port: Option<At<u32>>,
    pub database: String,
    pub user: String,
    pub password: String,
    pub tls: Tls,
    pub tls_authority: String,
    pub keep_history: Span,
    pub start_from: String,
}

impl Settings {
    pub fn read(files: &Files) -> Result<Self, Vec<Problem>> {
        let mut reader = Reader::new(files);
        let settings = Self::read_with(&mut reader);
        if reader.problems.is_empty() { Ok(settings) } else { Err(reader.problems) }
    }

    pub fn read_with(reader: &mut Reader<'_>) -> Self {
        let settings: Self = reader.read("storage.yml");
        if let Some(port) = settings.port.as_ref().filter(|port| !(1..=65_535).contains(&port.value)) {
            reader.refuse(&port.origin, "a port is from 1 to 65535");
        }
        if settings.host.matches(':').count() == 1 || settings.host.contains('/') {
            reader.refuse(&settings.host.origin, "write the name or address alone; the port has a setting of its own");
        }
        settings
    }

    pub fn port(&self) -> u16 {
        let usual = if self.dialect == Dialect::Postgresql { 5432 } else { 3306 };
        self.port.as_ref().map_or(usual, |port| port.value as u16)
    }

    /// Which database this is, for staff.
    pub fn place(&self) -> String {
        match self.dialect {
            Dialect::Sqlite => "cumbre.db (SQLite)".into(),
            Dialect::Mysql => format!("MySQL or MariaDB, {}", self.address()),
            Dialect::Postgresql => format!("PostgreSQL, {}", self.address()),
        }
    }

    fn address(&self) -> String {
        format!("{} at {}:{}", self.database, self.host.trim(), self.port())
    }
}
