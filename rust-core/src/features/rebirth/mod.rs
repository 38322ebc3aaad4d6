//! Starting the pickaxe over, for a lasting factor on `sell`.

mod rite;

use crate::kernel::config::Switch;
use crate::kernel::{Feature, Level, Setup};
use crate::model::hot::Topics;

const MOST_REBIRTHS: u32 = 1_000_000;

/// The count is there without a mine too, since the reset gap reads it and a network's other servers show it.
struct Count;

impl Feature for Count {
    type State = ();
}

/// Comes after the pickaxe, which declares its level.
pub fn install(setup: &mut Setup<'_>) {
    let level = setup.rules.levels.declare("rebirth", Level::up_to(MOST_REBIRTHS, message!("rebirth.level")));
    setup.install("rebirth", Switch::ON, |install| {
        install.placeholder("rebirth", Topics::VIEW, move |_, _, reading| reading.level(level));
        install.level_leaderboard("rebirth", message!("rebirth.level"), level);
        Count
    });
    setup.feature("rebirth-rite", "rebirth.yml", |install, settings| rite::Rite::read(settings, level, install));
}
