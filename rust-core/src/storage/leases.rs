//! One server owns a profile at a time.
//!
//! A profile's row names its owner, and each server renews a row of its own, so one statement renews all its leases.

use super::connection::Fault;
use super::database::Sql;
use super::tables::PLAYERS;
use super::{profiles, scores};
use crate::model::{Lease, PlayerId, Span, Tenure, Timestamp, Who, name_key};

/// How long a server's leases outlast its last renewal.
pub const TERM: Span = Span::seconds(15);
/// A longer gap between renewals may have been an outage.
const STEADY: Span = Span::seconds(7);
const FORGOTTEN: Span = Span::seconds(86_400);

/// This run of this server.
pub struct Owner {
    pub id: String,
    pub is_alone: bool,
}

pub enum Taking {
    Taken(Box<Tenure>),
    Elsewhere,
    Unknown,
}

impl Owner {
    /// Whether renewals have been steady, so that no lease can have been taken meanwhile.
    pub fn renew(&self, sql: &mut Sql<'_>) -> Result<bool, Fault> {
        let now = sql.now()?;
        let renewal = "UPDATE cumbre_servers SET renewed = ? WHERE id = ? AND renewed >= ?";
        if sql.execute(renewal, &values![now, &self.id, now - STEADY])? == 1 {
            return Ok(true);
        }
        sql.execute("DELETE FROM cumbre_servers WHERE renewed < ?", &values![now - FORGOTTEN])?;
        let conflict = sql.dialect.on_conflict(&["id"], &["steady_since", "renewed"]);
        let start = format!("INSERT INTO cumbre_servers (id, steady_since, renewed) VALUES (?, ?, ?) {conflict}");
        sql.execute(&start, &values![&self.id, now, now]).map(|_| false)
    }

    /// The leases that the database says this server has.
    pub fn leases(&self, sql: &mut Sql<'_>) -> Result<Vec<Lease>, Fault> {
        let rows = sql.fetch("SELECT id, generation FROM cumbre_players WHERE owner = ?", &values![&self.id])?;
        Ok(rows.iter().filter_map(|row| Some(Lease { player: row.player(0)?, generation: row.whole(1) })).collect())
    }

    pub fn release(sql: &mut Sql<'_>, lease: Lease) -> Result<(), Fault> {
        let release = "UPDATE cumbre_players SET owner = '' WHERE id = ? AND generation = ?";
        sql.execute(release, &values![lease.player, lease.generation]).map(drop)
    }

    /// Gives up every lease.
    pub fn retire(&self, sql: &mut Sql<'_>) -> Result<(), Fault> {
        sql.execute("UPDATE cumbre_players SET owner = '' WHERE owner = ?", &values![&self.id])?;
        sql.execute("DELETE FROM cumbre_servers WHERE id = ?", &values![&self.id]).map(drop)
    }

    /// An expired lease is taken only once some server has seen the database up for a whole term. By then an owner
    /// that was only cut off by an outage has renewed.
    fn may_take_from(&self, sql: &mut Sql<'_>, owner: &str) -> Result<bool, Fault> {
        if self.is_alone || owner.is_empty() || owner == self.id {
            return Ok(true);
        }
        let now = sql.now()?;
        let servers =
            sql.fetch("SELECT id, steady_since FROM cumbre_servers WHERE renewed >= ?", &values![now - TERM])?;
        let witnesses = "SELECT id FROM cumbre_servers WHERE renewed >= ? AND steady_since <= ?";
        Ok(servers.iter().all(|server| server.text(0) != owner)
            && sql.fetch_one(witnesses, &values![now - STEADY, now - TERM])?.is_some())
    }

    pub fn take(&self, sql: &mut Sql<'_>, player: PlayerId, joining: Option<&str>) -> Result<Taking, Fault> {
        if let Some(name) = joining {
            register(sql, player, name)?;
        }
        let lock = format!("SELECT owner, generation FROM cumbre_players WHERE id = ?{}", sql.dialect.for_update());
        let Some(row) = sql.fetch_one(&lock, &values![player])? else { return Ok(Taking::Unknown) };
        if !self.may_take_from(sql, row.text(0))? {
            return Ok(Taking::Elsewhere);
        }
        let lease = Lease { player, generation: row.whole(1) + 1 };
        let take = "UPDATE cumbre_players SET owner = ?, generation = ?, revision = 0 WHERE id = ?";
        sql.execute(take, &values![&self.id, lease.generation, player])?;

        let profile = profiles::read(sql, &Who::Id(player))?.ok_or("a locked profile has vanished")?;
        let newest = "SELECT number, moment FROM cumbre_snapshots WHERE player = ? ORDER BY number DESC LIMIT 1";
        let newest = sql.fetch_one(newest, &values![player])?;
        let last_snapshot = newest.map_or((0, Timestamp::default()), |row| (row.whole(0) as u32, row.time(1)));
        let scores = scores::of(sql, player)?;
        Ok(Taking::Taken(Box::new(Tenure { lease, profile, scores, letters: Vec::new(), last_snapshot })))
    }
}

pub fn register(sql: &mut Sql<'_>, player: PlayerId, name: &str) -> Result<(), Fault> {
    let row = values![player, name, name_key(name), sql.now()?, 0u64];
    sql.upsert(&PLAYERS, &["name", "name_key", "last_joined"], &[row])
}
