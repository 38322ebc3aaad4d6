//! The integers that hot calls take and return.

macro_rules! shared_with_java {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$doc])* pub const $name: i32 = $value;)*
        pub const CONSTANTS: &[(&str, i32)] = &[$((stringify!($name), $name)),*];
    };
}

shared_with_java! {
    /// The seat of a mob, a piston, or a player who has had no view yet.
    NOBODY = super::Seat::NOBODY.0;
    /// A block that is not among the declared ones.
    OTHER_BLOCK = -1;

    /// In a result: the host cancels the event.
    DENIED = 1;
    /// In a result: the engine pays for this block, so the server drops neither items nor experience.
    NO_DROPS = 2;
    /// In a result: effects wait to be drained.
    EFFECTS_WAIT = 4;
    /// In a result: the item leaves the player, and falls to the ground.
    FALLS = 8;
    /// A result shifted right by this gives the caller's stale topics.
    TOPICS_SHIFT = 8;

    /// In a break's flags: the player is in creative mode.
    CREATIVE = 1;
    /// In a break's flags: the event ended up cancelled.
    CANCELLED = 2;
    /// In a break's flags: the item in the main hand has the [`super::PICKAXE_TAG`].
    WITH_PICKAXE = 4;

    /// The prestige of a bond that survives one.
    ANY_PRESTIGE = -1;
    /// A way with a bound item: to wear it, hold it, or do anything with it in hand.
    WIELD = 0;
    /// A way with a bound item: to pick it up, or to repair, rename or upgrade it into an item with the same bond.
    HANDLE = 1;
    /// A way with a bound item: to turn it into something without the bond, as a recipe, a furnace or placing it does.
    DISSOLVE = 2;

    /// A kind of hit: a direct blow.
    MELEE = 0;
    /// A kind of hit: something that the attacker shot or threw.
    PROJECTILE = 1;
    /// A kind of hit: the arc of a sword blow that was aimed at someone else.
    SWEEP = 2;
    /// A kind of hit: anything else that the attacker set off, such as an explosion.
    INDIRECT = 3;
    /// A kind of hit: what the attacker's thorns or spikes give back.
    THORNS = 4;

    /// A velocity lasts, and clients hear of a mob's place only this often.
    TICKS_BETWEEN_STEERINGS = 3;
    /// A steering call has a row of this many numbers for each pet that is in the world. The host fills the first part.
    FLIGHT_LENGTH = 18;
    /// In a row: the owner's seat.
    FLIGHT_SEAT = 0;
    /// In a row: x, y and z of the owner's feet.
    FLIGHT_OWNER = 1;
    /// In a row: the owner's yaw and pitch.
    FLIGHT_OWNER_LOOK = 4;
    /// In a row: x, y and z of the pet's feet.
    FLIGHT_PET = 6;
    /// In a row: half the width of the pet's quarry, or -1 if it has none that is alive and in its world.
    FLIGHT_QUARRY_RADIUS = 9;
    /// In a row: x, y and z of the quarry's middle.
    FLIGHT_QUARRY = 10;
    /// In a row, from the engine: x, y and z, in blocks for each tick.
    FLIGHT_VELOCITY = 13;
    /// In a row, from the engine: which way the pet faces, in the game's degrees.
    FLIGHT_YAW = 16;
    /// In a row, from the engine: its orders, as flags.
    FLIGHT_ORDERS = 17;
    /// An order: the host teleports the pet to its owner.
    REJOIN = 1;
    /// An order: the pet has no quarry any more.
    GIVE_UP = 2;

    /// Among a placeholder's topics: it changes with the time, so the host keeps no value of it.
    CLOCK = 8;
}

/// What a hit returns in place of damage when the victim dodges.
pub const DODGED: f64 = -1.0;
/// The same for a blow between allies. Unlike a dodge, it starts no invulnerability.
pub const SPARED: f64 = -2.0;

/// What a placeholder's value depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topics(pub i32);

impl Topics {
    /// Stats, levels, language and settings: whatever brings a new view.
    pub const VIEW: Self = Self(1);
    pub const BALANCES: Self = Self(2);
    /// A feature's own state.
    pub const STATE: Self = Self(4);
    pub const CLOCK: Self = Self(CLOCK);

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Identifies the definitions of the boundary. Java refuses a library whose fingerprint is not its own.
pub const FINGERPRINT: i64 = match i64::from_str_radix(env!("CUMBRE_PROTOCOL"), 10) {
    Ok(fingerprint) => fingerprint,
    Err(_) => panic!("build.rs sets a number"),
};
