//! Who may change what in an alliance. Each change is a petition, which is tried where it is made, for a quick refusal,
//! and decided by whichever server holds the shared profile, one petition after another.

use serde::{Deserialize, Serialize};

use super::alliance::{Allegiance, Alliance, AllianceId, Invitation, Member, Person, Role, Sum};
use super::names::{check_tag, tags_for};
use super::register::Register;
use crate::kernel::text::{Text, check_name};
use crate::kernel::{Outcome, Rules};
use crate::model::{PlayerId, Span, Timestamp};

/// Beyond these, a new invitation takes the place of the oldest.
const MOST_INVITATIONS: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct Petition {
    pub alliance: AllianceId,
    /// `None` for staff, who may do all that the leader may.
    pub by: Option<Person>,
    pub at: Timestamp,
    pub motion: Motion,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    Found {
        name: String,
        tag: Option<String>,
    },
    Rename {
        name: String,
        tag: Option<String>,
    },
    Invite {
        guest: Person,
        until: Timestamp,
        most_members: usize,
    },
    Accept {
        most_members: usize,
    },
    Decline,
    /// The member has a new name.
    SignIn,
    Leave,
    Kick(Person),
    /// Whoever makes another the leader becomes an officer.
    Appoint(Person, Role),
    Disband,
    /// It has left the member's wallet.
    Deposit(Sum),
    /// It is refused unless the skill is still at `from`, which is what the price was for.
    Buy {
        skill: String,
        from: u32,
        to: u32,
        price: Sum,
    },
    /// The fee and the cooldown are for a change, not for the first choice.
    Align {
        faction: String,
        fee: Sum,
        cooldown: Span,
    },
}

fn require(holds: bool, refusal: impl FnOnce() -> Text) -> Outcome {
    if holds { Ok(()) } else { Err(refusal()) }
}

impl Motion {
    /// `None` for what a player does from outside.
    fn least_role(&self) -> Option<Role> {
        match self {
            Self::Found { .. } | Self::Accept { .. } | Self::Decline => None,
            Self::SignIn | Self::Leave | Self::Deposit(_) => Some(Role::Member),
            Self::Invite { .. } | Self::Kick(_) | Self::Buy { .. } => Some(Role::Officer),
            Self::Rename { .. } | Self::Appoint(..) | Self::Disband | Self::Align { .. } => Some(Role::Leader),
        }
    }
}

impl Role {
    pub fn suffices_for(self, least: Self) -> Outcome {
        require(self >= least, || {
            if least == Self::Leader { message!("alliances.leader-only") } else { message!("alliances.officers-only") }
        })
    }
}

