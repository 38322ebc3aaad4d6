//! The shape of everything that counts while it is worn, chosen or active.

use std::sync::Arc;

use serde::Deserialize;

use super::commands::Parameter;
use super::config::{At, Entries, Key, Name};
use super::text::{Text, Written};
use super::{
    Button, Contribution, CurrencyId, Feature, Installer, Outcome, Reading, Requirements, Rules, Setup, Source, Turn,
};
use crate::model::{Amount, Factor, Fraction, Term, Timestamp};
use crate::stats::{Layer, Share, StatId};

/// The keys of a boon, and those that one kind of it adds.
macro_rules! with_boon_keys {
    ($($kind:tt)*) => {
        settings!(BoonSettings {
            name: Option<At<Written>>,
            icon: Option<At<Name>>,
            #[serde(default)] stats: Entries<Name, $crate::model::Fraction>,
            layer: Option<$crate::kernel::Bracket>,
            #[serde(default)] requires: $crate::kernel::RequirementSettings,
        } $($kind)*);
    };
}

with_boon_keys!();

/// `layer:` in a file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bracket {
    #[default]
    Bonus,
    General,
    Arsenal,
    Own,
}

/// What something adds to stats, for each level of it or at full strength.
#[derive(Clone, Default)]
pub struct Gains {
    stats: Vec<(StatId, Fraction)>,
    pub bracket: Bracket,
}

pub struct Boon {
    pub key: String,
    pub name: Arc<Text>,
    pub icon: String,
    pub gains: Gains,
    pub requires: Requirements,
}

/// `price: {currency: gems, amount: 250}`
#[derive(Deserialize)]
pub struct PriceSettings {
    currency: At<Name>,
    amount: Amount,
}

#[derive(Clone, Copy)]
pub struct Price(pub CurrencyId, pub Amount);

impl From<Term> for Bracket {
    fn from(term: Term) -> Self {
        match term {
            Term::Bonus => Self::Bonus,
            Term::General => Self::General,
            Term::Arsenal => Self::Arsenal,
            Term::Own => Self::Own,
        }
    }
}

impl Bracket {
    fn layer(self) -> Option<Layer> {
        match self {
            Self::Bonus => Some(Layer::Bonus),
            Self::General => Some(Layer::General),
            Self::Arsenal => Some(Layer::Arsenal),
            Self::Own => None,
        }
    }

    pub fn share(self, value: Fraction) -> Share {
        self.layer().map_or(Share::Own(Factor::plus(value)), |layer| Share::Added(layer, value))
    }
}

impl Gains {
    pub fn read(stats: Entries<Name, Fraction>, bracket: Bracket, setup: &mut Setup<'_>) -> Self {
        let layer = bracket.layer().unwrap_or_default();
        Self {
            stats: stats.into_iter().map(|(stat, value)| (setup.contributed(&stat, layer), value)).collect(),
            bracket,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.stats.is_empty()
    }

    /// Nobody should pay for what changes nothing, as `sell` does on a server without a mine.
    pub fn are_idle(&self, rules: &Rules) -> bool {
        !self.is_empty() && !self.stats.iter().any(|(stat, _)| rules.stats.is_in_use(*stat))
    }

    pub fn times(&self, times: f64, source: Source) -> impl Iterator<Item = Contribution> {
        self.stats
            .iter()
            .map(move |&(stat, value)| source.clone().gives(stat, self.bracket.share(Fraction(value.0 * times))))
    }

    pub fn shown(&self, times: f64, rules: &Rules) -> impl Iterator<Item = Text> {
        self.stats.iter().map(move |&(stat, value)| match (self.bracket, Fraction(value.0 * times)) {
            (Bracket::Own, value) => {
                message!("stat.factor", factor = Factor::plus(value), stat = rules.stats.name(stat))
            }
            (Bracket::General, value) => message!("boons.general", gain = rules.stats.gain(stat, value)),
            (_, value) => rules.stats.gain(stat, value),
        })
    }

    /// One line for each.
    pub fn lines(&self, times: f64, rules: &Rules) -> Text {
        Text::lines(self.shown(times, rules).map(|gain| message!("boons.gain", gain = gain)))
    }
}

impl Boon {
    pub fn read<F: Feature>(key: &Key, settings: BoonSettings, icon: &str, install: &mut Installer<'_, '_, F>) -> Self {
        Self {
            key: key.0.clone(),
            name: Arc::new(install.name(settings.name, key)),
            icon: settings.icon.map_or(icon.into(), |icon| install.item(&icon)),
            gains: Gains::read(settings.stats, settings.layer.unwrap_or_default(), install),
            requires: Requirements::read(settings.requires, install),
        }
    }

