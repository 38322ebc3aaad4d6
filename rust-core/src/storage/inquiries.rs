//! What commands ask of the database, and the pruning of what they can ask about.

use super::connection::Fault;
use super::database::Sql;
use super::tables::{INBOX, LOG, RECEIPTS, SNAPSHOTS};
use super::value::Row;
use super::{inbox, profiles, scores};
use crate::model::{Findings, Inquiry, Note, PAGE_OF_ROWS, PlayerId, Sections, Snapshot, Span};

/// A restore lists at most this many transfers.
const MOST_TRANSFERS: u32 = 100;
/// How long a grant in a server's local file is still known not to be new.
const KEEP_RECEIPTS: Span = Span::seconds(366 * 86_400);
const MOST_PRUNED: u32 = 2000;

const NOTES: &str = "SELECT moment, is_transfer, body FROM cumbre_log WHERE player = ?";
const NEWEST_FIRST: &str = "ORDER BY generation DESC, revision DESC, line DESC LIMIT ?";

pub fn rows_before(page: u32) -> u64 {
    u64::from(page.saturating_sub(1)) * u64::from(PAGE_OF_ROWS)
}

fn note(row: &Row) -> Note {
    Note { at: row.time(0), is_transfer: row.whole(1) == 1, text: row.text(2).into() }
}

fn snapshot(row: &Row, sections: Sections) -> Snapshot {
    Snapshot { number: row.whole(0) as u32, at: row.time(1), reason: row.text(2).into(), sections }
}

pub fn answer(sql: &mut Sql<'_>, inquiry: &Inquiry) -> Result<Findings, Fault> {
    let mut findings = Findings::default();
    match inquiry {
        Inquiry::Profile(who) | Inquiry::Log(who, _) | Inquiry::History(who, _) | Inquiry::Snapshot(who, _) => {
            findings.profile = profiles::read(sql, who)?;
            if let Some(player) = findings.profile.as_ref().map(|profile| profile.id) {
                about(sql, player, inquiry, &mut findings)?;
            }
        }
        Inquiry::Leaders(board, page) => findings.leaders = scores::leaders(sql, board, *page)?,
        Inquiry::Richest(board, count) => findings.leaders = scores::top(sql, board, *count, 0)?,
        Inquiry::Inbox(page) => {
            let waiting = "SELECT body FROM cumbre_inbox ORDER BY posted DESC LIMIT ? OFFSET ?";
            let rows = sql.fetch(waiting, &values![PAGE_OF_ROWS, rows_before(*page)])?;
            findings.letters = rows.iter().filter_map(inbox::letter).collect();
        }
        Inquiry::Cancel(id) => {
            let rows = sql.fetch("SELECT body FROM cumbre_inbox WHERE id = ?", &values![id])?;
            findings.letters = rows.iter().filter_map(inbox::letter).collect();
            sql.delete(&INBOX, &values![id])?;
        }
        Inquiry::Backup | Inquiry::Import(_) => unreachable!("they take longer than one answer"),
    }
    Ok(findings)
}

fn about(sql: &mut Sql<'_>, player: PlayerId, inquiry: &Inquiry, findings: &mut Findings) -> Result<(), Fault> {
    match *inquiry {
        Inquiry::Log(_, page) => {
            let rows = sql.fetch(
                &format!("{NOTES} {NEWEST_FIRST} OFFSET ?"),
                &values![player, PAGE_OF_ROWS, rows_before(page)],
            )?;
            findings.notes = rows.iter().map(note).collect();
        }
        Inquiry::History(_, page) => {
            let list = "SELECT number, moment, reason FROM cumbre_snapshots WHERE player = ? ORDER BY number DESC LIMIT ? OFFSET ?";
            let rows = sql.fetch(list, &values![player, PAGE_OF_ROWS, rows_before(page)])?;
            findings.snapshots = rows.iter().map(|row| snapshot(row, Sections::new())).collect();
        }
        Inquiry::Snapshot(_, number) => {
            let one = "SELECT number, moment, reason, body FROM cumbre_snapshots WHERE player = ? AND number = ?";
            let Some(row) = sql.fetch_one(one, &values![player, number])? else { return Ok(()) };
            findings.snapshots.extend(serde_json::from_str(row.text(3)).map(|sections| snapshot(&row, sections)));
            let transfers = format!("{NOTES} AND is_transfer = 1 AND moment >= ? {NEWEST_FIRST}");
            findings.notes =
                sql.fetch(&transfers, &values![player, row.time(1), MOST_TRANSFERS])?.iter().map(note).collect();
        }
        _ => {}
    }
    Ok(())
}

/// Deletes a little of what is past its time, the oldest first.
pub fn prune(sql: &mut Sql<'_>, keep_history: Span) -> Result<(), Fault> {
    for (table, span) in [(LOG.name, keep_history), (SNAPSHOTS.name, keep_history), (RECEIPTS.name, KEEP_RECEIPTS)] {
        let oldest = format!("SELECT moment FROM {table} WHERE moment < ? ORDER BY moment LIMIT ?");
        let limit = sql.now()? - span;
        if let Some(last) = sql.fetch(&oldest, &values![limit, MOST_PRUNED])?.last() {
            sql.execute(&format!("DELETE FROM {table} WHERE moment <= ?"), &values![last.time(0)])?;
        }
    }
    Ok(())
}
