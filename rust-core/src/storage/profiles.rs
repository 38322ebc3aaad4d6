//! Reading a profile, which takes no lease.

use super::connection::Fault;
use super::database::Sql;
use crate::model::{PlayerId, Profile, Sections, Who, name_key};

/// A name belongs to whoever joined under it last.
pub fn identify(sql: &mut Sql<'_>, who: &Who) -> Result<Option<(PlayerId, String)>, Fault> {
    let row = match who {
        Who::Id(id) => sql.fetch_one("SELECT id, name FROM cumbre_players WHERE id = ?", &values![*id]),
        Who::Name(name) => sql.fetch_one(
            "SELECT id, name FROM cumbre_players WHERE name_key = ? ORDER BY last_joined DESC LIMIT 1",
            &values![name_key(name)],
        ),
    };
    Ok(row?.and_then(|row| Some((row.player(0)?, row.text(1).into()))))
}

pub fn sections(sql: &mut Sql<'_>, player: PlayerId) -> Result<Sections, Fault> {
    let rows = sql.fetch("SELECT section, body FROM cumbre_sections WHERE player = ?", &values![player])?;
    Ok(rows.iter().map(|row| (row.text(0).into(), row.text(1).into())).collect())
}

pub fn read(sql: &mut Sql<'_>, who: &Who) -> Result<Option<Profile>, Fault> {
    let Some((id, name)) = identify(sql, who)? else { return Ok(None) };
    Ok(Some(Profile { id, name, sections: sections(sql, id)? }))
}
