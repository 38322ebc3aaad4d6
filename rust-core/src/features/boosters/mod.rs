//! Bonuses that last for a time, for one player or for the whole network.

mod commands;
mod global;
mod items;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::global::{Timetable, Window};
use self::items::ItemSettings;
use crate::kernel::config::{At, Entries, Key};
use crate::kernel::text::Text;
use crate::kernel::{
    Channel, Contribution, Fact, Feature, News, Offline, Reading, Rules, Scene, Setup, Sound, Source, Timers, Turn,
};
use crate::model::hot::Topics;
use crate::model::{Factor, Fraction, Span, Timestamp};
use crate::stats::{Layer, StatId};

const MINUTE: Span = Span::seconds(60);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    max_bonus: At<Factor>,
    boss_bar: bool,
    sound: Sound,
    boosters: Entries<Key, ItemSettings>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Boost {
    stat: String,
    value: Fraction,
}

struct Boosters {
    max_bonus: Factor,
    boss_bar: bool,
    sound: Sound,
    /// A personal booster, a global one, and the cap.
    sources: [Arc<Text>; 3],
    of_items: Vec<Boost>,
    timetable: Timetable,
    /// The global boosters that players here have been told of, and how often that has changed.
    announced: (Vec<Window>, u32),
}

/// A player's profile has personal ones, and the shared profile has global ones.
#[derive(Default, Serialize, Deserialize)]
struct Boosts {
    personal: Timers<Boost>,
    global: Timetable,
    #[serde(skip)]
    announcements_counted: u32,
}

/// Comes after every feature that declares a stat.
pub fn install(setup: &mut Setup<'_>) {
    setup.feature("boosters", "boosters.yml", |install, settings: Settings| {
        install.listen_to([Channel::Presence, Channel::Boosts]);
        commands::declare(install);
        install.placeholder("boosters", Topics::STATE, |boosters, boosts, reading| {
            boosters.active(boosts, reading.now).count()
        });
        install.placeholder("booster_minutes", Topics::STATE, |boosters, boosts, reading| {
            let first_end = boosters.active(boosts, reading.now).map(|(_, until, _)| until).min();
            first_end.map_or(0, |until| until.since(reading.now).minutes_up())
        });
        let of_items = settings.boosters.into_iter().map(|(key, item)| items::declare(&key, item, install)).collect();
        if settings.max_bonus.get() == 0.0 {
            install.reader.refuse(
                &settings.max_bonus.origin,
                "with 0, no global booster would add anything; for no limit, write 1_000_000",
            );
        }
        Boosters {
            max_bonus: *settings.max_bonus,
            boss_bar: settings.boss_bar,
            sound: settings.sound,
            sources: [message!("boosters.source"), message!("boosters.global-source"), message!("boosters.cap")]
                .map(Arc::new),
            of_items,
            timetable: Timetable::default(),
            announced: Default::default(),
        }
    });
}

impl Boost {
    /// `None` while the config has no such stat.
    fn stat(&self, rules: &Rules) -> Option<StatId> {
        rules.stats.registry.find(&self.stat)
    }

    fn gain(&self, rules: &Rules) -> Option<Text> {
        Some(rules.stats.gain(self.stat(rules)?, self.value))
    }
}

impl Boosters {
    /// `max-bonus` is a share, so it says nothing of a stat that is counted in points.
    fn cap(&self, stat: StatId, rules: &Rules) -> f64 {
        if rules.stats.is_in_points(stat) { f64::INFINITY } else { self.max_bonus.get() }
    }

