//! A profile's ties to storage.

use std::collections::VecDeque;

use serde::Serialize;

use super::text::Text;
use super::{ItemTag, Outcome, SEASON, Scene, Turn, section_of};
use crate::model::{
    Amount, Author, Deed, Findings, Inquiry, Intent, Lease, Letter, Mail, Note, Paper, PlayerId, Scores, Sections,
    Snapshot, Timestamp, Who,
};

pub const WALLET: &str = "wallet";
pub const LEVELS: &str = "levels";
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
    /// A dossier has been filed, so what the engine knows of them is out of date. Letters wait for the next lease.
    pub has_filed: bool,
}

impl Record {
    pub fn log(&mut self, at: Timestamp, is_transfer: bool, text: &str) {
        self.deeds.push(Deed::Log(Note { at, is_transfer, text: text.replace(char::is_control, " ") }));
    }

    /// Keeps the profile as it was before the event at hand.
    pub fn keep_snapshot(&mut self, at: Timestamp, reason: &str) {
        self.last_snapshot = (self.last_snapshot.0 + 1, at);
        let (number, mut sections) = (self.last_snapshot.0, self.stored.clone());
        sections.retain(|name, _| name != OWED && name != SEASON);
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
    /// With the prefix that was searched for.
    pub carried: Option<(String, Vec<ItemTag>)>,
    /// What addons have let happen.
    pub consent: Option<Intent>,
    /// Who sent the command, or the letter that holds it.
    pub author: Author,
}

pub enum Want {
    Inquiry(Inquiry),
    Withdrawal(Amount),
    Consent(Intent),
    Search(String),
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

    pub fn log(&mut self, text: &str) {
        let now = self.now();
        self.player_mut().record.log(now, false, text);
    }

    /// Posts a letter in the same commit as the rest of this turn.
    pub fn post(&mut self, to: Who, mail: Mail) {
        let player = self.player();
        let by = if player.id == PlayerId::EVERYONE { Author::Plugin } else { Author::Player(player.name.clone()) };
        let letter = Letter { id: self.server.letter_id(), to, by, mail };
        self.player_mut().record.deeds.push(Deed::Post(letter));
    }

    /// Writes or removes one of a feature's dossiers, in the turn of the shared profile. It comes to
    /// [`super::Feature::read_dossier`] on every server once it is committed, on this one too.
    pub fn file(&mut self, feature: &str, id: String, dossier: Option<&impl Serialize>) {
        assert_eq!(self.player().id, PlayerId::EVERYONE, "its lease orders the changes to dossiers");
        let (body, record) = (dossier.map(section_of).unwrap_or_default(), &mut self.player_mut().record);
        record.deeds.push(Deed::File(Paper { id, feature: feature.into(), body }));
        record.has_filed = true;
    }

    /// The same for all dossiers, but for those of these features.
    pub fn remove_dossiers_but(&mut self, features: Vec<String>) {
        let record = &mut self.player_mut().record;
        record.deeds.push(Deed::Unfile { except: features });
        record.has_filed = true;
    }

    /// It comes to [`super::Feature::read_bulletin`] on every server, once this turn is committed.
    pub fn circulate(&mut self, feature: &str, bulletin: &impl Serialize) {
        let paper = Paper { id: self.server.letter_id(), feature: feature.into(), body: section_of(bulletin) };
        self.player_mut().record.deeds.push(Deed::Publish(paper));
    }
}
