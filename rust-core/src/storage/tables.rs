//! The tables that hold players' data.

/// `columns` start with those of the primary key.
pub struct Table {
    pub name: &'static str,
    pub columns: &'static [&'static str],
    key_length: usize,
}

impl Table {
    pub fn key(&self) -> &'static [&'static str] {
        &self.columns[..self.key_length]
    }

    pub fn values(&self) -> &'static [&'static str] {
        &self.columns[self.key_length..]
    }
}

const fn table(name: &'static str, columns: &'static [&'static str], key_length: usize) -> Table {
    Table { name, columns, key_length }
}

/// Without `owner` and `revision`, which mean something only while a lease lasts.
pub const PLAYERS: Table = table("cumbre_players", &["id", "name", "name_key", "last_joined", "generation"], 1);
pub const SECTIONS: Table = table("cumbre_sections", &["player", "section", "body"], 2);
pub const SCORES: Table = table("cumbre_scores", &["player", "board", "score"], 2);
pub const INBOX: Table = table("cumbre_inbox", &["id", "recipient", "posted", "body"], 1);
pub const RECEIPTS: Table = table("cumbre_receipts", &["id", "moment"], 1);
pub const LOG: Table =
    table("cumbre_log", &["player", "generation", "revision", "line", "moment", "is_transfer", "body"], 4);
pub const SNAPSHOTS: Table = table("cumbre_snapshots", &["player", "number", "moment", "reason", "body"], 2);
pub const DOSSIERS: Table = table("cumbre_dossiers", &["id", "feature", "generation", "body"], 1);
pub const BULLETINS: Table = table("cumbre_bulletins", &["id", "feature", "posted", "body"], 1);

/// What a backup holds.
pub const ALL: [Table; 8] = [PLAYERS, SECTIONS, SCORES, INBOX, RECEIPTS, LOG, SNAPSHOTS, DOSSIERS];