    /// A player's own and everyone's, each with its end and its whole length.
    fn active<'a>(&'a self, boosts: &'a Boosts, now: Timestamp) -> impl Iterator<Item = (&'a Boost, Timestamp, Span)> {
        let global =
            self.timetable.active(now).map(|window| (&window.boost, window.until, window.until.since(window.from)));
        boosts.personal.active(now).chain(global)
    }

    /// Counts a player's time, and shows the booster that ends first.
    fn refresh(&self, boosts: &mut Boosts, turn: &mut Turn<'_>) {
        // A reload that turns boosters off leaves a player's alarm set. Their time then waits, as it does offline.
        let (now, is_online) = (turn.now(), turn.player().is_online && turn.rules.on.contains(turn.feature));
        let has_missed_news =
            std::mem::replace(&mut boosts.announcements_counted, self.announced.1) != self.announced.1;
        if boosts.personal.count(now, is_online) || has_missed_news {
            turn.restat();
        }
        turn.changed(Topics::STATE);
        let active: Vec<_> = self.active(boosts, now).filter(|_| is_online).collect();
        let Some(&(boost, until, whole)) = active.iter().min_by_key(|(_, until, _)| *until) else {
            return turn.boss_bar(None);
        };

        // The bar counts minutes, and then the last one's seconds. Each step also saves the time that is left.
        let left = until.since(now);
        let step = if left > MINUTE { MINUTE } else { Span::seconds(1) };
        let time = left.rounded_up(step);
        turn.wake_at(until - time + step);
        let text = boost.gain(turn.rules).filter(|_| self.boss_bar).map(|gain| match active.len() - 1 {
            0 => message!("boosters.bar", gain = gain, time = time),
            others => message!("boosters.crowded-bar", gain = gain, time = time, others = others),
        });
        turn.boss_bar(text.map(|text| (text, time.share_of(whole))));
    }
}

impl Feature for Boosters {
    type State = Boosts;

    fn inherit(&mut self, before: &mut Self) {
        (self.timetable, self.announced) =
            (std::mem::take(&mut before.timetable), std::mem::take(&mut before.announced));
    }

    fn contribute(&self, boosts: &Boosts, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        let [personal, global, cap] = &self.sources;
        let timed = |source, boost: &Boost, until: Timestamp| {
            let contribution = Source::new(source, 0).adds(boost.stat(reading.rules)?, Layer::Bonus, boost.value);
            Some(Contribution { until: Some(until), ..contribution })
        };
        to.extend(boosts.personal.active(reading.now).filter_map(|(boost, until, _)| timed(personal, boost, until)));

        let mut sums = indexmap::IndexMap::<usize, f64>::new();
        for window in self.timetable.active(reading.now) {
            let Some(contribution) = timed(global, &window.boost, window.until) else { continue };
            *sums.entry(contribution.stat.index()).or_default() += window.boost.value.0;
            to.push(contribution);
        }
        for (stat, sum) in sums.into_iter().map(|(stat, sum)| (StatId::new(stat), sum)) {
            let excess = sum - self.cap(stat, reading.rules);
            to.extend((excess > 1e-9).then(|| Source::new(cap, 0).adds(stat, Layer::Bonus, Fraction(-excess))));
        }
    }

    fn react(&mut self, boosts: &mut Boosts, turn: &mut Turn<'_>, fact: &Fact) {
        if let Fact::Boosted { stat, value, duration } = *fact {
            let boost = Boost { stat: turn.rules.stats.registry.name(stat), value };
            boosts.personal.add(boost, duration, Offline::Pauses, turn.now(), turn.player().is_online);
            turn.restat();
        }
        self.refresh(boosts, turn);
    }

    fn wake(&mut self, boosts: &mut Boosts, turn: &mut Turn<'_>) {
        self.refresh(boosts, turn);
    }

    fn share(&mut self, shared: Boosts, scene: &mut Scene<'_>) {
        self.timetable = shared.global;
        self.ring(scene);
    }

    fn ring(&mut self, scene: &mut Scene<'_>) {
        let now = scene.now();
        self.timetable.next_change(now).into_iter().for_each(|time| scene.ring_at(time));
        let active: Vec<_> = self.timetable.active(now).cloned().collect();
        if active == self.announced.0 {
            return;
        }
        for window in active.iter().filter(|window| !self.announced.0.contains(window)) {
            let Some(gain) = window.boost.gain(scene.rules) else { continue };
            let time = window.until.since(now);
            scene.announce(match &window.by {
                Some(by) => message!("boosters.gift", gain = gain, time = time, by = Text::literal(by)),
                None => message!("boosters.announcement", gain = gain, time = time),
            });
        }
        self.announced = (active, self.announced.1.wrapping_add(1));
        scene.wake_everyone();
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        if let News::Started = news {
            self.ring(scene);
            scene.wake_everyone();
        }
    }
}
