//! An alliance as its dossier holds it.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use crate::kernel::Rules;
use crate::kernel::text::Text;
use crate::model::{Amount, PlayerId, Timestamp, Who};

pub type AllianceId = NonZeroU64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Alliance {
    pub name: String,
    pub tag: String,
    pub founded: Timestamp,
    /// In the order of their joining. Exactly one is the leader.
    pub members: Vec<Member>,
    pub invitations: Vec<Invitation>,
    /// By currency.
    pub treasury: BTreeMap<String, Amount>,
    pub skills: BTreeMap<String, u32>,
    pub faction: Option<Allegiance>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub person: Person,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Member,
    Officer,
    Leader,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Invitation {
    pub guest: PlayerId,
    pub until: Timestamp,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Allegiance {
    pub faction: String,
    pub since: Timestamp,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sum {
    pub currency: String,
    pub amount: Amount,
}

impl Alliance {
    pub fn shown_name(&self) -> Text {
        Text::literal(&self.name)
    }

    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.person.id == player)
    }

    /// A name that two members have had belongs to the one who joined last.
    pub fn named(&self, who: &Who) -> Option<&Member> {
        self.members.iter().rev().find(|member| who.is(member.person.id, &member.person.name))
    }

    pub fn invites(&self, player: PlayerId, now: Timestamp) -> bool {
        self.invitations.iter().any(|invitation| invitation.guest == player && invitation.until > now)
    }

    pub fn funds(&self, currency: &str) -> Amount {
        self.treasury.get(currency).copied().unwrap_or_default()
    }

    pub fn skill(&self, key: &str) -> u32 {
        self.skills.get(key).copied().unwrap_or_default()
    }

    /// What alliances are ranked by: the levels of all its skills.
    pub fn level(&self) -> u64 {
        self.skills.values().map(|level| u64::from(*level)).sum()
    }
}

impl Person {
    pub fn shown(&self) -> Text {
        Text::literal(&self.name)
    }
}

impl Role {
    pub fn word(self) -> &'static str {
        match self {
            Self::Member => "member",
            Self::Officer => "officer",
            Self::Leader => "leader",
        }
    }

    pub fn shown(self) -> Text {
        match self {
            Self::Member => message!("alliances.member"),
            Self::Officer => message!("alliances.officer"),
            Self::Leader => message!("alliances.leader"),
        }
    }
}

impl Sum {
    pub fn shown(&self, rules: &Rules) -> Text {
        match rules.currencies.find(&self.currency) {
            Some(currency) => rules.currencies[currency].show(self.amount),
            None => Text::Joined(" ", vec![self.amount.into(), Text::literal(&self.currency)]),
        }
    }
}
