//! How each server keeps up with dossiers and bulletins.

use std::collections::HashSet;

use super::connection::Fault;
use super::database::Sql;
use super::inbox::stamp_of;
use super::value::Row;
use crate::model::{Paper, Reply, Span};

/// A bulletin that a server has not seen by then is never shown there.
const NEWS_FOR: Span = Span::seconds(10);

/// What the engine has been told.
#[derive(Default)]
pub struct Following {
    /// Dossiers are written under the shared profile's lease only, so they commit in the order of its generations.
    generation: u64,
    /// Bulletins commit in any order, so the recent ones are known by their ids. `None` before the first look.
    bulletins: Option<HashSet<String>>,
}

/// What one look found.
pub struct Papers {
    dossiers: Vec<Row>,
    bulletins: Vec<Row>,
}

fn paper(row: &Row) -> Paper {
    Paper { id: row.text(0).into(), feature: row.text(1).into(), body: row.text(2).into() }
}

impl Following {
    /// Bulletins first, so that none tells of a change that is not among the dossiers yet.
    pub fn look(&self, sql: &mut Sql<'_>) -> Result<Papers, Fault> {
        let recent = "SELECT id, feature, body FROM cumbre_bulletins WHERE posted >= ? ORDER BY posted, id";
        let since = stamp_of(sql.now()? - NEWS_FOR);
        let bulletins = sql.fetch(recent, &values![since])?;
        let changed = "SELECT id, feature, body, generation FROM cumbre_dossiers WHERE generation > ? ORDER BY 4";
        Ok(Papers { bulletins, dossiers: sql.fetch(changed, &values![self.generation])? })
    }

    pub fn tell(&mut self, Papers { dossiers, bulletins }: Papers, replies: &mut Vec<Reply>) {
        self.generation = dossiers.last().map_or(self.generation, |row| row.whole(3));
        replies.extend(dossiers.iter().map(paper).map(Reply::Dossier));
        if let Some(told) = self.bulletins.replace(bulletins.iter().map(|row| row.text(0).into()).collect()) {
            replies.extend(bulletins.iter().filter(|row| !told.contains(row.text(0))).map(paper).map(Reply::Bulletin));
        }
    }
}

pub fn prune(sql: &mut Sql<'_>) -> Result<(), Fault> {
    let limit = stamp_of(sql.now()? - NEWS_FOR);
    if sql.fetch_one("SELECT id FROM cumbre_bulletins WHERE posted < ? LIMIT 1", &values![limit])?.is_some() {
        sql.execute("DELETE FROM cumbre_bulletins WHERE posted < ?", &values![limit])?;
    }
    Ok(())
}
