//! Which bosses drop eggs and potions.

use serde::Deserialize;

use super::Pets;
use super::items::{EGG, POTION};
use crate::kernel::config::{At, Name};
use crate::kernel::text::Text;
use crate::kernel::{Installer, Rules, Turn};
use crate::model::{Fraction, Portion};

#[derive(Deserialize)]
pub struct DropSettings {
    boss: At<Name>,
    chance: Portion,
}

pub struct BossDrop {
    boss: String,
    chance: Fraction,
}

impl BossDrop {
    pub fn read(settings: DropSettings, install: &mut Installer<'_, '_, Pets>) -> Self {
        Self { boss: install.boss(&settings.boss), chance: settings.chance.get() }
    }

    fn comes_from(&self, boss: &str, turn: &mut Turn<'_>) -> bool {
        self.boss == boss && turn.server.dice.f64() < self.chance.0
    }

    fn dungeon(&self, rules: &Rules) -> Text {
        rules
            .levels
            .find(&format!("dungeon:{}", self.boss))
            .map_or(Text::literal(&self.boss), |wins| rules.levels[wins].name.clone())
    }
}

impl Pets {
    pub(super) fn egg_source(&self, rules: &Rules) -> Text {
        message!("pets.egg-source", dungeon = self.egg_drop.dungeon(rules))
    }

    pub(super) fn potion_source(&self, rules: &Rules) -> Text {
        message!("pets.potion-source", dungeon = self.potion_drop.dungeon(rules))
    }

    pub(super) fn no_egg(&self, rules: &Rules) -> Text {
        Text::lines([message!("pets.no-egg"), self.egg_source(rules)])
    }

    pub(super) fn drop_loot(&self, boss: &str, turn: &mut Turn<'_>) {
        let egg = self.egg_drop.comes_from(boss, turn).then(|| EGG.to_string());
        let potion =
            self.potion_drop.comes_from(boss, turn).then(|| turn.server.dice.choice(&self.abilities)).flatten();
        for key in egg.into_iter().chain(potion.map(|ability| format!("{POTION}{}", ability.key))) {
            turn.give(&key, 1, None);
            turn.say(message!("pets.found", item = turn.rules.pile_name(&key, 1)));
        }
    }
}
