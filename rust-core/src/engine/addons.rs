//! What addons contribute to stats. It is held in memory only.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Engine;
use crate::kernel::text::Text;
use crate::kernel::{Bracket, Chore, Contribution, Rules, Source};
use crate::model::{Fraction, Gift, Offering, PlayerId};

/// For one player, or for everyone. An addon that makes up a new name each time would slow every rebuild.
const MOST_SOURCES: usize = 200;

/// By addon and source.
type Sources = BTreeMap<(String, String), Vec<Contribution>>;

/// By whom they are for.
#[derive(Default)]
pub struct Offerings(BTreeMap<Option<PlayerId>, Sources>);

impl Offerings {
    /// What is given to a stat that a reload has removed waits for it to come back.
    pub fn contribute(&self, player: PlayerId, rules: &Rules, to: &mut Vec<Contribution>) {
        let given = [None, Some(player)]
            .into_iter()
            .filter_map(|whom| self.0.get(&whom))
            .flat_map(|sources| sources.values().flatten());
        to.extend(given.filter(|contribution| rules.stats.registry.get(contribution.stat).is_some()).cloned());
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.0.remove(&Some(player));
    }
}

impl Engine {
    pub(super) fn offer(&mut self, Offering { addon, source, to, gifts }: &Offering) -> Result<(), String> {
        let (stats, name) = (&self.rules.stats, Arc::new(Text::literal(source)));
        let read = |Gift { stat: key, term, value }: &Gift| {
            let stat = stats.registry.find(&key.to_lowercase()).ok_or_else(|| format!("there is no stat `{key}`"))?;
            let share = Bracket::from(*term).share(value.get().to_string().parse::<Fraction>()?);
            let contribution = Source::new(&name, 0).gives(stat, share);
            stats
                .formula()
                .accepts(stat, share)
                .then_some(contribution)
                .ok_or_else(|| format!("`{key}` has no arsenal layer"))
        };
        let (contributions, key) =
            (gifts.iter().map(read).collect::<Result<Vec<_>, _>>()?, (addon.clone(), source.clone()));
        if to.is_some_and(|player| self.server.players.find(player).is_none()) {
            return if gifts.is_empty() { Ok(()) } else { Err("that player is not on this server".into()) };
        }
        let sources = self.offerings.0.entry(*to).or_default();
        if contributions.is_empty() {
            sources.remove(&key);
        } else if sources.len() < MOST_SOURCES || sources.contains_key(&key) {
            sources.insert(key, contributions);
        } else {
            return Err(format!("there are {MOST_SOURCES} sources already, which is the limit"));
        }
        self.restat(*to);
        Ok(())
    }

    pub(super) fn retract(&mut self, addon: &str) {
        let mut affected = Vec::new();
        for (whom, sources) in &mut self.offerings.0 {
            affected.extend((sources.extract_if(.., |(owner, _), _| owner == addon).count() > 0).then_some(*whom));
        }
        affected.into_iter().for_each(|whom| self.restat(whom));
    }

    /// Everyone's stats are rebuilt when they are next read, or else over the coming ticks.
    pub(super) fn restat(&mut self, whom: Option<PlayerId>) {
        let Some(player) = whom else {
            self.server.players.all_mut().for_each(|player| player.outdated = true);
            return self.server.alarms.set_round(self.server.now, Chore::Restat);
        };
        if let Some(seat) = self.server.players.find(player) {
            self.bring_in(seat);
            self.server.outdate(seat);
        }
    }
}
