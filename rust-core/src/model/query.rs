use serde::{Deserialize, Serialize};

use super::{Bond, Creature, Extension, Offering, PlayerId, Real, Sender};

/// What a placeholder of two players is looked up with. No name that PlaceholderAPI passes on has a `%`.
pub const RELATION_PREFIX: &str = "%rel_";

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
    /// Every name that [`Self::Placeholder`] finds for one player. Answered by [`Answer::Words`].
    PlaceholderNames,
    /// Another plugin uses Cumbre's `money`. `account` is a UUID or a name. Answered at once, by [`Answer::Funds`].
    Money { account: String, operation: Operation },
    /// An amount of `money` as players read it, without colours. Answered by [`Answer::Text`].
    FormatMoney { amount: Real },
    /// The name of `money`. Answered by [`Answer::Text`].
    MoneyName,
    /// The bond that an addon puts on an item. [`Answer::Nothing`] if soulbind is off or the profile is not loaded.
    Bond { player: PlayerId, survives_prestige: bool },
    /// A creature has hurt, or been hurt by, a player whose pet is in the world, or has struck that pet. It is not the
    /// pet's quarry yet, nor a pet or an NPC. With [`Answer::Attack`] it becomes the quarry.
    Provoked { owner: PlayerId, by: Creature },
    /// Magic is about to hurt a player whose pet is in the world: a potion, poison, wither, dragon's breath, a sonic
    /// boom, fangs or a guardian's beam. [`Answer::Nothing`], or [`Answer::Reflected`].
    Hexed { owner: PlayerId, damage: Real },
    /// Reads the config that is in force again, on the calling thread, with this added. Its effects wait to be drained,
    /// a [`super::Effect::Declare`] among them. [`Answer::Nothing`], or an [`Answer::Refusal`].
    Extend { addon: String, extension: Extension },
    /// Takes away every extension and offering of an addon.
    Retract { addon: String },
    /// [`Answer::Nothing`], or an [`Answer::Refusal`].
    Offer { offering: Offering },
    /// An addon reads or moves a balance of a player whose profile is on this server. A deposit also reaches one who
    /// is not. Answered by [`Answer::Funds`].
    Balance { player: PlayerId, currency: String, operation: Operation },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Operation {
    Balance,
    Deposit { amount: Real },
    Withdraw { amount: Real },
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
        /// It is the same for everyone, needs no player, and holds until [`super::Effect::SharedStale`].
        shared: bool,
    },
    /// The balance after the operation, and why it was refused if it was.
    Funds {
        balance: Real,
        refusal: Option<String>,
    },
    Text {
        text: String,
    },
    Bond {
        bond: Bond,
    },
    Attack,
    /// The player takes `kept`. Whoever cast it, if anyone did, takes `returned` as they would a pet's [`super::Strike`].
    Reflected {
        kept: Real,
        returned: Real,
    },
    /// Nothing has changed. `cause` is for the addon's author.
    Refusal {
        cause: String,
    },
}
