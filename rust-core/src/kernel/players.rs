use std::collections::{BTreeMap, HashMap};
use std::ops::{Index, IndexMut};

use super::text::Text;
use super::{Contribution, Levels, Mask, OpenMenu, Wallet};
use crate::model::hot::Topics;
use crate::model::{Circumstances, Effect, Factor, PlayerId, Seat, Sections, Ticket, Timestamp, Who, name_key};
use crate::stats::StatId;

/// Someone who is online, or whose profile is held for a login or a command.
// In this order, so that a hot call reads the first cache lines only.
#[repr(C, align(64))]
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
    /// The result of each stat, by id.
    pub results: Vec<f64>,
    pub wallet: Wallet,
    pub levels: Levels,
    pub contributions: Vec<Contribution>,
    /// When the first of the contributions ends.
    pub expiry: Option<Timestamp>,
    pub id: PlayerId,
    pub name: String,
    pub session: Option<Session>,
    /// The profile as it was last loaded or written.
    pub stored: Sections,
    /// When they joined, until that is written.
    pub visit: Option<Timestamp>,
    /// A login keeps the seat until then, since no quit follows one that is refused.
    pub held_until: Timestamp,
    /// The release whose answer frees the seat.
    pub leaving: Option<Ticket>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Loading,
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
}

pub struct Session {
    pub circumstances: Circumstances,
    pub menu: Option<OpenMenu>,
    /// The last [`Effect::Body`] that was sent.
    pub body: Option<Effect>,
}

impl Player {
    pub fn is_ready(&self) -> bool {
        self.standing == Standing::Ready
    }

    /// An offline player has no permission.
    pub fn has(&self, node: &str) -> bool {
        self.session.as_ref().is_some_and(|session| session.circumstances.permissions.iter().any(|held| held == node))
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
}

impl Players {
    /// The seat that the player has, or a new one.
    pub fn seat(&mut self, id: PlayerId, name: &str) -> Seat {
        if let Some(seat) = self.find(id) {
            return seat;
        }
        let seat = self.vacant.pop().unwrap_or_else(|| {
            self.seats.push(None);
            Seat::first(self.seats.len() - 1)
        });
        self.by_id.insert(id, seat);
        self.seats[seat.index()] = Some(Player {
            seat,
            standing: Standing::Failed,
            is_online: false,
            outdated: false,
            muted: Mask::default(),
            changes: Changes::default(),
            results: Vec::new(),
            wallet: Wallet::default(),
            levels: Levels::default(),
            contributions: Vec::new(),
            expiry: None,
            id,
            name: name.into(),
            session: None,
            stored: Sections::new(),
            visit: None,
            held_until: Timestamp::default(),
            leaving: None,
        });
        seat
    }

    pub fn vacate(&mut self, seat: Seat) {
        self.by_id.remove(&self[seat].id.clone());
        self.seats[seat.index()] = None;
        self.vacant.push(seat.next());
    }

    pub fn connect(&mut self, seat: Seat, name: &str, circumstances: Circumstances) {
        self.disconnect(seat);
        self.online.insert(name_key(name), seat);
        (self[seat].name, self[seat].is_online) = (name.into(), true);
        self[seat].session = Some(Session { circumstances, menu: None, body: None });
    }

    pub fn disconnect(&mut self, seat: Seat) {
        (self[seat].session, self[seat].is_online) = (None, false);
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

    pub fn all(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().flatten()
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
