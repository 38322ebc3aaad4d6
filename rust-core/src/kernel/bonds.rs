//! How an item is tied to the player who earned it. The soulbind feature enforces it.

use serde::{Deserialize, Serialize};

use super::{Player, Rules};
use crate::model::Bond;
use crate::model::hot::ANY_PRESTIGE;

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
    pub fn of(prestige: i32) -> Self {
        if prestige == ANY_PRESTIGE { Self::Player } else { Self::Prestige(prestige as u32) }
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
        let (prestige, lore) = match tie {
            Tie::Player => (ANY_PRESTIGE, message!("soulbind.lasting-lore", player = owner.shown_name())),
            Tie::Prestige(at) => (at as i32, message!("soulbind.lore", player = owner.shown_name(), prestige = at)),
        };
        let lore = self.voice(Some(owner)).lines(&lore).into_iter().next().unwrap_or_default();
        Bond { owner: owner.id, prestige, lore }
    }
}
