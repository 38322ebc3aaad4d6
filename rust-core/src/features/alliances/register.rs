//! This server's copy of every alliance. It changes only when storage says that one has.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use foldhash::HashMap;

use uuid::Uuid;

use super::alliance::{Alliance, AllianceId};
use super::names::folded;
use crate::model::{PlayerId, Timestamp};

#[derive(Default)]
pub struct Register {
    all: HashMap<AllianceId, Alliance>,
    by_member: HashMap<PlayerId, AllianceId>,
    /// Names and tags together, so that a word is never one alliance's name and another's tag.
    by_word: HashMap<String, AllianceId>,
    by_guest: BTreeSet<(PlayerId, AllianceId)>,
    ranking: BTreeSet<(Reverse<u64>, Timestamp, AllianceId)>,
}

pub type Entry<'a> = (AllianceId, &'a Alliance);

impl Register {
    pub fn get(&self, id: AllianceId) -> Option<Entry<'_>> {
        Some((id, self.all.get(&id)?))
    }

    pub fn of(&self, player: PlayerId) -> Option<Entry<'_>> {
        self.get(*self.by_member.get(&player)?)
    }

    /// By its name or its tag.
    pub fn called(&self, word: &str) -> Option<Entry<'_>> {
        self.get(*self.by_word.get(&folded(word))?)
    }

    pub fn inviting(&self, guest: PlayerId, now: Timestamp) -> impl Iterator<Item = Entry<'_>> {
        let hosts = self.by_guest.range((guest, AllianceId::MIN)..=(guest, AllianceId::MAX));
        hosts.filter_map(|(_, id)| self.get(*id)).filter(move |(_, alliance)| alliance.invites(guest, now))
    }

    /// The id for a player's new alliance. A disbanded one leaves an empty row, so its founder's next takes that row.
    pub fn id_for(&self, founder: PlayerId) -> AllianceId {
        let nth = |count: u64| Uuid::new_v3(&Uuid::nil(), format!("{founder} {count}").as_bytes()).as_u64_pair().0;
        let mut ids = (0..).map(nth).filter_map(AllianceId::new);
        ids.find(|id| !self.all.contains_key(id)).expect("the ids never run out")
    }

    /// The highest level first, and of equals the oldest.
    pub fn ranked(&self, skipped: usize) -> impl Iterator<Item = &Alliance> {
        self.ranking.iter().skip(skipped).map(|(.., id)| &self.all[id])
    }

    /// Returns what it replaces. Changes can come merged, so what one alliance has let go may be another's already.
    pub fn put(&mut self, id: AllianceId, alliance: Option<Alliance>) -> Option<Alliance> {
        let before = self.all.remove(&id);
        if let Some(before) = &before {
            before.members.iter().for_each(|member| release(&mut self.by_member, member.person.id, id));
            [&before.name, &before.tag].into_iter().for_each(|word| release(&mut self.by_word, folded(word), id));
            for invitation in &before.invitations {
                self.by_guest.remove(&(invitation.guest, id));
            }
            self.ranking.remove(&(Reverse(before.level()), before.founded, id));
        }
        if let Some(alliance) = alliance {
            self.by_member.extend(alliance.members.iter().map(|member| (member.person.id, id)));
            self.by_word.extend([&alliance.name, &alliance.tag].map(|word| (folded(word), id)));
            self.by_guest.extend(alliance.invitations.iter().map(|invitation| (invitation.guest, id)));
            self.ranking.insert((Reverse(alliance.level()), alliance.founded, id));
            self.all.insert(id, alliance);
        }
        before
    }
}

fn release<K: Eq + std::hash::Hash>(index: &mut HashMap<K, AllianceId>, key: K, holder: AllianceId) {
    if index.get(&key) == Some(&holder) {
        index.remove(&key);
    }
}
