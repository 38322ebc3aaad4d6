//! The own factors of `sell` that prices.yml holds: rank, prestige, and the highest that a player has been granted.

use std::sync::Arc;

use serde::Deserialize;

use super::{Seller, Selling};
use crate::kernel::commands::{Parameter, Usage};
use crate::kernel::config::{Entries, Key};
use crate::kernel::text::Text;
use crate::kernel::{Contribution, Installer, LevelId, Offline, Player, Reading, Source, Timers};
use crate::model::{Factor, Fraction, Holders, Timestamp};
use crate::stats::{Share, StatId};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct MultiplierSettings {
    per_rank: Factor,
    per_prestige: Factor,
    by_permission: Entries<Key, Factor>,
}

pub struct Multipliers {
    /// Each with what one step above its first adds.
    levels: [(LevelId, Factor, Arc<Text>); 2],
    by_permission: Vec<(String, Factor)>,
    source: Arc<Text>,
}

impl Multipliers {
    pub fn read(settings: MultiplierSettings, install: &mut Installer<'_, '_, Selling>) -> Self {
        declare_commands(install);
        let level = |(key, each)| {
            let level = install.rules.levels.find(key).expect("the guild is installed");
            (level, each, Arc::new(install.rules.levels[level].name.clone()))
        };
        let levels = [("rank", settings.per_rank), ("prestige", settings.per_prestige)].map(level);
        let by_permission = settings.by_permission.into_iter();
        let by_permission = by_permission.map(|(key, factor)| {
            (install.permission(&format!("cumbre.multiplier.{}", key.0), Holders::Nobody), factor)
        });
        Self { levels, by_permission: by_permission.collect(), source: Arc::new(message!("selling.multiplier")) }
    }

    fn permitted<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = (Factor, Option<Timestamp>)> {
        self.by_permission.iter().filter(|(node, _)| player.has(node)).map(|(_, factor)| (*factor, None))
    }

    /// Of equals, the one that lasts.
    fn highest(&self, granted: &Timers<Fraction>, reading: Reading<'_>) -> Option<(Factor, Option<Timestamp>)> {
        let timed = granted.active(reading.now).map(|(factor, until, _)| (Factor::new(factor.0), Some(until)));
        timed.chain(self.permitted(reading.player)).max_by(|a, b| a.0.get().total_cmp(&b.0.get()))
    }

    /// The permission's factor, while a higher one for a time stands in its place.
    pub fn eclipsed(&self, granted: &Timers<Fraction>, reading: Reading<'_>) -> Factor {
        let is_timed = self.highest(granted, reading).is_some_and(|(_, until)| until.is_some());
        self.highest(&Timers::default(), reading).filter(|_| is_timed).map_or(Factor::ONE, |(factor, _)| factor)
    }

    pub fn contribute(
        &self,
        sell: StatId,
        granted: &Timers<Fraction>,
        reading: Reading<'_>,
        to: &mut Vec<Contribution>,
    ) {
        for (level, each, name) in &self.levels {
            let reached = reading.level(*level);
            let factor = each.grown(reached - reading.rules.levels[*level].first);
            to.extend((factor != Factor::ONE).then(|| Source::new(name, reached).gives(sell, Share::Own(factor))));
        }
        let gives =
            |(factor, until)| Contribution { until, ..Source::new(&self.source, 0).gives(sell, Share::Own(factor)) };
        to.extend(self.highest(granted, reading).map(gives));
    }
}

fn declare_commands(install: &mut Installer<'_, '_, Selling>) {
    let give = Usage::grant("multiplier give", message!("selling.help-multiplier"), Parameter::player());
    let factor =
        Parameter::spelt::<Fraction>("factor", &["1.5", "2"], |word| message!("commands.not-a-fraction", word = word));
    install.command(give.with(factor).with(Parameter::duration()), |_, Seller { granted, .. }, turn, arguments| {
        let (factor, time, now) =
            (arguments.required::<Fraction>("factor"), arguments.required("duration"), turn.now());
        if factor.0 <= 1.0 {
            return Err(message!("selling.not-a-multiplier"));
        }
        let time = granted.add(factor, time, Offline::RunsOn, now, turn.player().is_online);
        turn.restat();
        let gift = message!("selling.timed-multiplier", factor = Factor::new(factor.0), time = time);
        let gave = message!("staff.gave", player = turn.player().shown_name(), gift = gift.clone());
        turn.report(message!("staff.received", amount = gift), gave);
        Ok(())
    });
    let clear = Usage::grant("multiplier clear", message!("selling.help-clear-multipliers"), Parameter::player());
    install.command(clear, |_, seller, turn, _| {
        seller.granted = Timers::default();
        turn.restat();
        turn.reply(message!("selling.multipliers-cleared", player = turn.player().shown_name()));
        Ok(())
    });
}
