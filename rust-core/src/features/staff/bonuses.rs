//! `/cumbre bonus`: contributions that last until they are cleared or expire.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Contribution, Feature, Installer, Outcome, Reading, Source, Turn};
use crate::model::{Fraction, Span, Timestamp};
use crate::stats::{Layer, Share, StatId};

/// For one player at a time.
const MOST_BONUSES: usize = 200;
const LAYER: &str = "bonus|general|arsenal";

pub struct Bonuses {
    source: Arc<Text>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Granted {
    bonuses: Vec<Bonus>,
}

#[derive(Serialize, Deserialize)]
struct Bonus {
    stat: String,
    value: Fraction,
    layer: Layer,
    until: Option<Timestamp>,
}

impl Bonus {
    fn lasts(&self, now: Timestamp) -> bool {
        self.until.is_none_or(|until| until > now)
    }
}

impl Bonuses {
    pub fn read(install: &mut Installer<'_, '_, Self>) -> Self {
        let stat = || Parameter::declared("stat", |rules| &rules.stats.registry);
        let layers = [("bonus", Layer::Bonus), ("general", Layer::General), ("arsenal", Layer::Arsenal)];
        let add = Usage::grant("bonus add", message!("staff.help-bonus-add"), Parameter::player())
            .with(stat())
            .with(Parameter::fraction("value"))
            .with(Parameter::choice(LAYER, layers).optional())
            .with(Parameter::duration().optional());
        install.command(add, Self::add);
        let clear = Usage::grant("bonus clear", message!("staff.help-bonus-clear"), Parameter::player());
        install.command(clear.with(stat().optional()), Self::clear);
        Self { source: Arc::new(message!("staff.source")) }
    }

    fn add(&mut self, granted: &mut Granted, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (stat, value): (StatId, Fraction) = (arguments.required("stat"), arguments.required("value"));
        let (layer, duration) = (arguments.optional(LAYER).unwrap_or_default(), arguments.optional::<Span>("duration"));
        let (stats, player) = (&turn.rules.stats, turn.player().shown_name());
        if !stats.formula().accepts(stat, Share::Added(layer, value)) {
            return Err(message!("staff.no-such-layer", stat = stats.name(stat)));
        }
        if granted.bonuses.len() >= MOST_BONUSES {
            return Err(message!("staff.too-many-bonuses", player = player, most = MOST_BONUSES));
        }
        let until = duration.map(|duration| turn.now() + duration);
        granted.bonuses.push(Bonus { stat: stats.registry.name(stat), value, layer, until });
        turn.restat();

        let (value, stat) = (Text::figure(stats.change(stat, value)), stats.name(stat));
        let bonus = match duration {
            Some(duration) => message!("staff.timed-bonus", value = value, stat = stat, duration = duration),
            None => message!("staff.lasting-bonus", value = value, stat = stat),
        };
        turn.notify(message!("staff.received", amount = bonus.clone()));
        turn.reply(message!("staff.gave", player = player, gift = bonus));
        Ok(())
    }

    fn clear(&mut self, granted: &mut Granted, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let only = arguments.optional("stat").map(|stat| turn.rules.stats.registry.name(stat));
        let count =
            granted.bonuses.extract_if(.., |bonus| only.as_ref().is_none_or(|stat| *stat == bonus.stat)).count();
        turn.restat();
        let player = turn.player().shown_name();
        turn.reply(message!("staff.bonuses-cleared", player = player, count = count));
        Ok(())
    }
}

impl Feature for Bonuses {
    type State = Granted;

    fn contribute(&self, granted: &Granted, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        to.extend(granted.bonuses.iter().filter(|bonus| bonus.lasts(reading.now)).filter_map(|bonus| {
            let stat = reading.rules.stats.registry.find(&bonus.stat)?;
            Some(Contribution {
                until: bonus.until,
                ..Source::new(&self.source, 0).adds(stat, bonus.layer, bonus.value)
            })
        }));
    }

    fn prepare(&self, granted: &mut Granted, reading: Reading<'_>) {
        granted.bonuses.retain(|bonus| bonus.lasts(reading.now));
    }
}
