//! How an item is tied to the player who earned it. The soulbind feature enforces it.

use serde::{Deserialize, Serialize};

use super::{Player, Rules, Season};
use crate::model::Bond;
use crate::model::hot::ANY_PRESTIGE;

/// Room for the highest prestige that a config can have.
const PRESTIGE_BITS: u32 = 20;

/// `bind:` in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Binding {
    None,
    Player,
    Prestige,
}

/// A bond, without its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tie {
    Player,
    Prestige(u32),
}

impl Tie {
    /// An item stores a bond's prestige and its season in one number.
    fn stored(self, season: Season) -> i32 {
        match self {
            Self::Player => ANY_PRESTIGE - i32::from(season.0),
            Self::Prestige(at) => i32::from(season.0) << PRESTIGE_BITS | at as i32,
        }
    }

    pub fn of(stored: i32) -> (Self, Season) {
        match stored {
            ..=ANY_PRESTIGE => (Self::Player, Season((ANY_PRESTIGE - stored) as u16)),
            _ => (Self::Prestige(stored as u32 % (1 << PRESTIGE_BITS)), Season((stored >> PRESTIGE_BITS) as u16)),
        }
    }
}

impl Rules {
    /// `None` while soulbind is off. It goes by the stored prestige, so that a lower limit in the config, or a config
    /// that cannot be read, takes nobody's gear.
    pub fn tie(&self, owner: &Player, binding: Binding) -> Option<Tie> {
        let prestige = self.binding_level?;
        match binding {
            Binding::None => None,
            Binding::Player => Some(Tie::Player),
            Binding::Prestige => Some(Tie::Prestige(owner.levels.get(prestige))),
        }
    }

    pub fn draw_bond(&self, owner: &Player, tie: Tie) -> Bond {
        let lore = match tie {
            Tie::Player => message!("soulbind.lasting-lore", player = owner.shown_name()),
            Tie::Prestige(at) => message!("soulbind.lore", player = owner.shown_name(), prestige = at),
        };
        let lore = self.voice(Some(owner)).lines(&lore).into_iter().next().unwrap_or_default();
        Bond { owner: owner.id, prestige: tie.stored(owner.season), lore }
    }
}
