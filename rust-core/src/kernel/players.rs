use std::collections::{BTreeMap, HashMap};
use std::ops::{Index, IndexMut};

use super::text::Text;
use super::{
    Contribution, Debts, Haul, LentLevels, Levels, Mask, PermissionSets, Record, Season, Session, Wallet, Watched,
};
use crate::model::hot::Topics;
use crate::model::{Amount, Circumstances, Factor, PlayerId, Seat, Timestamp, Who, name_key};
use crate::stats::StatId;

/// Someone who is online, or whose profile is held for a login or a command.
// In this order, so that a hot call reads the first two cache lines only, which are fetched as a pair.
#[repr(C, align(128))]
pub struct Player {
    pub seat: Seat,
    pub standing: Standing,
    /// Whether there is a `session`.
    pub is_online: bool,
    /// The stats must be rebuilt before they are read.
    pub outdated: bool,
    /// The features that are off in the player's world.
    pub muted: Mask,
    pub changes: Changes,
    pub haul: Haul,
    pub wallet: Wallet,
    /// What mining has earned since the action bar last said so.
    pub takings: Wallet,
    /// The result of each stat, by id.
    pub results: Vec<f64>,
    pub levels: Watched<Levels>,
    pub lent_levels: LentLevels,
    pub contributions: Vec<Contribution>,
    /// When the first of the contributions ends.
    pub expiry: Option<Timestamp>,
    pub id: PlayerId,
    pub name: String,
    pub session: Option<Session>,
    pub season: Season,
    pub debts: Watched<Debts>,
    /// As the host last reported it.
    pub outside_balance: Amount,
    pub record: Record,
    /// A login keeps the seat until then, since no quit follows one that is refused.
    pub held_until: Timestamp,
    /// Features' questions about them that the host has yet to answer. These keep the seat too.
    pub questions_open: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Loading,
    /// Another server has not let go of the profile yet.
    Elsewhere,
    /// The profile could not be loaded. Cumbre is paused for the player, and writes nothing of theirs.
    Failed,
    Ready,
}

#[derive(Clone, Copy, Default)]
pub struct Changes {
    /// The features whose state may differ from what is stored.
    pub features: Mask,
    pub topics: Topics,
    /// The event at hand has taken this player's turn.
    pub touched: bool,
    pub save_is_due: bool,
    /// They have mail to be read, or debts to be sent.
    pub needs_attention: bool,
}

impl Player {
    pub fn is_ready(&self) -> bool {
        self.standing == Standing::Ready
    }

    /// An offline player has no permission.
    pub fn has(&self, node: &str) -> bool {
        self.session.as_ref().is_some_and(|session| session.has(node))
    }

    pub fn stat(&self, stat: StatId) -> f64 {
        self.results[stat.index()]
    }

    pub fn multiplier(&self, stat: StatId) -> Factor {
        Factor::new(self.stat(stat))
    }

    pub fn shown_name(&self) -> Text {
        Text::literal(&self.name)
    }

    /// The name, or the UUID where the name could be read as a selector or as several words.
    pub fn command_word(&self) -> String {
        let is_plain = self.name.chars().all(|c| c.is_alphanumeric() || "_.-*".contains(c));
        if is_plain && self.name.contains(char::is_alphanumeric) { self.name.clone() } else { self.id.to_string() }
    }
}

#[derive(Default)]
pub struct Players {
    seats: Vec<Option<Player>>,
    vacant: Vec<Seat>,
    by_id: HashMap<PlayerId, Seat>,
    online: BTreeMap<String, Seat>,
    permissions: PermissionSets,
}

impl Players {
    /// The seat that the player has, or a new one.
    pub fn seat(&mut self, id: PlayerId, name: &str) -> Seat {
        let seat = self.find(id).unwrap_or_else(|| self.seat_apart(id, name));
        self.by_id.insert(id, seat);
        seat
    }

