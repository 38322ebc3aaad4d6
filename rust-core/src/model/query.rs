use serde::{Deserialize, Serialize};

use super::{PlayerId, Sender};

/// A question whose answer the caller waits for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    /// Loads a connecting player's profile, and blocks until that has ended or five seconds have passed. Not for a
    /// server thread. Answered by [`Answer::Nothing`]; a player who joins without it is paused until the load ends.
    Login { player: PlayerId, name: String },
    /// The words that could finish `line`, which is written as in [`super::Event::Command`].
    Complete { sender: Sender, line: String },
    /// Looks up a name such as `balance_money`, in any letter case. [`Answer::Nothing`] if there is none.
    Placeholder { name: String },
    /// The value of `%rel_cumbre_<name>%`. [`Answer::Nothing`] if there is none.
    Relation { name: String, from: PlayerId, to: PlayerId },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Nothing,
    Words {
        words: Vec<String>,
    },
    /// `id` renders it, and stays valid while the engine runs. A rendered value holds until one of `topics` is stale.
    /// If `markup` is set the value is [`super::Markup`], which the host turns into `§` codes.
    Placeholder {
        id: i32,
        topics: i32,
        markup: bool,
    },
    Text {
        text: String,
    },
}
