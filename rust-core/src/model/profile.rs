use std::collections::BTreeMap;
use std::fmt;

use super::{PlayerId, Ticket, Timestamp};

/// A profile's parts by name, each as JSON.
pub type Sections = BTreeMap<String, String>;

/// A player as a command names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Id(PlayerId),
    Name(String),
}

impl Who {
    pub fn is(&self, id: PlayerId, name: &str) -> bool {
        match self {
            Self::Id(wanted) => *wanted == id,
            Self::Name(wanted) => name_key(wanted) == name_key(name),
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => id.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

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

/// What changed in one profile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// The player joined under this name, at this time.
    pub visit: Option<(String, Timestamp)>,
    pub sections: Sections,
}

/// Work for the storage thread, which answers in the order in which it was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Load {
        ticket: Ticket,
        who: Who,
    },
    /// Written whole or not at all.
    Write {
        revisions: Vec<(PlayerId, Revision)>,
    },
    /// Answered once no earlier load can still bring an older copy of this profile.
    Release {
        ticket: Ticket,
        player: PlayerId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Found, new or failed.
    Loaded {
        ticket: Ticket,
        result: Result<Option<Profile>, String>,
    },
    Released {
        ticket: Ticket,
        player: PlayerId,
    },
    /// Writing began to fail for this reason, or works again.
    Health {
        fault: Option<String>,
    },
}
