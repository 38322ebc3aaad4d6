//! The count of a player's rebirths, which staff set and the reset gap reads.

use crate::kernel::config::Switch;
use crate::kernel::{Feature, Level, Setup};
use crate::model::Amount;
use crate::model::hot::Topics;

const MOST_REBIRTHS: u32 = 1_000_000;

struct Rebirth;

impl Feature for Rebirth {
    type State = ();
}

pub fn install(setup: &mut Setup<'_>) {
    setup.install("rebirth", Switch::ON, |install| {
        let level = install.rules.levels.declare("rebirth", Level::up_to(MOST_REBIRTHS, message!("rebirth.level")));
        install.placeholder("rebirth", Topics::VIEW, move |_, _, reading| reading.level(level));
        install.leaderboard("rebirth", message!("rebirth.level"), None, move |_, reading| {
            Amount::whole(reading.level(level).into())
        });
        Rebirth
    });
}
