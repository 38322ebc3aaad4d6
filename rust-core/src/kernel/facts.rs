//! How features hear of what happens, without knowing each other.

use super::{Blast, BlockId, Blocks, Conditions, CurrencyId, LevelId, Lot, Mask, Means, Tie};
use crate::model::{BlockPos, Creature, Fraction, PlayerId, Seat, Span, Ticket, WorldId};
use crate::stats::StatId;

/// Something that one player did.
#[derive(Clone, Debug)]
pub enum Fact {
    /// They removed blocks that pay.
    Mined {
        blocks: Blocks,
        means: Means,
    },
    /// An enchant of theirs is to remove an area.
    Blasted(Blast),
    /// An enchant of theirs is to start a booster.
    Boosted {
        stat: StatId,
        value: Fraction,
        duration: Span,
    },
    /// A machine of theirs mined these.
    Drilled {
        block: BlockId,
        count: u64,
        conditions: Conditions,
    },
    /// They took these from their robots, to be sold.
    Collected(Vec<Lot>),
    EnteredMine,
    /// An enchant of theirs has fired. It goes by its level.
    Fired {
        enchant: LevelId,
        times: u32,
    },
    AbilityKey,
    /// They have talked to the NPC of this id.
    Met(String),
    /// They are in another world.
    Travelled,
    /// Something on their pickaxe has changed.
    Refitted,
    Killed {
        mob: String,
        farmed: bool,
    },
    /// They have credit for a boss's death. They may be offline.
    BossBeaten {
        boss: String,
    },
    /// One of their levels was set, by any feature.
    Levelled(LevelId),
    Prestiged,
    Reborn,
    /// A reset took their balance, and whatever could be turned back into it goes too.
    Erased(CurrencyId),
    /// Their unsold blocks are such a thing.
    StockErased,
    /// They are online, and their profile is loaded.
    Arrived,
    /// They have gone, and their profile is about to be saved.
    Left,
}

/// Something that happened to the server as a whole.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// After a start, a reload or a panic: whatever is under way starts over, and timers are set again.
    Started,
    WorldsChanged,
    BlocksWritten(Ticket),
    /// The sender asks what is worth knowing.
    StatusAsked,
}

/// What a feature can listen to. Only listeners are called, so an event costs nothing for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Mined,
    /// Whoever listens pays for blocks, so they drop nothing.
    Sales,
    Killed,
    Presence,
    Milestones,
    /// A listener hears these even while it is off, since another server of the network may have it on.
    Resets,
    Blocks,
    Hits,
    Bonds,
    Blasts,
    Boosts,
    Visits,
    Fired,
    Keys,
    /// Whoever listens has a part in the pickaxe's look.
    Pickaxe,
    /// Breaks with the pickaxe outside any mine.
    Strays,
    Travel,
    Meetings,
    /// Whoever listens keeps the pets.
    Pets,
    /// Whoever listens lends levels.
    Lending,
    /// Marked mobs.
    Foes,
}

impl Channel {
    const COUNT: usize = Self::Foes as usize + 1;

    /// Also where the listener is off.
    pub fn is_heard_in_every_world(self) -> bool {
        matches!(self, Self::Presence | Self::Milestones | Self::Resets | Self::Sales | Self::Travel | Self::Meetings)
    }
}

/// The features that listen on each channel.
#[derive(Default)]
pub struct Listeners([Mask; Channel::COUNT]);

impl Listeners {
    pub fn on(&self, channel: Channel) -> Mask {
        self.0[channel as usize]
    }

    pub(super) fn add(&mut self, channel: Channel, feature: usize) {
        self.0[channel as usize].insert(feature);
    }
}

impl Fact {
    pub fn channel(&self) -> Channel {
        match self {
            Self::Mined { .. } => Channel::Mined,
            Self::Killed { .. } | Self::BossBeaten { .. } => Channel::Killed,
            Self::Blasted(_) => Channel::Blasts,
            Self::Boosted { .. } => Channel::Boosts,
            Self::Drilled { .. } | Self::Collected(_) => Channel::Sales,
            Self::EnteredMine => Channel::Visits,
            Self::Fired { .. } => Channel::Fired,
            Self::AbilityKey => Channel::Keys,
            Self::Met(_) => Channel::Meetings,
            Self::Travelled => Channel::Travel,
            Self::Refitted | Self::Levelled(_) | Self::Prestiged => Channel::Milestones,
            Self::Reborn | Self::Erased(_) | Self::StockErased => Channel::Resets,
            Self::Arrived | Self::Left => Channel::Presence,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BlockChange {
    /// `None` for a piston or a mob, and for a player whose profile is not loaded.
    pub by: Option<Seat>,
    pub world: WorldId,
    pub at: BlockPos,
    pub step: BlockStep,
}

#[derive(Clone, Copy, Debug)]
pub enum BlockStep {
    /// Anything but a player's break.
    Building,
    Breaking {
        block: Option<BlockId>,
    },
    Broken {
        block: Option<BlockId>,
        creative: bool,
    },
    /// The break was cancelled, by the engine or by another plugin.
    Prevented,
    /// Nothing changes: a player's feet are there.
    Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It is in no mine.
    Elsewhere,
    Untouched,
    /// A blast has paid for it, and the host has yet to remove it.
    Spent,
    /// Breaking this block is a [`Fact::Mined`].
    Pays,
    Denied,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// `None` for a mob, and for a player whose profile is not loaded.
    pub attacker: Option<Seat>,
    pub victim: Option<Seat>,
    pub blow: Blow,
}

/// Why a blow does nothing.
#[derive(Clone, Copy, Debug)]
pub enum Miss {
    Dodged,
    Spared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Melee,
    Projectile,
    Sweep,
    Indirect,
}

/// Something that happens to a pet, or to its owner while it is there.
#[derive(Clone, Debug)]
pub enum Encounter {
    Provoked(Creature),
    /// Its owner has right-clicked it, with nothing that it could be given.
    Clicked,
    Struck {
        damage: f64,
    },
    Hexed {
        damage: f64,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Reaction {
    Attacks,
    /// This much of the damage.
    Reflects(f64),
}

/// Something that is about to be done with a bound item.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    /// Their profile may not be loaded. `None` for a mob or a block.
    pub by: Option<Seat>,
    pub owner: PlayerId,
    pub tie: Tie,
    pub season: super::Season,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Wield,
    Handle,
    Dissolve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ruling {
    Allowed,
    Denied,
    Falls,
}
