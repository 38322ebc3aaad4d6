//! Seasons. A reset is one record in the shared profile, and each profile catches up with it when it is next loaded.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smol_str::SmolStr;

use super::{LEVELS, OWED, WALLET, read_section, section_of};
use crate::model::Sections;

/// The section that says which season a profile is in. It is in no snapshot, so that a restore is not reset again.
pub const SEASON: &str = "season";

/// By how many resets came before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Season(pub u16);

impl Season {
    /// The last for which a bond has room.
    pub const LAST: Self = Self(2000);

    /// As people count them.
    pub fn number(self) -> u32 {
        u32::from(self.0) + 1
    }

    pub fn of(sections: &Sections) -> serde_json::Result<Self> {
        read_section(sections.get(SEASON).map(SmolStr::as_str))
    }
}

/// What one reset leaves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub sections: Vec<String>,
    pub currencies: Vec<String>,
    /// Each a [`family_of`] levels.
    pub levels: Vec<String>,
    pub boards: Vec<String>,
}

/// A feature that has something of players', by the name that `season.keep` knows.
#[derive(Clone)]
pub struct Keepable {
    pub name: &'static str,
    pub feature: usize,
    pub section: &'static str,
    pub levels: Vec<String>,
}

/// `attribute:` for `attribute:merchant`, and `rank` for itself.
pub fn family_of(level: &str) -> &str {
    level.split_inclusive(':').next().unwrap_or(level)
}

/// Every reset so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seasons {
    pub resets: Vec<Kept>,
}

impl Kept {
    fn leaves(&self, name: &str, section: SmolStr) -> Option<SmolStr> {
        let only = |is_kept: &dyn Fn(&str) -> bool| {
            let mut entries: Map<String, Value> = serde_json::from_str(&section).ok()?;
            entries.retain(|key, _| is_kept(key));
            (!entries.is_empty()).then(|| section_of(&entries))
        };
        match name {
            WALLET => only(&|currency| self.currencies.iter().any(|kept| kept == currency)),
            LEVELS => only(&|level| self.levels.iter().any(|kept| kept == family_of(level))),
            OWED => Some(section),
            _ => self.sections.iter().any(|kept| kept == name).then_some(section),
        }
    }
}

impl Seasons {
    pub fn current(&self) -> Season {
        Season(self.resets.len() as u16)
    }

    /// What is left of a profile after the resets that it has missed. Its debts are left as they are.
    pub fn carry_over(&self, mut sections: Sections) -> Sections {
        let season = Season::of(&sections).unwrap_or_default();
        for kept in self.resets.iter().skip(season.0.into()) {
            let left = sections.into_iter().filter_map(|(name, body)| Some((name.clone(), kept.leaves(&name, body)?)));
            sections = left.collect();
        }
        sections.insert(SEASON.into(), section_of(&season.max(self.current())));
        sections
    }

    /// The name under which a leaderboard of that season is stored. A reset starts a new one, and the old is its archive.
    pub fn board_in<'a>(&self, season: Season, board: &'a str) -> Cow<'a, str> {
        let mut resets = self.resets.iter().take(season.0.into());
        match resets.rposition(|kept| kept.boards.iter().all(|own| own != board)) {
            Some(reset) => format!("{board}@{}", reset + 2).into(),
            None => board.into(),
        }
    }

    pub fn board<'a>(&self, board: &'a str) -> Cow<'a, str> {
        self.board_in(self.current(), board)
    }
}