    /// Those that would do something on this server.
    pub fn offered<'a, T>(all: &'a [T], boon: impl Fn(&T) -> &Self, rules: &Rules) -> std::vec::IntoIter<&'a T> {
        all.iter().filter(|each| !boon(each).gains.are_idle(rules)).collect::<Vec<_>>().into_iter()
    }

    pub fn shown_name(&self) -> Text {
        Text::Shared(self.name.clone())
    }

    pub fn allows(&self, reading: Reading<'_>) -> Outcome {
        self.requires.unmet(reading.player, reading.rules).map_or(Ok(()), Err)
    }

    /// Nothing while the player does not meet its requirements, as after a prestige has taken their rank.
    pub fn contributions(&self, strength: f64, reading: Reading<'_>) -> impl Iterator<Item = Contribution> {
        let counts = self.requires.are_met(reading.player, reading.rules);
        self.gains.times(strength, Source::new(&self.name, 0)).filter(move |_| counts)
    }

    pub fn contributions_until(&self, end: Timestamp, reading: Reading<'_>) -> impl Iterator<Item = Contribution> {
        self.contributions(1.0, reading).map(move |contribution| Contribution { until: Some(end), ..contribution })
    }

    /// Its name and gains over `state`.
    pub fn button(&self, strength: f64, state: Text, invitation: Text, reading: Reading<'_>) -> Button {
        self.card(Text::lines([self.gains.lines(strength, reading.rules), state]), invitation, reading)
    }

    /// What the player lacks for it takes the place of the invitation to click.
    pub fn card(&self, body: Text, invitation: Text, reading: Reading<'_>) -> Button {
        let name = message!("boons.name", name = self.shown_name());
        Button::new(&self.icon, Text::lines([name, body, self.allows(reading).err().unwrap_or(invitation)]))
    }
}

impl Parameter {
    /// One of these, as its place among them.
    pub fn boon<'a>(name: &'static str, boons: impl IntoIterator<Item = &'a Boon>) -> Self {
        Self::choice(name, boons.into_iter().enumerate().map(|(index, boon)| (&boon.key, index)))
    }
}

impl Price {
    pub fn read(settings: PriceSettings, setup: &mut Setup<'_>) -> Self {
        Self(setup.rules.currencies.refer(&settings.currency), settings.amount)
    }

    pub fn offer(self, reading: Reading<'_>) -> Text {
        let currency = &reading.rules.currencies[self.0];
        message!("upgrades.price", price = currency.show(self.1), balance = currency.show(reading.balance(self.0)))
    }

    /// Pays for a boon that is for sale, and says so.
    pub fn pay_for(price: Option<Self>, boon: &Boon, turn: &mut Turn<'_>) -> Outcome {
        let Self(currency, amount) = price.ok_or_else(|| message!("boons.not-for-sale", name = boon.shown_name()))?;
        boon.allows(turn.read())?;
        turn.pay(currency, amount)?;
        turn.reply(message!(
            "boons.bought",
            name = boon.shown_name(),
            price = turn.rules.currencies[currency].show(amount)
        ));
        Ok(())
    }
}
