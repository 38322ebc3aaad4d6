use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{Amount, PlayerId, Timestamp};

/// A profile's parts by name, each as JSON. Names are inline, and a copy shares the parts.
pub type Sections = BTreeMap<SmolStr, SmolStr>;

/// A player's place on each leaderboard. Zero is no place.
pub type Scores = BTreeMap<SmolStr, Amount>;

/// In characters.
pub const LONGEST_NAME: usize = 64;

/// A player as a command names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Id(PlayerId),
    Name(String),
}

impl Who {
    /// `None` for what could be nobody's name.
    pub fn parse(word: &str) -> Option<Self> {
        let is_name = word.chars().count() <= LONGEST_NAME
            && word.contains(char::is_alphanumeric)
            && !word.starts_with(['@', '%', '$', '{', '<'])
            && !word.contains(char::is_control);
        match PlayerId::parse(word) {
            Some(id) => (id != PlayerId::EVERYONE).then_some(Self::Id(id)),
            None => is_name.then(|| Self::Name(word.into())),
        }
    }

    pub fn is(&self, id: PlayerId, name: &str) -> bool {
        match self {
            Self::Id(wanted) => *wanted == id,
            Self::Name(wanted) => name_key(wanted) == name_key(name),
        }
    }
}

impl fmt::Display for Mail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grant { line } => f.write_str(line),
            Self::Credit { currency, amount } => write!(f, "credit {amount} {currency}"),
            Self::Replacement { reason, .. } => f.write_str(reason),
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(PlayerId::EVERYONE) => f.write_str(EVERYONE),
            Self::Id(id) => id.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// How commands name [`PlayerId::EVERYONE`].
pub const EVERYONE: &str = "*";

/// What two spellings of one player's name have in common.
pub fn name_key(name: &str) -> String {
    name.to_lowercase()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    pub sections: Sections,
}

/// A change to a profile that may be anywhere, or may not exist yet. Whichever server has the profile applies it, once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// A second letter with the same id is not posted.
    pub id: String,
    pub to: Who,
    pub by: Author,
    pub mail: Mail,
}

/// Who sent a letter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Author {
    #[default]
    Console,
    /// By name.
    Player(String),
    /// A command with `--id`.
    Order(String),
    Voucher,
    Plugin,
}

impl fmt::Display for Author {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Console => f.write_str("the console"),
            Self::Player(name) => f.write_str(name),
            Self::Order(order) => write!(f, "order {order}"),
            Self::Voucher => f.write_str("a voucher"),
            Self::Plugin => f.write_str("another plugin"),
        }
    }
}

impl Letter {
    /// Whether its id comes from an order or a serial, and not from chance.
    pub fn may_recur(&self) -> bool {
        self.id.contains(':')
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mail {
    /// A staff command, as it follows `/cumbre`.
    Grant { line: String },
    /// Money that has already left someone else.
    Credit { currency: String, amount: Amount },
    /// Takes the place of the whole profile.
    Replacement { reason: String, sections: Sections },
}

/// The reason of the one [`Mail::Replacement`] that also empties the bank.
pub const WIPE: &str = "wipe";

/// A line of a player's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub at: Timestamp,
    /// Whether money went between two profiles, which a restore does not undo at the other end.
    pub is_transfer: bool,
    pub text: String,
}

/// A profile as it was. Numbers count up for each player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub number: u32,
    pub at: Timestamp,
    pub reason: String,
    pub sections: Sections,
}
