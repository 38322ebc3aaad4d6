use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// The index that stands for the name of a `K`: a stat, a currency, a level or a block. It is never saved.
pub struct Id<K>(u32, PhantomData<fn() -> K>);

impl<K> Id<K> {
    pub fn new(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

// Derives would demand each trait of `K` too.
impl<K> Copy for Id<K> {}
impl<K> Eq for Id<K> {}

impl<K> Clone for Id<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> PartialEq for Id<K> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<K> fmt::Debug for Id<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A player's UUID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId {
    high: u64,
    low: u64,
}

impl PlayerId {
    /// The profile of the whole network, which holds what every server shares.
    pub const EVERYONE: Self = Self { high: 0, low: 0 };

    pub fn of_halves(high: i64, low: i64) -> Self {
        Self { high: high as u64, low: low as u64 }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Uuid::try_parse(text).ok().map(Self::from)
    }
}

impl From<Uuid> for PlayerId {
    fn from(uuid: Uuid) -> Self {
        let (high, low) = uuid.as_u64_pair();
        Self { high, low }
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Uuid::from_u64_pair(self.high, self.low).fmt(f)
    }
}

/// Where a player's data sits in the engine. The generation tells them from whoever sits there later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub i32);

impl Seat {
    /// A mob, a piston, or a player whom the engine has not seated.
    pub const NOBODY: Self = Self(0);
    const INDEX_BITS: u32 = 20;
    const LAST_GENERATION: i32 = i32::MAX >> Self::INDEX_BITS;

    pub fn first(index: usize) -> Self {
        Self(1 << Self::INDEX_BITS | index as i32)
    }

    /// The same place, for its next occupant.
    pub fn next(self) -> Self {
        let generation = (self.0 >> Self::INDEX_BITS) % Self::LAST_GENERATION + 1;
        Self(generation << Self::INDEX_BITS | self.index() as i32)
    }

    pub fn index(self) -> usize {
        (self.0 & ((1 << Self::INDEX_BITS) - 1)) as usize
    }
}

/// The number that the host gave to a loaded world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WorldId(pub i32);

/// Pairs a request with its answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticket(pub u64);

impl Ticket {
    /// Counts on, and returns a ticket that this counter never gave before.
    pub fn issue(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

/// Who typed a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sender {
    Console,
    Player { id: PlayerId },
}

/// An `f64` as its bits, since BCS has no floats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Real(u64);

impl Real {
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl From<f64> for Real {
    fn from(value: f64) -> Self {
        Self(value.to_bits())
    }
}
