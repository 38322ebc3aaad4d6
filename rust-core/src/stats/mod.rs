//! The formula: contributions in, multipliers and their explanation out.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::model::{Factor, Fraction, Id, Timestamp};

pub type StatId = Id<Stat>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stat {
    /// For `extraction:metal`, `extraction`.
    pub family: Option<StatId>,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Multiplier,
    /// A base plus the sum of contributions, kept within limits.
    Flat {
        base: f64,
        least: f64,
        most: f64,
    },
}

impl Shape {
    pub const CHANCE: Self = Self::Flat { base: 0.0, least: 0.0, most: 1.0 };
}

/// The bracket of the formula that a contribution is added in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    #[default]
    Bonus,
    General,
    Arsenal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    Added(Layer, Fraction),
    /// A factor that a system works out by itself, multiplied in separately.
    Own(Factor),
}

#[derive(Clone, Debug)]
pub struct Contribution<Source> {
    pub stat: StatId,
    pub share: Share,
    pub source: Source,
    pub until: Option<Timestamp>,
}

/// The sum of each layer, and the product of own factors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sums {
    layers: [f64; 3],
    pub own: Factor,
}

impl Sums {
    pub fn layer(&self, layer: Layer) -> Fraction {
        Fraction(self.layers[layer as usize])
    }

    fn with(self, family: Self) -> Self {
        Self { layers: [0, 1, 2].map(|layer| self.layers[layer] + family.layers[layer]), own: self.own * family.own }
    }
}

/// Every step from one stat's contributions to its result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calculation {
    pub shape: Shape,
    pub sums: Sums,
    /// What the arsenal layer is multiplied by.
    pub power: Factor,
}

impl Calculation {
    pub fn joined(self, other: Self) -> Self {
        Self { sums: self.sums.with(other.sums), ..self }
    }

    pub fn bracket(&self, layer: Layer) -> Factor {
        let strength = if layer == Layer::Arsenal { self.power.get() } else { 1.0 };
        Factor::plus(Fraction(self.sums.layer(layer).0 * strength))
    }

    /// What `/stats` calls the total.
    pub fn total(&self) -> Fraction {
        match self.shape {
            Shape::Multiplier => self.sums.layer(Layer::Bonus),
            Shape::Flat { .. } => Fraction(self.sums.layers.iter().sum()),
        }
    }

    /// The result before a flat stat's limits.
    pub fn unlimited(&self) -> f64 {
        match self.shape {
            Shape::Multiplier => (self.bracket(Layer::Bonus)
                * self.bracket(Layer::General)
                * self.bracket(Layer::Arsenal)
                * self.sums.own)
                .get(),
            Shape::Flat { base, .. } => base + self.total().0,
        }
    }

    pub fn result(&self) -> f64 {
        match self.shape {
            Shape::Multiplier => self.unlimited(),
            Shape::Flat { least, most, .. } => self.unlimited().clamp(least, most),
        }
    }
}

/// The declared stats, by id. A gap is a stat that a reload removed.
pub struct Formula<'a> {
    pub stats: &'a [Option<Stat>],
    /// `upgrade-power`
    pub power: StatId,
}

impl Formula<'_> {
    /// Works every stat out from nothing, in the order of their ids.
    pub fn calculate<'c, S: 'c>(
        &self,
        contributions: impl IntoIterator<Item = &'c Contribution<S>>,
    ) -> Vec<Calculation> {
        let mut sums = vec![Sums::default(); self.stats.len()];
        for contribution in
            contributions.into_iter().filter(|contribution| self.accepts(contribution.stat, contribution.share))
        {
            let sums = &mut sums[contribution.stat.index()];
            match contribution.share {
                Share::Added(layer, value) => sums.layers[layer as usize] += value.0,
                Share::Own(factor) => sums.own = sums.own * factor,
            }
        }
        let power = Calculation { shape: Shape::Multiplier, sums: sums[self.power.index()], power: Factor::ONE };
        let power = Factor::new(power.result());
        let calculate = |(stat, own): (&Option<Stat>, &Sums)| Calculation {
            shape: stat.map_or(Shape::Multiplier, |stat| stat.shape),
            sums: stat.and_then(|stat| stat.family).map_or(*own, |family| own.with(sums[family.index()])),
            power,
        };
        self.stats.iter().zip(&sums).map(calculate).collect()
    }

    /// The arsenal cannot strengthen its own power.
    pub fn accepts(&self, stat: StatId, share: Share) -> bool {
        stat != self.power || !matches!(share, Share::Added(Layer::Arsenal, _))
    }

    /// Whether a contribution to `from` counts toward `stat`.
    pub fn feeds(&self, from: StatId, stat: StatId) -> bool {
        from == stat || self.stats[stat.index()].is_some_and(|stat| stat.family == Some(from))
    }
}
