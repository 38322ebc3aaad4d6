//! An import: a letter for each row, posted a few at a time so that saves and logins go on.

mod cell;
mod rows;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use uuid::Uuid;

use self::rows::Row;
use super::connection::Fault;
use super::{Storage, database};
use crate::model::{Findings, IMPORTED, Import, Letter, Mail, Reply, Sheet, Ticket, name_key};

/// In bytes.
const LARGEST_SHEET: u64 = 32 << 20;
const LETTERS_AT_A_TIME: usize = 50;
const ROWS_SHOWN: usize = 3;
const PROBLEMS_SHOWN: usize = 10;

pub struct Importing {
    ticket: Ticket,
    import: Import,
    rows: std::vec::IntoIter<Row>,
    sheet: Sheet,
}

fn read(folder: &Path, name: &str) -> Result<Vec<u8>, String> {
    let is_a_sheet = [".csv", ".tsv", ".txt"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    if !is_a_sheet || name.contains(['/', '\\', ':']) {
        return Err("name a file in Cumbre's folder that was saved as CSV, such as players.csv".into());
    }
    let mut bytes = Vec::new();
    match File::open(folder.join(name)).and_then(|file| file.take(LARGEST_SHEET + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 <= LARGEST_SHEET => Ok(bytes),
        Ok(_) => Err(format!("the file is larger than the limit of {} MiB; split it", LARGEST_SHEET >> 20)),
        Err(error) => Err(format!("{name} cannot be read from Cumbre's folder: {error}")),
    }
}

impl Importing {
    /// The same values for the same player have the same id, so a second run sets nobody back.
    fn letter(&self, row: Row) -> Letter {
        let line = format!("{IMPORTED} {} {}", row.who, row.values);
        let name = format!("{} {}", self.import.season, name_key(&line));
        let id = format!("import:{}", Uuid::new_v3(&Uuid::nil(), name.as_bytes()).simple());
        Letter { id, to: row.who, by: self.import.by.clone(), mail: Mail::Grant { line } }
    }
}

impl Storage {
    /// `None` if the answer comes once every letter is posted.
    pub(super) fn start_import(&mut self, ticket: Ticket, import: Import) -> Result<Option<Findings>, Fault> {
        if self.importing.is_some() {
            return Err("another import is under way".into());
        }
        let bytes = read(&database(&mut self.database)?.site.folder, &import.file);
        let rows = bytes.map_err(|cause| vec![cause]).and_then(|bytes| rows::parse(&bytes, &import.fields));
        let sheet = match rows {
            Ok((rows, left_out)) => {
                let sample = rows.iter().take(ROWS_SHOWN).map(|row| format!("{}: {}", row.who, row.values)).collect();
                let sheet = Sheet { players: rows.len(), sample, left_out, ..Sheet::default() };
                if import.is_for_real {
                    self.importing = Some(Importing { ticket, import, rows: rows.into_iter(), sheet });
                    return Ok(None);
                }
                sheet
            }
            Err(problems) => Sheet {
                problem_count: problems.len(),
                problems: problems.into_iter().take(PROBLEMS_SHOWN).collect(),
                ..Sheet::default()
            },
        };
        Ok(Some(Findings { sheet: sheet.into(), ..Findings::default() }))
    }

    /// A fault ends it, and the same command then goes on where it stopped.
    pub(super) fn continue_import(&mut self) {
        let Some(mut importing) = self.importing.take() else { return };
        let rows: Vec<_> = importing.rows.by_ref().take(LETTERS_AT_A_TIME).collect();
        let letters: Vec<_> = rows.into_iter().map(|row| importing.letter(row)).collect();
        let posted = self.unless_failing(|storage| {
            database(&mut storage.database)?.transact(|sql| {
                letters
                    .iter()
                    .try_fold(0, |new, letter| Ok(new + usize::from(storage.postmark.post_once(sql, letter)?)))
            })
        });
        match posted {
            Ok(new) if !letters.is_empty() => {
                importing.sheet.posted += new;
                self.replies.extend(letters.into_iter().map(|letter| Reply::MailWaits { who: letter.to }));
                self.importing = Some(importing);
            }
            ended => {
                let result = ended.map(|_| Findings { sheet: importing.sheet.into(), ..Findings::default() });
                self.replies.push(Reply::Found { ticket: importing.ticket, result });
            }
        }
    }
}
