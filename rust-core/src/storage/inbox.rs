//! Letters. One stays in the inbox until the commit that applies it deletes it.

use std::collections::BTreeMap;

use super::connection::{Connection, Fault};
use super::database::Sql;
use super::profiles;
use super::tables::{INBOX, RECEIPTS};
use super::value::Row;
use crate::model::{Letter, PlayerId, Timestamp, Who, name_key};

/// Stamps letters so that those of one server keep their order, even within a millisecond.
#[derive(Default)]
pub struct Postmark(u64);

pub fn stamp_of(time: Timestamp) -> u64 {
    time.0 * 1000
}

impl Postmark {
    pub fn stamp(&mut self, sql: &mut Sql<'_>) -> Result<u64, Fault> {
        self.0 = (self.0 + 1).max(stamp_of(sql.now()?));
        Ok(self.0)
    }

    pub fn post(&mut self, sql: &mut Sql<'_>, letter: &Letter) -> Result<(), Fault> {
        let recipient = match (&letter.to, profiles::identify(sql, &letter.to)?) {
            (_, Some((id, _))) | (&Who::Id(id), None) => id.to_string(),
            (Who::Name(name), None) => name_key(name),
        };
        let (stamp, body) = (self.stamp(sql)?, serde_json::to_string(letter).expect("a letter is JSON"));
        sql.upsert(&INBOX, &[], &[values![&letter.id, recipient, stamp, body]])
    }

    /// Whether its id was new.
    pub fn post_once(&mut self, sql: &mut Sql<'_>, letter: &Letter) -> Result<bool, Fault> {
        let is_new = sign_for(sql, letter)?;
        if is_new {
            self.post(sql, letter)?;
        }
        Ok(is_new)
    }
}

/// Records a letter's id, and says whether it is new. An id that can come again at any time is kept for good.
pub fn sign_for(sql: &mut Sql<'_>, letter: &Letter) -> Result<bool, Fault> {
    let moment = if letter.may_recur() { Timestamp(u64::MAX) } else { sql.now()? };
    add_receipt(sql, &letter.id, moment)
}

/// Whether the id was new. `moment` is what pruning goes by.
pub fn add_receipt(connection: &mut Connection, id: &str, moment: Timestamp) -> Result<bool, Fault> {
    let insert = connection.dialect.insert_if_new(&format!("{} (id, moment) VALUES (?, ?)", RECEIPTS.name));
    Ok(connection.execute(&insert, &values![id, moment])? == 1)
}

/// One that cannot be read is left alone: a newer release on another server may know it.
pub fn letter(row: &Row) -> Option<Letter> {
    serde_json::from_str(row.text(0)).ok()
}

const SELECT: &str =
    "SELECT i.body, p.id, i.recipient, i.id, i.posted FROM cumbre_players p JOIN cumbre_inbox i ON i.recipient =";

/// The letters of the players whose row has `value` in `column`, oldest first.
pub fn collect(sql: &mut Sql<'_>, column: &str, value: &str) -> Result<BTreeMap<PlayerId, Vec<Letter>>, Fault> {
    let query =
        format!("{SELECT} p.id WHERE p.{column} = ? UNION ALL {SELECT} p.name_key WHERE p.{column} = ? ORDER BY 5, 4");
    let mut collected = BTreeMap::<_, Vec<_>>::new();
    for row in sql.fetch(&query, &values![value, value])? {
        let Some((player, letter)) = row.player(1).zip(letter(&row)) else { continue };
        // A letter to a name is for the first player who has it.
        let address = "UPDATE cumbre_inbox SET recipient = ? WHERE id = ? AND recipient = ?";
        if row.text(2) == row.text(1) || sql.execute(address, &values![player, row.text(3), row.text(2)])? == 1 {
            collected.entry(player).or_default().push(letter);
        }
    }
    Ok(collected)
}

pub fn has_letters(sql: &mut Sql<'_>, player: PlayerId) -> Result<bool, Fault> {
    Ok(sql.fetch_one("SELECT id FROM cumbre_inbox WHERE recipient = ? LIMIT 1", &values![player])?.is_some())
}
