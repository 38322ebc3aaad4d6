//! What has not been written yet, and its commit.

use std::collections::BTreeMap;

use super::connection::{Fault, MOST_ROWS, marks};
use super::database::Sql;
use super::inbox::{self, Postmark};
use super::leases::Owner;
use super::tables::{BULLETINS, DOSSIERS, INBOX, LOG, SCORES, SECTIONS, SNAPSHOTS};
use super::value::Value;
use crate::model::{Amount, Deed, Lease, Letter, Paper, PlayerId, Revision, Scores, Sections};

/// For each player, while writing fails. Later ones are dropped, so that memory stays bounded.
const MOST_HISTORY: usize = 1000;

/// A player's revisions, merged. Sections and scores are whole values, so the last one is enough.
pub struct Waiting {
    pub lease: Lease,
    pub number: u64,
    sections: Sections,
    scores: Scores,
    /// Each with the number of its revision, and its place in it.
    pub deeds: Vec<(u64, u32, Deed)>,
    pub is_awaited: bool,
    pub is_last: bool,
}

impl Waiting {
    /// Whether its lease has seen more than its own release.
    pub fn follows_a_change(&self) -> bool {
        self.number > u64::from(self.is_last)
    }

    pub fn shortcuts(&self) -> impl Iterator<Item = &Letter> {
        self.deeds.iter().filter_map(|(_, _, deed)| if let Deed::Shortcut(letter) = deed { Some(letter) } else { None })
    }
}

#[derive(Default)]
pub struct Backlog(pub BTreeMap<PlayerId, Waiting>);

/// The rows of one commit, by table, so that a thousand players take a few statements.
#[derive(Default)]
struct Rows {
    sections: Vec<[Value; 3]>,
    scores: Vec<[Value; 3]>,
    log: Vec<[Value; 7]>,
    snapshots: Vec<[Value; 5]>,
}

impl Backlog {
    pub fn add(&mut self, lease: Lease, revision: Revision) {
        let waiting = self.0.entry(lease.player).or_insert_with(|| Waiting {
            lease,
            number: 0,
            sections: Sections::new(),
            scores: Scores::new(),
            deeds: Vec::new(),
            is_awaited: false,
            is_last: false,
        });
        waiting.number = revision.number;
        waiting.sections.extend(revision.sections);
        waiting.scores.extend(revision.scores);
        waiting.is_awaited |= revision.is_awaited;
        waiting.is_last |= revision.is_last;
        let has_room = waiting.deeds.len() < MOST_HISTORY;
        let kept = (0..)
            .zip(revision.deeds)
            .filter(|(_, deed)| has_room || !matches!(deed, Deed::Log(_) | Deed::Keep(_) | Deed::Publish(_)));
        waiting.deeds.extend(kept.map(|(place, deed)| (revision.number, place, deed)));
    }

    /// Writes all but the players whose lease has been taken, and returns those.
    pub fn write(
        &self,
        sql: &mut Sql<'_>,
        postmark: &mut Postmark,
        is_ours: impl Fn(Lease, u64) -> bool,
    ) -> Result<Vec<PlayerId>, Fault> {
        let (all, mut stored): (Vec<_>, _) = (self.0.values().collect(), BTreeMap::new());
        for some in all.chunks(MOST_ROWS) {
            let (marks, locking) = (marks(some.len()), sql.dialect.for_update());
            let lock = format!(
                "SELECT id, generation, revision FROM cumbre_players WHERE id IN ({marks}) ORDER BY id{locking}"
            );
            let rows = sql.fetch(&lock, &some.iter().map(|waiting| waiting.lease.player.into()).collect::<Vec<_>>())?;
            stored.extend(rows.iter().filter_map(|row| Some((row.player(0)?, (row.whole(1), row.whole(2))))));
        }
        let (mut rows, mut lost) = (Rows::default(), Vec::new());
        for waiting in all {
            match stored.get(&waiting.lease.player) {
                Some(&(generation, written)) if is_ours(waiting.lease, generation) => {
                    waiting.write(sql, written, postmark, &mut rows)?
                }
                _ => lost.push(waiting.lease.player),
            }
        }
        sql.upsert(&SECTIONS, SECTIONS.values(), &rows.sections)?;
        sql.upsert(&SCORES, SCORES.values(), &rows.scores)?;
        sql.upsert(&LOG, &[], &rows.log)?;
        sql.upsert(&SNAPSHOTS, &[], &rows.snapshots)?;
        Ok(lost)
    }
}

impl Waiting {
    /// The deeds up to revision `written` are in the database already, by a commit whose reply was lost.
    fn write(&self, sql: &mut Sql<'_>, written: u64, postmark: &mut Postmark, rows: &mut Rows) -> Result<(), Fault> {
        let Lease { player, generation } = self.lease;
        for (name, body) in &self.sections {
            match body.as_str() {
                "" => drop(sql.delete(&SECTIONS, &values![player, name])?),
                body => rows.sections.push(values![player, name, body]),
            }
        }
        for (board, score) in &self.scores {
            match *score {
                Amount::ZERO => drop(sql.delete(&SCORES, &values![player, board])?),
                score => rows.scores.push(values![player, board, score.sortable()]),
            }
        }
        for (number, place, deed) in self.deeds.iter().filter(|(number, ..)| *number > written) {
            match deed {
                Deed::Post(letter) => postmark.post(sql, letter)?,
                Deed::Consume(id) => drop(sql.delete(&INBOX, &values![id])?),
                Deed::Shortcut(letter) => drop(inbox::sign_for(sql, letter)?),
                Deed::File(Paper { id, feature, body }) => {
                    sql.upsert(&DOSSIERS, DOSSIERS.values(), &[values![id, feature, generation, body]])?
                }
                Deed::Unfile { except } => {
                    let kept = " AND feature <> ?".repeat(except.len());
                    let remove = format!("UPDATE cumbre_dossiers SET body = '', generation = ? WHERE body <> ''{kept}");
                    let values = [generation.into()].into_iter().chain(except.iter().map(Value::from));
                    sql.execute(&remove, &values.collect::<Vec<_>>())?;
                }
                Deed::Publish(Paper { id, feature, body }) => {
                    let stamp = postmark.stamp(sql)?;
                    sql.upsert(&BULLETINS, &[], &[values![id, feature, stamp, body]])?
                }
                Deed::Log(note) => {
                    rows.log.push(values![player, generation, *number, *place, note.at, note.is_transfer, &note.text])
                }
                Deed::Keep(snapshot) => {
                    let body = serde_json::to_string(&snapshot.sections).expect("sections are JSON");
                    rows.snapshots.push(values![player, snapshot.number, snapshot.at, &snapshot.reason, body]);
                }
            }
        }
        if !self.deeds.is_empty() {
            sql.execute("UPDATE cumbre_players SET revision = ? WHERE id = ?", &values![self.number, player])?;
        }
        if self.is_last {
            Owner::release(sql, self.lease)?;
        }
        Ok(())
    }
}
