//! Robots make blocks as time passes, whether or not their owner is online. Collecting sells them.

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::upgrades::{Kind, Shop, Upgrades, list_wares};
use crate::kernel::{
    Blank, BlockId, Button, Channel, Contribution, Fact, Feature, Keyed, Lot, Outcome, Reading, Rules, Setup, Sound,
    Turn, Wares,
};
use crate::model::{Factor, Span, Timestamp};
use crate::stats::StatId;

const HOUR: Span = Span::seconds(3600);

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    robots: Entries<Key, Entry>,
}

with_upgrade_keys!(Entry, Work { block: At<Name>, per_hour: Factor, holds: u32 });

/// For each robot of one kind.
struct Model {
    block: BlockId,
    per_hour: f64,
    holds: u32,
}

struct Robots {
    /// A kind's level is how many of it a player has.
    upgrades: Upgrades,
    models: Vec<Model>,
    stat: StatId,
}

#[derive(Default, Serialize, Deserialize)]
struct Store {
    made: f64,
    /// It sells at the owner's lasting bonuses too.
    made_while_away: f64,
    /// How many have been at work since the last count.
    #[serde(skip)]
    robots: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct Yard {
    stores: Keyed<Store>,
    /// `None` while they have no robot.
    counted_at: Option<Timestamp>,
    /// `robot-output` since the last count, and whether they were online. `None` when the profile has just been loaded.
    #[serde(skip)]
    pace: Option<(Factor, bool)>,
}

impl Blank for Store {
    fn is_blank(&self) -> bool {
        self.made + self.made_while_away == 0.0
    }
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Robots>("robots", "robots.yml", |install, settings| {
        install.dormant_without_all([Channel::Mined, Channel::Sales]);
        install.listen_to([Channel::Presence, Channel::Milestones, Channel::Resets]);
        install.doorway("observer", "robots", message!("robots.doorway"));
        let read = |(key, entry): (At<Key>, Entry)| {
            let (upgrade, work) = entry.split();
            (
                (key, upgrade),
                Model { block: install.block(&work.block), per_hour: work.per_hour.get(), holds: work.holds },
            )
        };
        let (entries, models): (Vec<_>, _) = settings.robots.into_iter().map(read).unzip();
        let usages = [
            Usage::player("robots", message!("robots.help")),
            Usage::player("robots show", message!("robots.help-show")),
            Usage::player("robots buy", message!("robots.help-buy")),
        ];
        let upgrades = Upgrades::read(
            Kind::new("robot", "robots", message!("robots.title")),
            usages,
            entries,
            settings.sound,
            install,
        );
        install.command(Usage::player("robots collect", message!("robots.help-collect")), Robots::collect);
        Robots { upgrades, models, stat: install.applies("robot-output") }
    });
}

/// Whole blocks. Sums of fractions can fall a hair short of the whole that they make.
fn whole(blocks: f64) -> u64 {
    (blocks + 1e-6) as u64
}

impl Store {
    /// With what `hours` more at this pace make, as far as there is room.
    fn after(&self, model: &Model, hours: f64, (output, is_online): (Factor, bool)) -> (f64, f64) {
        let robots = f64::from(self.robots);
        let room = (robots * f64::from(model.holds) - self.made - self.made_while_away).max(0.0);
        let more = (robots * model.per_hour * output.get() * hours).min(room);
        if is_online { (self.made + more, self.made_while_away) } else { (self.made, self.made_while_away + more) }
    }
}

impl Yard {
    fn hours(&self, now: Timestamp) -> f64 {
        now.since(self.counted_at.unwrap_or(now)).in_units_of(HOUR)
    }
}

impl Robots {
    fn count(&self, yard: &mut Yard, now: Timestamp) {
        let (hours, Some(pace)) = (yard.hours(now), yard.pace) else { return };
        for (model, store) in self.models.iter().zip(yard.stores.iter_mut()) {
            (store.made, store.made_while_away) = store.after(model, hours, pace);
        }
        yard.counted_at = Some(now);
    }