    /// A seat that nobody finds by its player.
    pub fn seat_apart(&mut self, id: PlayerId, name: &str) -> Seat {
        let seat = self.vacant.pop().unwrap_or_else(|| {
            self.seats.push(None);
            Seat::first(self.seats.len() - 1)
        });
        self.seats[seat.index()] = Some(Player {
            seat,
            standing: Standing::Failed,
            is_online: false,
            outdated: false,
            muted: Mask::default(),
            changes: Changes::default(),
            haul: Haul::default(),
            results: Vec::new(),
            wallet: Wallet::default(),
            takings: Wallet::default(),
            levels: Watched::default(),
            lent_levels: Vec::new(),
            contributions: Vec::new(),
            expiry: None,
            id,
            name: name.into(),
            session: None,
            season: Season::default(),
            debts: Watched::default(),
            outside_balance: Amount::ZERO,
            record: Record::default(),
            held_until: Timestamp::default(),
            questions_open: 0,
        });
        seat
    }

    pub fn vacate(&mut self, seat: Seat) {
        let id = self[seat].id;
        if self.find(id) == Some(seat) {
            self.by_id.remove(&id);
        }
        self.seats[seat.index()] = None;
        self.vacant.push(seat.next());
    }

    pub fn connect(&mut self, seat: Seat, name: &str, circumstances: Circumstances, patient_until: Timestamp) {
        self.disconnect(seat);
        self.online.insert(name_key(name), seat);
        (self[seat].name, self[seat].is_online) = (name.into(), true);
        self[seat].session = Some(Session::new(self.permissions.adopt(circumstances), patient_until));
    }

    /// Says whether the player is now in another world. `None` if they are offline.
    pub fn note_circumstances(&mut self, seat: Seat, circumstances: Circumstances) -> Option<bool> {
        let session = self.seats[seat.index()].as_mut()?.session.as_mut()?;
        let before = std::mem::replace(&mut session.circumstances, self.permissions.adopt(circumstances));
        let has_travelled = before.world != session.circumstances.world;
        session.mine.take_if(|_| has_travelled);
        self.permissions.release(before);
        Some(has_travelled)
    }

    pub fn disconnect(&mut self, seat: Seat) {
        self[seat].is_online = false;
        self[seat].session.take().into_iter().for_each(|session| self.permissions.release(session.circumstances));
        let key = name_key(&self[seat].name);
        if self.online.get(&key) == Some(&seat) {
            self.online.remove(&key);
        }
    }

    /// `None` for a seat whose occupant has changed.
    pub fn get(&self, seat: Seat) -> Option<&Player> {
        self.seats.get(seat.index())?.as_ref().filter(|player| player.seat == seat)
    }

    pub fn find(&self, id: PlayerId) -> Option<Seat> {
        self.by_id.get(&id).copied()
    }

    pub fn find_online(&self, who: &Who) -> Option<Seat> {
        match who {
            Who::Id(id) => self.find(*id).filter(|seat| self[*seat].session.is_some()),
            Who::Name(name) => self.online.get(&name_key(name)).copied(),
        }
    }

    /// Those online whose names start so, in any letter case and in alphabetical order.
    pub fn named_like(&self, begun: &str) -> impl Iterator<Item = &Player> {
        let key = name_key(begun);
        self.online
            .range(key.clone()..)
            .take_while(move |(name, _)| name.starts_with(&key))
            .map(|(_, seat)| &self[*seat])
    }

    pub fn all(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().flatten()
    }

    pub fn first_from(&self, index: usize) -> Option<&Player> {
        self.seats.iter().skip(index).flatten().next()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.seats.iter_mut().flatten()
    }

    pub fn online(&self) -> impl Iterator<Item = &Player> {
        self.all().filter(|player| player.session.is_some())
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        self.seats[seat.index()].as_ref().expect("an occupied seat")
    }
}

impl IndexMut<Seat> for Players {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        self.seats[seat.index()].as_mut().expect("an occupied seat")
    }
}
