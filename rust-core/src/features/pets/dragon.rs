//! One dragon as its owner's profile holds it, and what its numbers come to.

use serde::{Deserialize, Serialize};

use crate::kernel::text::Text;
use crate::model::{Amount, Factor, Fraction, Span, Timestamp};

/// So that DEX, which has no cap, cannot make a blow in every tick.
const QUICKEST_STRIKE: Span = Span::millis(500);
/// The armor rating at which damage is halved.
const HALVING_AR: f64 = 100.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Dragon {
    /// Among its owner's.
    pub id: u32,
    pub name: Option<String>,
    pub level: u32,
    /// The highest that it has had. Only a level past this gives points.
    pub peak: u32,
    /// Toward the next level.
    pub exp: Amount,
    pub points: u32,
    /// What points and evolutions have added to the base.
    pub gained: Traits<u32>,
    pub ar: u32,
    /// The ids of the stages whose bonus it has had.
    pub evolutions: Vec<String>,
    pub lives: u32,
    /// The health that it lacks.
    pub wounds: f64,
    pub ability: Option<String>,
    /// When it can next cast its spells.
    pub casts_at: Timestamp,
    pub is_soul: bool,
    /// Which of its owner's dragon deaths its latest was. Crosses and potions are stamped with that count.
    pub last_death: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Str,
    Dex,
    Int,
    Tactics,
    Anatomy,
    Wrestling,
    Magery,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, bound(deserialize = "T: Default + Deserialize<'de>"))]
pub struct Traits<T> {
    pub str: T,
    pub dex: T,
    pub int: T,
    pub tactics: T,
    pub anatomy: T,
    pub wrestling: T,
    pub magery: T,
}

/// What every dragon starts with, and what its traits do.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Breed {
    base: Traits<u32>,
    pub highest_skill: u32,
    damage: Scaled<Factor>,
    health: Scaled<Factor>,
    strikes_every: Scaled<Span>,
}

/// `base`, with 1 plus what each point of each trait adds as its factor.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Scaled<T> {
    base: T,
    per_point: Traits<Fraction>,
}

impl Trait {
    pub const ALL: [Self; 7] =
        [Self::Str, Self::Dex, Self::Int, Self::Tactics, Self::Anatomy, Self::Wrestling, Self::Magery];

    pub fn key(self) -> &'static str {
        ["str", "dex", "int", "tactics", "anatomy", "wrestling", "magery"][self as usize]
    }

    pub fn is_skill(self) -> bool {
        !matches!(self, Self::Str | Self::Dex | Self::Int)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Str => message!("pets.str"),
            Self::Dex => message!("pets.dex"),
            Self::Int => message!("pets.int"),
            Self::Tactics => message!("pets.tactics"),
            Self::Anatomy => message!("pets.anatomy"),
            Self::Wrestling => message!("pets.wrestling"),
            Self::Magery => message!("pets.magery"),
        }
    }

    /// A skill has a decimal.
    pub fn shown(self, value: u32) -> Text {
        if self.is_skill() { Text::figure(format!("{value}.0")) } else { value.into() }
    }
}

impl<T: Copy> Traits<T> {
    pub fn get(mut self, which: Trait) -> T {
        *self.entry(which)
    }

    pub fn entry(&mut self, which: Trait) -> &mut T {
        match which {
            Trait::Str => &mut self.str,
            Trait::Dex => &mut self.dex,
            Trait::Int => &mut self.int,
            Trait::Tactics => &mut self.tactics,
            Trait::Anatomy => &mut self.anatomy,
            Trait::Wrestling => &mut self.wrestling,
            Trait::Magery => &mut self.magery,
        }
    }
}

impl Breed {
    pub fn value(&self, dragon: &Dragon, which: Trait) -> u32 {
        let value = self.base.get(which).saturating_add(dragon.gained.get(which));
        if which.is_skill() { value.min(self.highest_skill) } else { value }
    }

    pub fn factor(&self, dragon: &Dragon, per_point: &Traits<Fraction>) -> Factor {
        Factor::plus(Fraction(
            Trait::ALL.iter().map(|&which| per_point.get(which).0 * f64::from(self.value(dragon, which))).sum(),
        ))
    }

    pub fn damage(&self, dragon: &Dragon) -> f64 {
        (self.damage.base * self.factor(dragon, &self.damage.per_point)).get()
    }

    pub fn most_health(&self, dragon: &Dragon) -> f64 {
        (self.health.base * self.factor(dragon, &self.health.per_point)).get().max(1.0)
    }

    /// A living dragon has some, even if the owner has since made dragons frailer.
    pub fn health(&self, dragon: &Dragon) -> f64 {
        if dragon.is_soul { 0.0 } else { (self.most_health(dragon) - dragon.wounds).max(f64::MIN_POSITIVE) }
    }

    pub fn pause(&self, dragon: &Dragon) -> Span {
        let haste = self.factor(dragon, &self.strikes_every.per_point);
        self.strikes_every.base.scale(Factor::new(haste.get().max(0.01).recip())).max(QUICKEST_STRIKE)
    }
}

pub fn damage_taken(incoming: f64, ar: u32) -> f64 {
    incoming * HALVING_AR / (HALVING_AR + f64::from(ar))
}
