//! A spreadsheet of players, as the engine asks storage to read it.

use super::Author;

/// The grant that sets one player's values. It is in letters that wait, so it never changes.
pub const IMPORTED: &str = "imported";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// In the plugin's folder.
    pub file: String,
    /// What a column can be.
    pub fields: Vec<Field>,
    /// Otherwise the file is only checked.
    pub is_for_real: bool,
    /// A row is imported once in a season.
    pub season: u32,
    pub by: Author,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub kind: FieldKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldKind {
    Balance,
    OutsideMoney,
    /// Each step of the level that it is `raised_by` adds so much to the highest.
    Level {
        first: u32,
        highest: u32,
        raised_by: Option<(String, u32)>,
    },
}

/// What was in the file. With any problem, nothing is imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub players: usize,
    /// The rest were imported before, with the same values.
    pub posted: usize,
    /// The first few rows, as they were understood.
    pub sample: Vec<String>,
    /// The headings of the columns that are no field.
    pub left_out: Vec<String>,
    /// The first few.
    pub problems: Vec<String>,
    pub problem_count: usize,
}