impl Petition {
    /// The alliance as it would be afterward, or `None` if it would be no more.
    pub fn decide(&self, register: &Register, rules: &Rules) -> Result<Option<Alliance>, Text> {
        let mut alliance = match (&self.motion, register.get(self.alliance)) {
            (_, Some((_, alliance))) => alliance.clone(),
            (Motion::Found { .. }, None) => Alliance { founded: self.at, ..Alliance::default() },
            _ => return Err(message!("alliances.gone")),
        };
        let role = self.by.as_ref().map_or(Some(Role::Leader), |by| alliance.member(by.id).map(|member| member.role));
        if let Some(least) = self.motion.least_role() {
            role.ok_or_else(|| message!("alliances.none"))?.suffices_for(least)?;
        }
        alliance.invitations.retain(|invitation| invitation.until > self.at);

        match (&self.motion, &self.by) {
            (Motion::Found { name, tag }, Some(by)) => {
                alliance.admit(by, Role::Leader, 1, register)?;
                self.christen(&mut alliance, name, tag.as_deref(), register)?;
            }
            (Motion::Rename { name, tag }, _) => {
                let tag = tag.clone().unwrap_or(alliance.tag.clone());
                self.christen(&mut alliance, name, Some(&tag), register)?;
            }
            (Motion::Invite { guest, until, most_members }, _) => {
                require(register.of(guest.id).is_none(), || message!("alliances.has-one", player = guest.shown()))?;
                require(!alliance.invites(guest.id, self.at), || {
                    message!("alliances.invited-already", player = guest.shown())
                })?;
                alliance.has_room(*most_members)?;
                alliance.invitations.drain(..alliance.invitations.len().saturating_sub(MOST_INVITATIONS - 1));
                alliance.invitations.push(Invitation { guest: guest.id, until: *until });
            }
            (Motion::Accept { most_members }, Some(by)) => {
                alliance.use_invitation(by.id, self.at)?;
                alliance.admit(by, Role::Member, *most_members, register)?;
            }
            (Motion::Decline, Some(by)) => alliance.use_invitation(by.id, self.at)?,
            (Motion::SignIn, Some(by)) => alliance.seat_of(by)?.person = by.clone(),
            (Motion::Leave, Some(by)) => {
                require(role != Some(Role::Leader), || message!("alliances.leader-stays"))?;
                alliance.members.retain(|member| member.person.id != by.id);
            }
            (Motion::Kick(person), _) => {
                require(Some(alliance.seat_of(person)?.role) < role, || {
                    message!("alliances.outranks", player = person.shown())
                })?;
                alliance.members.retain(|member| member.person.id != person.id);
            }
            (Motion::Appoint(person, office), _) => alliance.appoint(person, *office)?,
            (Motion::Disband, _) => return Ok(None),
            (Motion::Deposit(Sum { currency, amount }), _) => {
                let funds = alliance.funds(currency).plus(*amount);
                require(funds.minus(*amount) == Some(alliance.funds(currency)), || {
                    message!("alliances.treasury-full")
                })?;
                alliance.treasury.insert(currency.clone(), funds);
            }
            (Motion::Buy { skill, from, to, price }, _) => {
                require(alliance.skill(skill) == *from, || message!("alliances.bought-already"))?;
                alliance.spend(price, rules)?;
                alliance.skills.insert(skill.clone(), *to);
            }
            (Motion::Align { faction, fee, cooldown }, _) => {
                if let Some(Allegiance { faction: own, since }) = alliance.faction.clone() {
                    require(own != *faction, || message!("alliances.same-faction"))?;
                    let wait = (since + *cooldown).since(self.at);
                    require(since + *cooldown <= self.at, || message!("alliances.faction-cooldown", time = wait))?;
                    alliance.spend(fee, rules)?;
                }
                alliance.faction = Some(Allegiance { faction: faction.clone(), since: self.at });
            }
            (_, None) => return Err(message!("commands.players-only")),
        }
        Ok(Some(alliance))
    }

    fn christen(&self, alliance: &mut Alliance, name: &str, tag: Option<&str>, register: &Register) -> Outcome {
        check_name(name)?;
        tag.map_or(Ok(()), check_tag)?;
        let is_free = |word: &str| register.called(word).is_none_or(|(id, _)| id == self.alliance);
        for word in [name].into_iter().chain(tag) {
            require(is_free(word), || message!("alliances.taken", word = Text::literal(word)))?;
        }
        alliance.tag = tag.map(String::from).or_else(|| tags_for(name).find(|tag| is_free(tag))).unwrap_or_default();
        alliance.name = name.into();
        Ok(())
    }
}

impl Alliance {
    fn seat_of(&mut self, person: &Person) -> Result<&mut Member, Text> {
        let member = self.members.iter_mut().find(|member| member.person.id == person.id);
        member.ok_or_else(|| message!("alliances.not-a-member", player = person.shown()))
    }

    fn has_room(&self, most_members: usize) -> Outcome {
        require(self.members.len() < most_members, || message!("alliances.full", most = most_members))
    }

    fn admit(&mut self, person: &Person, role: Role, most_members: usize, register: &Register) -> Outcome {
        require(register.of(person.id).is_none(), || message!("alliances.leave-first"))?;
        self.has_room(most_members)?;
        self.members.push(Member { person: person.clone(), role });
        Ok(())
    }

    fn use_invitation(&mut self, guest: PlayerId, now: Timestamp) -> Outcome {
        require(self.invites(guest, now), || message!("alliances.not-invited"))?;
        self.invitations.retain(|invitation| invitation.guest != guest);
        Ok(())
    }

    fn appoint(&mut self, person: &Person, office: Role) -> Outcome {
        let held = self.seat_of(person)?.role;
        require(held != office && held != Role::Leader, || {
            message!("alliances.is-already", player = person.shown(), role = held.shown())
        })?;
        if office == Role::Leader {
            self.members.iter_mut().for_each(|member| member.role = member.role.min(Role::Officer));
        }
        self.seat_of(person)?.role = office;
        Ok(())
    }

    fn spend(&mut self, price: &Sum, rules: &Rules) -> Outcome {
        let funds = Sum { amount: self.funds(&price.currency), ..price.clone() };
        let too_poor = || message!("alliances.too-poor", price = price.shown(rules), funds = funds.shown(rules));
        self.treasury.insert(price.currency.clone(), funds.amount.minus(price.amount).ok_or_else(too_poor)?);
        Ok(())
    }
}
