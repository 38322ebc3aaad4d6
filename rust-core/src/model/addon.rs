//! What other plugins add to the game, and what they may stop.

use serde::{Deserialize, Serialize};

use super::{Cuboid, PlayerId, Real, WorldId};

/// Something that an addon has until it is retracted. Nothing of it is stored, but for the levels that players buy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Extension {
    /// With a `base` it is a flat stat. One that exists already is left as it is. `name` is written as in a config.
    Stat { key: String, name: String, base: Option<Real> },
    /// Bought like the owner's, and each firing is an [`super::Effect::EnchantFired`]. An entry of `enchants.yml` with
    /// this key takes the place of these settings. Costs are decimal text.
    Enchant {
        key: String,
        name: String,
        icon: String,
        max_level: u32,
        currency: String,
        first_cost: String,
        cost_step: String,
        first_chance: Real,
        chance_step: Real,
    },
}

/// All that one of an addon's sources gives, in place of what it gave before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offering {
    pub addon: String,
    /// What `/stats` shows, as plain text.
    pub source: String,
    /// `None` for everyone. A player's ends when they leave.
    pub to: Option<PlayerId>,
    pub gifts: Vec<Gift>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gift {
    pub stat: String,
    pub term: Term,
    /// 0.05 is +5%, or an own factor of 1.05.
    pub value: Real,
}

/// Where in the formula a value goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Term {
    Bonus,
    General,
    Arsenal,
    Own,
}

/// What a player is about to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    RankUp {
        from: u32,
        to: u32,
    },
    Prestige {
        to: u32,
    },
    Rebirth {
        to: u32,
    },
    /// Auto-sell offers a second's mining at a time. What is not sold goes to the backpack. `worth` is decimal text.
    Sale {
        goods: Vec<Goods>,
        worth: String,
    },
    /// The blocks that are removed are in `area`.
    AreaBreak {
        enchant: String,
        world: WorldId,
        area: Cuboid,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goods {
    pub item: String,
    pub count: u64,
}

/// The kinds of [`Intent`] that some addon listens to. The engine asks about no others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vigil {
    pub rank_up: bool,
    pub prestige: bool,
    pub rebirth: bool,
    pub sale: bool,
    pub area_break: bool,
}
