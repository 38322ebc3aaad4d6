//! A profile's ties to storage.

use std::collections::VecDeque;

use super::text::Text;
use super::{Outcome, Scene, Turn};
use crate::model::{
    Amount, Author, Deed, Findings, Inquiry, Intent, Lease, Letter, Mail, Note, Scores, Sections, Snapshot, Timestamp,
    Who,
};

/// The section of a player's debts. It is in no snapshot, so that a restore cannot bring a delivery back.
pub const OWED: &str = "owed";

#[derive(Default)]
pub struct Record {
    /// `None` for a copy that is only being looked at, of which nothing is written.
    pub lease: Option<Lease>,
    /// The number of the last revision that was made under the lease.
    pub revision: u64,
    /// The profile as it was last loaded or written.
    pub stored: Sections,
    pub scores: Scores,
    /// For the next revision.
    pub deeds: Vec<Deed>,
    pub mail: VecDeque<Letter>,
    /// Letters that this config cannot apply. They stay in the inbox.
    pub shelved: Vec<Letter>,
    pub last_snapshot: (u32, Timestamp),
}

impl Record {
    pub fn log(&mut self, at: Timestamp, is_transfer: bool, text: &str) {
        self.deeds.push(Deed::Log(Note { at, is_transfer, text: text.replace(char::is_control, " ") }));
    }

    /// Keeps the profile as it was before the event at hand.
    pub fn keep_snapshot(&mut self, at: Timestamp, reason: &str) {
        self.last_snapshot = (self.last_snapshot.0 + 1, at);
        let (number, mut sections) = (self.last_snapshot.0, self.stored.clone());
        sections.remove(OWED);
        self.deeds.push(Deed::Keep(Snapshot { number, at, reason: reason.replace(char::is_control, " "), sections }));
    }
}

/// What a command needs from outside the engine. Its handler asks, refuses with no words, and is run again with the
/// answer, so its conditions are checked afresh.
#[derive(Default)]
pub struct Parley {
    pub wanted: Option<Want>,
    /// The handler is being run again.
    pub is_answered: bool,
    pub findings: Option<Findings>,
    /// What addons have let happen.
    pub consent: Option<Intent>,
    /// Who sent the command, or the letter that holds it.
    pub author: Author,
}

pub enum Want {
    Inquiry(Inquiry),
    Withdrawal(Amount),
    Consent(Intent),
    /// Needs no answer: the handler is done.
    Mail(Who, Mail),
}

impl Scene<'_> {
    pub(super) fn want<T>(&mut self, wanted: Want) -> Result<T, Text> {
        self.server.parley.wanted = Some(wanted);
        Err(Text::lines([]))
    }

    /// A handler can make one inquiry, before it changes anything.
    pub fn inquire(&mut self, inquiry: Inquiry) -> Result<Findings, Text> {
        self.server.parley.findings.take().map_or_else(|| self.want(Want::Inquiry(inquiry)), Ok)
    }

    /// Ends a command by changing a profile that may be anywhere.
    pub fn mail(&mut self, to: Who, mail: Mail) -> Outcome {
        self.want(Want::Mail(to, mail))
    }

    /// For what must not happen unless it can be committed.
    pub fn require_storage(&self) -> Outcome {
        if self.server.storage_fault.is_some() { Err(message!("storage.outage")) } else { Ok(()) }
    }
}

impl Turn<'_> {
    pub fn keep_snapshot(&mut self, reason: &str) {
        let now = self.now();
        self.player_mut().record.keep_snapshot(now, reason);
    }

    /// Posts a letter in the same commit as the rest of this turn.
    pub fn post(&mut self, to: Who, mail: Mail) {
        let letter = Letter { id: self.server.letter_id(), to, by: Author::Player(self.player().name.clone()), mail };
        self.player_mut().record.deeds.push(Deed::Post(letter));
    }
}
