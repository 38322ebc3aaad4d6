//! Anomalies are rolled for a mine or a world, and count for whoever is there and for the autominers that work there.

use serde::Deserialize;
use uuid::Uuid;

use super::{Almanac, Happenings, Orders, Reach, Spell, Subject};
use crate::kernel::commands::{Arguments, Parameter, Usage, not_among};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{Boon, Button, Menu, Outcome, Scene, Setup, Turn, pick};
use crate::model::{Factor, Portion, Span, Timestamp};

const SHORTEST_PERIOD: Span = Span::seconds(60);
/// Tells a world from a mine of the same name.
const WORLD: &str = "world:";

#[derive(Deserialize)]
struct Settings {
    every: At<Span>,
    chance: Portion,
    anomalies: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Haunts {
    duration: At<Span>,
    weight: Option<Factor>,
    mines: Option<Vec<At<Name>>>,
    worlds: Option<Vec<Name>>,
});

struct Weather {
    /// Each place has one roll in each period.
    period: Span,
    chance: Portion,
    /// For each kind.
    odds: Vec<Odds>,
}

struct Odds {
    weight: f64,
    /// `None` for every mine.
    mines: Option<Vec<String>>,
    worlds: Vec<String>,
}

type Anomalies = Happenings<Weather>;

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Anomalies>("anomalies", "anomalies.yml", |install, settings| {
        let Settings { every, chance, anomalies } = settings;
        install.reader.limit(&every.origin, *every, SHORTEST_PERIOD..);
        let read = |(key, entry): (At<Key>, Entry)| {
            let (boon, Haunts { duration, weight, mines, worlds }) = entry.split();
            if *duration > *every {
                install.reader.refuse(&duration.origin, format!("it must be at most `every`, which is {}", *every));
            }
            let mines = mines.or(worlds.as_ref().map(|_| Vec::new()));
            let odds = Odds {
                weight: weight.unwrap_or(Factor::ONE).get(),
                mines: mines.map(|mines| mines.iter().map(|mine| install.mine(mine)).collect()),
                worlds: worlds.into_iter().flatten().map(|world| world.0).collect(),
            };
            ((Boon::read(&key, boon, "ender_eye", install), *duration), odds)
        };
        let (kinds, odds): (Vec<_>, _) = anomalies.into_iter().map(read).unzip();
        install.doorway("ender_eye", "anomalies", message!("anomalies.doorway"));
        install.styled_placeholder("anomaly", Anomalies::names_around);
        install.command(
            Usage::player("anomalies", message!("anomalies.help")).with(Parameter::page()),
            Anomalies::open_menu,
        );
        let place = || {
            Parameter::word("mine|world").suggesting(|rules, server| {
                rules
                    .seams
                    .names()
                    .map(String::from)
                    .chain(server.worlds.iter().map(|world| world.name.clone()))
                    .collect()
            })
        };
        let kind = Parameter::boon("anomaly", kinds.iter().map(|(boon, _)| boon));
        let start = Usage::staff("anomaly start", message!("anomalies.help-start")).with(kind).with(place());
        install.server_command(start.with(Parameter::duration().optional()), |anomalies, scene, arguments| {
            anomalies.start(
                &named(scene, arguments)?,
                arguments.required("anomaly"),
                arguments.optional("duration"),
                scene,
            )
        });
        let stop = Usage::staff("anomaly stop", message!("anomalies.help-stop")).with(place());
        install.server_command(stop, |anomalies, scene, arguments| anomalies.stop(&named(scene, arguments)?, scene));
        Anomalies::new(Weather { period: *every, chance, odds }, kinds, install)
    });
}

/// The mines, and then the worlds that are loaded.
fn places(scene: &Scene<'_>) -> Vec<Subject> {
    let seams = &scene.rules.seams;
    let mines = seams.iter().map(|(key, id)| Subject {
        key: key.into(),
        name: seams[id].name.clone(),
        reach: Reach::Mine(key.into()),
    });
    let worlds = scene.server.worlds.iter().map(|world| Subject {
        key: format!("{WORLD}{}", Name::normal(&world.name)),
        name: Text::literal(&world.name),
        reach: Reach::World(Name::normal(&world.name), world.id),
    });
    mines.chain(worlds).collect()
}

