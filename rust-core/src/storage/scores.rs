//! Leaderboards. A score is stored as digits of one length, so that an index orders even the largest exactly.

use super::connection::Fault;
use super::database::Sql;
use super::value::Row;
use crate::model::{Amount, Leader, PAGE_OF_ROWS, PlayerId, Scores};

fn score(row: &Row) -> Amount {
    Amount::from_sortable(row.text(1)).unwrap_or_default()
}

pub fn of(sql: &mut Sql<'_>, player: PlayerId) -> Result<Scores, Fault> {
    let rows = sql.fetch("SELECT board, score FROM cumbre_scores WHERE player = ?", &values![player])?;
    Ok(rows.iter().map(|row| (row.text(0).into(), score(row))).collect())
}

pub fn leaders(sql: &mut Sql<'_>, board: &str, page: u32) -> Result<Vec<Leader>, Fault> {
    top(sql, board, PAGE_OF_ROWS, super::inquiries::rows_before(page))
}

pub fn top(sql: &mut Sql<'_>, board: &str, count: u32, skipped: u64) -> Result<Vec<Leader>, Fault> {
    const PAGE: &str = "SELECT p.name, s.score, p.id FROM \
        (SELECT player, score FROM cumbre_scores WHERE board = ? ORDER BY score DESC, player DESC LIMIT ? OFFSET ?) s \
        JOIN cumbre_players p ON p.id = s.player ORDER BY s.score DESC, s.player DESC";
    let rows = sql.fetch(PAGE, &values![board, count, skipped])?;
    Ok(rows
        .iter()
        .filter_map(|row| Some(Leader { id: row.player(2)?, name: row.text(0).into(), score: score(row) }))
        .collect())
}
