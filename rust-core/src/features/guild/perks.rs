//! The health, crit and dodge that prestige gives.

use serde::Deserialize;

use super::Place;
use crate::kernel::Setup;
use crate::kernel::config::Entries;
use crate::model::{Factor, Fraction, Portion};
use crate::stats::StatId;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct PerkSettings {
    health_per_rank: Entries<u32, Factor>,
    crit_at_highest_rank: Entries<u32, Portion>,
    dodge_at_highest_rank: Entries<u32, Portion>,
}

/// Values by the prestige at which they start. A later one replaces the one before.
struct Steps(Vec<(u32, f64)>);

impl Steps {
    fn read<V>(entries: Entries<u32, V>, number: fn(V) -> f64) -> Self {
        let mut steps: Vec<_> = entries.into_iter().map(|(prestige, value)| (*prestige, number(value))).collect();
        steps.sort_by_key(|(prestige, _)| *prestige);
        Self(steps)
    }

    fn at(&self, prestige: u32) -> f64 {
        self.0[..self.0.partition_point(|(from, _)| *from <= prestige)].last().map_or(0.0, |(_, value)| *value)
    }
}

pub struct Perks {
    health: (StatId, Steps),
    chances: [(StatId, Steps); 2],
}

impl Perks {
    pub fn read(settings: PerkSettings, setup: &Setup<'_>) -> Self {
        let stat = |key| setup.rules.stats.built_in(key);
        let chance = |key, entries| (stat(key), Steps::read(entries, |chance: Portion| chance.get().0));
        Self {
            health: (stat("max-health"), Steps::read(settings.health_per_rank, Factor::get)),
            chances: [
                chance("crit-chance", settings.crit_at_highest_rank),
                chance("dodge-chance", settings.dodge_at_highest_rank),
            ],
        }
    }

    /// Leaves out those that are zero.
    pub fn at(&self, place: Place) -> impl Iterator<Item = (StatId, Fraction)> {
        let (rank, (health, per_rank)) = (f64::from(place.rank), &self.health);
        let chances = self.chances.iter().map(move |(stat, steps)| {
            (*stat, Fraction(steps.at(place.prestige) * (rank / f64::from(place.highest_rank))))
        });
        [(*health, Fraction(per_rank.at(place.prestige) * rank))]
            .into_iter()
            .chain(chances)
            .filter(|(_, value)| value.0 != 0.0)
    }
}
