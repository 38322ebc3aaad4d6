//! The spells that a dragon casts on its owner.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dragon::{Dragon, Traits};
use super::{Pets, Roost};
use crate::kernel::config::{At, Entries, Name};
use crate::kernel::text::Text;
use crate::kernel::{Bracket, Contribution, Gains, Installer, Source, Turn};
use crate::model::{Effect, Factor, Fraction, Portion, Span, Timestamp};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SpellSettings {
    every: At<Span>,
    last: Span,
    per_point: Traits<Fraction>,
    heal: Factor,
    bless: Entries<Name, Fraction>,
    protection: Entries<Name, Fraction>,
    magic_reflection: Portion,
}

pub struct Spells {
    pub every: Span,
    last: Span,
    per_point: Traits<Fraction>,
    heal: Factor,
    /// Bless and Protection.
    blessings: [(Arc<Text>, Gains); 2],
    reflection: Fraction,
}

/// The spells that are on the owner.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Casting {
    power: Fraction,
    until: Timestamp,
}

impl Spells {
    pub fn read(settings: SpellSettings, install: &mut Installer<'_, '_, Pets>) -> Self {
        let SpellSettings { every, last, per_point, heal, bless, protection, magic_reflection } = settings;
        install.reader.limit(&every.origin, *every, Span::seconds(1)..);
        let blessings = [(message!("pets.bless"), bless), (message!("pets.protection"), protection)];
        let blessings = blessings.map(|(name, stats)| (Arc::new(name), Gains::read(stats, Bracket::Bonus, install)));
        Self { every: *every, last, per_point, heal, blessings, reflection: magic_reflection.get() }
    }

    pub fn contribute(&self, Casting { power, until }: Casting, to: &mut Vec<Contribution>) {
        let gains = self.blessings.iter().flat_map(|(name, gains)| gains.times(power.0, Source::new(name, 0)));
        to.extend(gains.map(|contribution| Contribution { until: Some(until), ..contribution }));
    }

    /// The share of magic damage that goes back.
    pub fn reflection(&self, casting: Casting) -> Fraction {
        Fraction((self.reflection.0 * casting.power.0).min(1.0))
    }
}

impl Roost {
    pub(super) fn casting(&self, now: Timestamp) -> Option<Casting> {
        self.casting.filter(|casting| casting.until > now && self.flyer.is_some())
    }
}

impl Pets {
    pub(super) fn spell_power(&self, dragon: &Dragon) -> Factor {
        self.breed.factor(dragon, &self.spells.per_point)
    }

    /// For a dragon that is out: casts if it is time, and comes back for the next time.
    pub(super) fn cast(&self, roost: &mut Roost, turn: &mut Turn<'_>) {
        let (spells, now, Some(dragon)) = (&self.spells, turn.now(), roost.current_mut()) else { return };
        let Some(ability) = self.ability(dragon).filter(|ability| ability.casts_spells) else { return };
        if dragon.casts_at > now {
            return turn.wake_at(dragon.casts_at);
        }
        dragon.casts_at = now + spells.every;
        turn.wake_at(dragon.casts_at);
        let (power, name) = (self.spell_power(dragon), self.name_of(dragon));
        let time = spells.last.scale(power).min(spells.every);
        roost.casting = Some(Casting { power: Fraction(power.get()), until: now + time });
        turn.effect(|player| Effect::Heal { player, health: (spells.heal * power).get().into() });
        turn.effect(|player| Effect::Flourish { player, at_pet: false, flourish: ability.show().clone() });
        turn.action_bar(&message!("pets.cast", name = name, time = time));
        turn.restat();
    }
}
