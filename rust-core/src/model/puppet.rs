use serde::{Deserialize, Serialize};

use super::{Markup, PlayerId, Real, Ticket};

/// What a puppet is, and how it behaves. None burns in daylight, turns into another mob, changes a block, uses a portal,
/// picks anything up or drops anything, or can be led, ridden, renamed, tamed or traded with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// Cannot be hurt or moved. A click of either button is [`super::Event::PuppetUsed`].
    Npc { mob: String, name: Markup },
    /// Fights as its kind does, and each of its attacks deals `damage` before stats and armor. Within `reach` blocks of
    /// it players see its name and health on a bar. It is put back when it is that far from its place. Its death removes
    /// the puppet.
    Boss { mob: String, name: Markup, health: Real, damage: Real, scale: Real, reach: Real },
    /// Fills the block whose lowest corner is the puppet's place, for one player. A click of either button by them is
    /// [`super::Event::PuppetUsed`].
    Block { block: String, viewer: PlayerId },
}

/// A mob whose wounds and death are reported as a boss's, and never as [`super::Event::Killed`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Foe {
    Puppet {
        puppet: Ticket,
    },
    /// `boss` is that of its [`super::Mark`], and `entity` is its UUID.
    Marked {
        boss: String,
        entity: String,
    },
}
