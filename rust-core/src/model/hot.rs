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

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Identifies the definitions of the boundary. Java refuses a library whose fingerprint is not its own.
pub const FINGERPRINT: i64 = match i64::from_str_radix(env!("CUMBRE_PROTOCOL"), 10) {
    Ok(fingerprint) => fingerprint,
    Err(_) => panic!("build.rs sets a number"),
};
