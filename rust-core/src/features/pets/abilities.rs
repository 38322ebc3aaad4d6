//! What a potion lets a dragon do: something with its blows, armor, or spells for its owner.

use serde::Deserialize;

use super::Pets;
use super::dragon::Dragon;
use super::spells::Spells;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{FlourishSettings, Installer};
use crate::model::{Affliction, Decimal, Factor, Flourish, Fraction, Portion, Span, Strike};

const TICK: Span = Span::millis(50);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct AbilitySettings {
    name: Option<At<Written>>,
    icon: Option<At<Name>>,
    chance: Option<Portion>,
    damage: Option<Factor>,
    #[serde(default)]
    effects: Entries<Name, u32>,
    effects_last: Option<Span>,
    burns_for: Option<Span>,
    #[serde(default)]
    ar: u32,
    #[serde(default)]
    casts_spells: bool,
    show: Option<FlourishSettings>,
}

pub struct Ability {
    pub key: String,
    pub name: Text,
    pub icon: String,
    chance: Fraction,
    /// What a blow gains when the chance comes up.
    extra: Strike,
    pub ar: u32,
    pub casts_spells: bool,
}

fn ticks(span: Span) -> u32 {
    span.in_units_of(TICK).ceil() as u32
}

impl Ability {
    pub fn read(key: &At<Key>, settings: AbilitySettings, install: &mut Installer<'_, '_, Pets>) -> Self {
        let AbilitySettings { chance, damage, effects, effects_last, burns_for, .. } = settings;
        if chance.is_none() && (damage.is_some() || burns_for.is_some() || !effects.0.is_empty()) {
            install.reader.refuse(&key.origin, "`chance` is missing");
        }
        if effects_last.is_none() && !effects.0.is_empty() {
            install.reader.refuse(&key.origin, "`effects-last` is missing");
        }
        let affliction = |(name, level): (At<Name>, u32)| {
            let level = install.strength_of(&name, level);
            Affliction { effect: install.potion_effect(&name), level, ticks: effects_last.map_or(0, ticks) }
        };
        let extra = Strike {
            afflictions: effects.into_iter().map(affliction).collect(),
            damage: damage.map_or(0.0, Factor::get).into(),
            fire_ticks: burns_for.map_or(0, ticks),
            flourish: settings.show.map(|show| show.read(install)).unwrap_or_default(),
        };
        Self {
            key: key.0.clone(),
            name: install.name(settings.name, key),
            icon: settings.icon.map_or("dragon_breath".into(), |icon| install.item(&icon)),
            chance: chance.map(Portion::get).unwrap_or_default(),
            ar: settings.ar,
            casts_spells: settings.casts_spells,
            extra,
        }
    }

    pub fn show(&self) -> &Flourish {
        &self.extra.flourish
    }

    /// What it does, in the numbers that the file gives.
    pub fn described(&self, spells: &Spells) -> Text {
        let (extra, damage) = (&self.extra, self.extra.damage.get());
        let damage = (damage > 0.0).then(|| message!("pets.adds-damage", damage = Decimal(damage)));
        let effects = extra.afflictions.iter().map(|affliction| Text::game_name(&affliction.effect));
        let adds = Text::listed(
            damage.into_iter().chain(effects).chain((extra.fire_ticks > 0).then(|| message!("pets.adds-fire"))),
        );
        Text::lines(
            [
                (self.chance.0 > 0.0)
                    .then(|| message!("pets.on-hit", chance = Text::figure(self.chance.percent()), adds = adds)),
                (self.ar > 0).then(|| message!("pets.adds-ar", ar = self.ar)),
                self.casts_spells.then(|| message!("pets.casts", time = spells.every)),
            ]
            .into_iter()
            .flatten(),
        )
    }
}

impl Pets {
    /// `None` too while the file has no such ability.
    pub(super) fn ability(&self, dragon: &Dragon) -> Option<&Ability> {
        self.abilities.iter().find(|ability| dragon.ability.as_ref() == Some(&ability.key))
    }

    pub(super) fn armor_rating(&self, dragon: &Dragon) -> u32 {
        dragon.ar.saturating_add(self.ability(dragon).map_or(0, |ability| ability.ar))
    }

    pub(super) fn strike(&self, dragon: &Dragon, dice: &mut fastrand::Rng) -> Strike {
        let extra =
            self.ability(dragon).filter(|ability| dice.f64() < ability.chance.0).map(|ability| ability.extra.clone());
        let extra = extra.unwrap_or_else(|| Strike { flourish: self.blow.clone(), ..Strike::default() });
        Strike { damage: (self.breed.damage(dragon) + extra.damage.get()).min(f64::from(f32::MAX)).into(), ..extra }
    }
}