/// The key of the place that a command names.
fn named(scene: &Scene<'_>, arguments: &Arguments) -> Result<String, Text> {
    let (word, places) = (Name::normal(&arguments.required::<String>("mine|world")), places(scene));
    let names = places.iter().map(|place| place.key.trim_start_matches(WORLD));
    let place = places.iter().zip(names.clone()).find(|(place, name)| *name == word || place.key == word);
    place.map(|(place, _)| place.key.clone()).ok_or_else(|| not_among(&word, names))
}

impl Odds {
    fn weight_at(&self, reach: &Reach) -> f64 {
        let is_there = match reach {
            Reach::Mine(mine) => self.mines.as_ref().is_none_or(|mines| mines.contains(mine)),
            Reach::World(world, _) => self.worlds.contains(world),
            Reach::Everywhere => false,
        };
        if is_there { self.weight } else { 0.0 }
    }
}

impl Weather {
    /// The place and the period are the seed, so every server rolls the same, however often it starts.
    fn roll(&self, place: &Subject, kinds: &[(Boon, Span)], now: Timestamp) -> Option<Spell> {
        let (number, began) = now.beat(self.period);
        let seed = Uuid::new_v3(&Uuid::from_u128(number.into()), place.key.as_bytes()).as_u64_pair().0;
        let mut dice = fastrand::Rng::with_seed(seed);
        let weights = self.odds.iter().map(|odds| odds.weight_at(&place.reach));
        let kind = pick(weights.enumerate(), &mut dice).filter(|_| dice.f64() < self.chance.get().0)?;
        let length = kinds[kind].1;
        let from = self.period.minus(length).map_or(began, |slack| began + slack.scale(Factor::new(dice.f64())));
        Some(Spell { kind, from, until: from + length }).filter(|spell| spell.until > now)
    }
}

impl Almanac for Weather {
    const ORDER: &str = "anomaly-order";

    fn spells(&self, kinds: &[(Boon, Span)], orders: &Orders, scene: &Scene<'_>) -> Vec<(Subject, Option<Spell>)> {
        let rolled = |place| {
            let spell =
                self.roll(&place, kinds, scene.now()).filter(|spell| spell.from > orders.stopped_at(&place.key));
            (place, spell)
        };
        places(scene).into_iter().map(rolled).collect()
    }

    fn horizon(&self, now: Timestamp) -> Option<Timestamp> {
        Some(now.beat(self.period).1 + self.period)
    }

    fn opening(name: Text, place: Text, gains: Text, time: Span) -> Text {
        message!("anomalies.started", name = name, place = place, gains = gains, time = time)
    }

    fn closing(name: Text, place: Text) -> Text {
        message!("anomalies.ended", name = name, place = place)
    }
}

impl Anomalies {
    fn open_menu(&mut self, _: &mut Orders, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let reading = turn.read();
        let button = |(place, spell): &(Subject, Spell)| {
            let (time, is_here) = (spell.until.since(reading.now), place.reach.holds(reading.player));
            let state = Text::lines([
                message!("anomalies.at", place = place.name.clone()),
                message!("happenings.is-on", time = time),
            ]);
            let here = Text::lines(is_here.then(|| message!("anomalies.here")));
            self.kind(spell).button(1.0, state, here, reading).glinting(is_here)
        };
        let mut buttons: Vec<_> = self.current.iter().map(button).collect();
        buttons.extend(buttons.is_empty().then(|| Button::new("glass_bottle", message!("anomalies.none"))));
        turn.open(Menu::paged(message!("anomalies.title"), "anomalies", arguments.page(), "menu", buttons.into_iter()));
        Ok(())
    }
}