    fn collect(&mut self, yard: &mut Yard, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        self.count(yard, turn.now());
        let mut lots = Vec::new();
        for (model, store) in
            self.models.iter().zip(yard.stores.iter_mut()).filter(|(model, _)| turn.rules.priced.contains(&model.block))
        {
            let (all, away) = (whole(store.made + store.made_while_away), whole(store.made_while_away));
            (store.made, store.made_while_away) = ((store.made + store.made_while_away - all as f64).max(0.0), 0.0);
            let made = [(all - away, false), (away, true)].into_iter().filter(|(count, _)| *count > 0);
            lots.extend(made.map(|(count, is_from_time_away)| Lot { block: model.block, count, is_from_time_away }));
        }
        if lots.is_empty() {
            return Err(message!("robots.empty"));
        }
        turn.publish(Fact::Collected(lots));
        Ok(())
    }
}

impl Shop for Robots {
    fn upgrades(&self) -> &Upgrades {
        &self.upgrades
    }

    fn is_offered(&self, index: usize, rules: &Rules) -> bool {
        rules.priced.contains(&self.models[index].block)
    }

    fn describe(&self, index: usize, level: u32, reading: Reading<'_>) -> Option<Text> {
        let Model { block, per_hour, holds } = self.models[index];
        let rate = Text::count(whole(per_hour * f64::from(level) * reading.player.stat(self.stat)));
        let (block, holds) =
            (Text::game_name(&reading.rules.blocks.name(block)), Text::count(u64::from(holds) * u64::from(level)));
        Some(message!("robots.work", rate = rate, block = block, holds = holds))
    }

    fn footer(&self, yard: &Yard, reading: Reading<'_>) -> Option<Button> {
        let (hours, pace) = (yard.hours(reading.now), yard.pace?);
        let held = self.models.iter().zip(yard.stores.iter()).map(|(model, store)| store.after(model, hours, pace));
        let blocks: u64 = held.map(|(made, away)| whole(made + away)).sum();
        Some(
            Button::new("hopper", message!("robots.collect", blocks = Text::count(blocks)))
                .glinting(blocks > 0)
                .runs("robots collect"),
        )
    }
}

impl Feature for Robots {
    type State = Yard;

    fn contribute(&self, _: &Yard, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        self.upgrades.add_contributions(reading, to);
    }

    /// The time until now counts at the stats that it had, so no change reaches back.
    fn prepare(&self, yard: &mut Yard, reading: Reading<'_>) {
        yard.stores.align(self.upgrades.all.iter().map(|kind| &kind.key));
        let staff = |yard: &mut Yard| {
            let kinds = self.upgrades.all.iter().zip(yard.stores.iter_mut());
            kinds.fold(false, |has_any, (kind, store)| {
                store.robots = reading.level(kind.level);
                has_any || store.robots > 0
            })
        };
        let away = || (reading.lasting_multiplier(self.stat), false);
        if yard.pace.is_none() && staff(yard) {
            yard.pace = Some(away());
        }
        self.count(yard, reading.now);
        let has_any = staff(yard);
        yard.counted_at = has_any.then_some(reading.now);
        yard.pace = Some(if has_any && !reading.player.is_online {
            away()
        } else {
            (reading.player.multiplier(self.stat), true)
        });
    }

    /// Hearing of a quit or a purchase also has the count saved.
    fn react(&mut self, yard: &mut Yard, turn: &mut Turn<'_>, fact: &Fact) {
        if let Fact::StockErased = fact {
            yard.counted_at = yard.counted_at.and(Some(turn.now()));
            yard.stores.iter_mut().for_each(|store| (store.made, store.made_while_away) = (0.0, 0.0));
        }
    }

    fn list_wares(&self, yard: &Yard, reading: Reading<'_>, to: &mut Wares) {
        list_wares(self, yard, reading, to);
    }
}
