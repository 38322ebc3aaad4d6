//! What other plugins read of the current dragon.

use super::Pets;
use super::dragon::{Dragon, Trait};
use crate::kernel::Installer;
use crate::kernel::text::{Text, inert};
use crate::model::hot::Topics;

pub fn declare(install: &mut Installer<'_, '_, Pets>) {
    placeholder(install, "level", "0", |pets, dragon| pets.growth.level(dragon).to_string());
    placeholder(install, "exp", "0", |_, dragon| dragon.exp.to_string());
    placeholder(install, "points", "0", |_, dragon| dragon.points.to_string());
    placeholder(install, "lives", "0", |_, dragon| dragon.lives.to_string());
    placeholder(install, "ar", "0", |pets, dragon| pets.armor_rating(dragon).to_string());
    placeholder(install, "health", "0", |pets, dragon| pets.breed.health(dragon).ceil().to_string());
    placeholder(install, "ability", "", |pets, dragon| {
        pets.ability(dragon).map(|it| it.key.clone()).unwrap_or_default()
    });
    placeholder(install, "name", "", |_, dragon| dragon.name.as_deref().map(inert).unwrap_or_default());
    for which in Trait::ALL {
        placeholder(install, which.key(), "0", move |pets, dragon| pets.breed.value(dragon, which).to_string());
    }
    install.styled_placeholder("pet_stage", |pets, roost, _| {
        roost.current().map_or(Text::lines([]), |dragon| pets.growth.stage(dragon).shown_name())
    });
}

/// `without` is for a player who has no dragon.
fn placeholder(
    install: &mut Installer<'_, '_, Pets>,
    name: &str,
    without: &'static str,
    value: impl Fn(&Pets, &Dragon) -> String + Send + Sync + 'static,
) {
    install.placeholder(format!("pet_{name}"), Topics::STATE, move |pets, roost, _| {
        roost.current().map_or(without.into(), |dragon| value(pets, dragon))
    });
}
