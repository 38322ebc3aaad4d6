//! What the engine and storage say to each other.

use smol_str::SmolStr;

use super::{
    Amount, Import, Letter, Note, PlayerId, Profile, Scores, Sections, Sheet, Snapshot, Ticket, Timestamp, Who,
};

/// One server's turn at owning a profile. Each turn has a higher number than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease {
    pub player: PlayerId,
    pub generation: u64,
}

/// What changed in one profile, written whole or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// Counts from 1 within a lease. With the lease, it is the id that makes a retry harmless.
    pub number: u64,
    /// An empty section is deleted.
    pub sections: Sections,
    pub scores: Scores,
    pub deeds: Vec<Deed>,
    /// To be answered by [`Reply::Written`].
    pub is_awaited: bool,
    /// Gives the lease up.
    pub is_last: bool,
}

/// Something that is committed together with a profile's sections.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Post(Letter),
    /// The letter of this id has been applied, and leaves the inbox.
    Consume(String),
    /// A letter was applied without being posted. If this commit fails, it is posted after all.
    Shortcut(Letter),
    Log(Note),
    Keep(Snapshot),
    /// Writes a dossier. Only the shared profile may.
    File(Paper),
    /// Removes the dossiers of all features but these.
    Unfile {
        except: Vec<String>,
    },
    /// Sends a bulletin.
    Publish(Paper),
}

/// JSON that one feature reads on every server. A dossier is kept until one with its id replaces it, and an empty body
/// removes it. A bulletin reaches the servers that are running, and is then forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paper {
    pub id: String,
    pub feature: String,
    pub body: SmolStr,
}

/// Work for the storage thread, which answers in the order in which it was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Takes a profile's lease. A player who is `joining` under a name gets a profile if they have none.
    Claim {
        ticket: Ticket,
        who: Who,
        joining: Option<String>,
    },
    Write {
        lease: Lease,
        revision: Revision,
    },
    /// If the database cannot be reached, a letter that `may_wait` is kept in a local file until it can.
    Post {
        ticket: Ticket,
        letter: Letter,
        may_wait: bool,
    },
    Inquire {
        ticket: Ticket,
        inquiry: Inquiry,
    },
    /// The leaderboards to keep the engine told of.
    Watch {
        boards: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Claimed {
        ticket: Ticket,
        result: Result<Claim, String>,
    },
    Written {
        lease: Lease,
        number: u64,
    },
    /// Another server has taken the profile. What was not written by then never will be.
    LeaseLost {
        lease: Lease,
    },
    Posted {
        ticket: Ticket,
        result: Result<Posting, String>,
    },
    /// Each is handed over once in a lease.
    Mail {
        lease: Lease,
        letters: Vec<Letter>,
    },
    /// A letter has been posted to a profile that nobody may be holding.
    MailWaits {
        who: Who,
    },
    Found {
        ticket: Ticket,
        result: Result<Findings, String>,
    },
    /// The sections of [`PlayerId::EVERYONE`] have changed.
    Shared {
        sections: Sections,
    },
    /// Each comes once after a start, and again whenever it has changed.
    Dossier(Paper),
    Bulletin(Paper),
    /// The top of a watched leaderboard has changed.
    Leaders {
        board: String,
        leaders: Vec<Leader>,
    },
    /// Storage began to fail for this reason, or works. `place` says which database it is.
    Health {
        place: String,
        fault: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    Taken(Box<Tenure>),
    /// This server has the lease already. These letters are new.
    Held {
        lease: Lease,
        letters: Vec<Letter>,
    },
    /// Another server has it.
    Elsewhere,
    Unknown,
}

/// All that comes with a new lease.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tenure {
    pub lease: Lease,
    pub profile: Profile,
    pub scores: Scores,
    pub letters: Vec<Letter>,
    /// The number and time of the newest snapshot.
    pub last_snapshot: (u32, Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posting {
    Posted,
    /// A letter with this id was posted before.
    Repeated,
    KeptLocally,
}

/// Something that a command has to know from storage, or have it do. Pages count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inquiry {
    /// As it was last written. It takes no lease.
    Profile(Who),
    Log(Who, u32),
    /// Snapshots without their sections.
    History(Who, u32),
    /// One snapshot, and the transfers since.
    Snapshot(Who, u32),
    Leaders(String, u32),
    /// This many from the top of a leaderboard.
    Richest(String, u32),
    /// The letters that nobody has applied yet.
    Inbox(u32),
    /// Deletes the letter of this id.
    Cancel(String),
    Backup,
    Import(Box<Import>),
}

/// How many rows a page of findings has.
pub const PAGE_OF_ROWS: u32 = 10;

/// The answer to an [`Inquiry`], of which each fills the parts that it names. Lists have the newest or highest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// For an inquiry about a player, unless they are unknown.
    pub profile: Option<Profile>,
    pub notes: Vec<Note>,
    pub snapshots: Vec<Snapshot>,
    pub leaders: Vec<Leader>,
    pub letters: Vec<Letter>,
    /// The backup's path in the plugin's folder.
    pub file: String,
    pub sheet: Box<Sheet>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leader {
    pub id: PlayerId,
    pub name: String,
    pub score: Amount,
}
