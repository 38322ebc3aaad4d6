//! What staff, web shops and vote plugins give to players.

mod bonuses;
mod grants;

use crate::kernel::Setup;
use crate::kernel::config::Switch;

pub fn install(setup: &mut Setup<'_>) {
    setup.install("grants", Switch::ON, grants::Grants::read);
    setup.install("staff-bonuses", Switch::ON, bonuses::Bonuses::read);
}
