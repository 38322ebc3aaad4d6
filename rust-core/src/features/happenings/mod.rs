//! Events and anomalies: bonuses that come and go by the clock, for everyone or for those in one place.
//!
//! Each server works out what is on from the time alone, so a restart changes nothing and a network agrees. Only
//! what staff start or stop is stored.

mod anomalies;
mod calendar;
mod events;
mod orders;

use std::collections::BTreeMap;

use self::orders::Orders;
use crate::kernel::text::Text;
use crate::kernel::{
    Boon, Channel, Contribution, Fact, Feature, Installer, News, Player, Reading, Scene, Setup, Source, Turn,
};
use crate::model::{Span, Timestamp, WorldId};

/// A time for which one kind is on.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Spell {
    kind: usize,
    from: Timestamp,
    until: Timestamp,
}

#[derive(Clone, PartialEq)]
enum Reach {
    Everywhere,
    World(String, WorldId),
    Mine(String),
}

/// What has one spell at a time: an event, or the place of an anomaly.
struct Subject {
    key: String,
    name: Text,
    reach: Reach,
}

/// When things happen by themselves.
trait Almanac: Send + 'static {
    /// The name of the memos that hold the staff's orders.
    const ORDER: &str;

    /// Every subject, with its spell that is on, or else its next one if that is known. One that staff have
    /// stopped is neither.
    fn spells(&self, kinds: &[(Boon, Span)], orders: &Orders, scene: &Scene<'_>) -> Vec<(Subject, Option<Spell>)>;

    /// When it is to be asked again, if no spell starts or ends before.
    fn horizon(&self, now: Timestamp) -> Option<Timestamp>;

    fn opening(kind: Text, subject: Text, gains: Text, time: Span) -> Text;

    fn closing(kind: Text, subject: Text) -> Text;
}

struct Happenings<A> {
    almanac: A,
    /// Each with how long it lasts.
    kinds: Vec<(Boon, Span)>,
    follows_the_clock: bool,
    orders: Orders,
    current: Vec<(Subject, Spell)>,
    /// For each subject's key, the kind and the end that players here have been told of.
    announced: BTreeMap<String, (String, Timestamp)>,
}

/// Comes after the mines.
pub fn install(setup: &mut Setup<'_>) {
    events::install(setup);
    anomalies::install(setup);
}

impl Reach {
    fn holds(&self, player: &Player) -> bool {
        let session = player.session.as_ref();
        match self {
            Self::Everywhere => true,
            Self::World(_, world) => session.is_some_and(|session| session.circumstances.world == *world),
            Self::Mine(mine) => session.is_some_and(|session| session.mine.as_ref() == Some(mine)),
        }
    }
}

impl<A: Almanac> Happenings<A> {
    fn new(almanac: A, kinds: Vec<(Boon, Span)>, install: &mut Installer<'_, '_, Self>) -> Self {
        install.listen(Channel::Presence);
        Self::take_orders(install);
        let follows_the_clock = !install.habitat.ignores_schedules;
        Self {
            almanac,
            kinds,
            follows_the_clock,
            orders: Orders::default(),
            current: Vec::new(),
            announced: BTreeMap::new(),
        }
    }

    fn kind(&self, spell: &Spell) -> &Boon {
        &self.kinds[spell.kind].0
    }

    /// Each subject's spell that is on or to come, as the almanac and the staff's orders have it.
    fn agenda(&self, scene: &Scene<'_>) -> Vec<(Subject, Option<Spell>)> {
        let mut agenda = self.almanac.spells(&self.kinds, &self.orders, scene);
        for (subject, spell) in &mut agenda {
            let planned = spell.filter(|spell| self.follows_the_clock && !self.kind(spell).gains.are_idle(scene.rules));
            *spell = self.orders.applied(&subject.key, planned, &self.kinds, scene.now());
        }
        agenda
    }

    fn opening(&self, subject: &Subject, spell: &Spell, scene: &Scene<'_>) -> Text {
        let (boon, time) = (self.kind(spell), spell.until.since(scene.now()));
        A::opening(boon.shown_name(), subject.name.clone(), Text::listed(boon.gains.shown(1.0, scene.rules)), time)
    }

    /// Works out what is on now, and has that count.
    fn review(&mut self, scene: &mut Scene<'_>) {
        let (now, agenda) = (scene.now(), self.agenda(scene));
        let turns = agenda.iter().filter_map(|(_, spell)| *spell).flat_map(|spell| [spell.from, spell.until]);
        let horizon = self.almanac.horizon(now).filter(|_| self.follows_the_clock);
        turns.chain(horizon).filter(|time| *time > now).min().into_iter().for_each(|time| scene.ring_at(time));

        let on =
            agenda.into_iter().filter_map(|(subject, spell)| Some((subject, spell.filter(|spell| spell.from <= now)?)));
        let before = std::mem::replace(&mut self.current, on.collect());
        let lacks = |list: &[(Subject, Spell)], (subject, spell): &(Subject, Spell)| {
            !list.iter().any(|(other, own)| other.reach == subject.reach && own == spell)
        };
        let gone = before.iter().filter(|entry| lacks(&self.current, entry));
        let changed: Vec<_> = gone.chain(self.current.iter().filter(|entry| lacks(&before, entry))).collect();
        let affected =
            scene.server.players.all().filter(|player| changed.iter().any(|(subject, _)| subject.reach.holds(player)));
        affected.map(|player| player.seat).collect::<Vec<_>>().into_iter().for_each(|seat| scene.restat_soon(seat));
        self.set_climates(&before, scene);
        self.announce(&before, scene);
    }

    /// What counts for the machines in each mine.
    fn set_climates(&self, before: &[(Subject, Spell)], scene: &mut Scene<'_>) {
        let is_local = |(subject, _): &&(Subject, Spell)| subject.reach != Reach::Everywhere;
        if before.iter().chain(&self.current).any(|entry| is_local(&entry)) {
            scene.server.climates.clear();
        }
        for (subject, spell) in self.current.iter().filter(is_local) {
            let (boon, seams) = (self.kind(spell), &scene.rules.seams);
            for (key, id) in seams.iter() {
                let is_there = matches!(&subject.reach, Reach::Mine(mine) if mine == key)
                    || matches!(&subject.reach, Reach::World(world, _) if seams[id].world.eq_ignore_ascii_case(world));
                if is_there {
                    scene
                        .server
                        .climates
                        .entry(key.into())
                        .or_default()
                        .extend(boon.gains.times(1.0, Source::new(&boon.name, 0)));
                }
            }
        }
    }

    fn announce(&mut self, before: &[(Subject, Spell)], scene: &mut Scene<'_>) {
        let told =
            |(subject, spell): &(Subject, Spell)| (subject.key.clone(), (self.kind(spell).key.clone(), spell.until));
        let announced: BTreeMap<_, _> = self.current.iter().map(told).collect();
        let ended = before.iter().filter(|(subject, _)| !announced.contains_key(&subject.key));
        let mut lines: Vec<_> =
            ended.map(|(subject, spell)| A::closing(self.kind(spell).shown_name(), subject.name.clone())).collect();
        let is_new = |subject: &Subject| self.announced.get(&subject.key) != announced.get(&subject.key);
        let started = self.current.iter().filter(|(subject, _)| is_new(subject));
        lines.extend(started.map(|(subject, spell)| self.opening(subject, spell, scene)));
        if !lines.is_empty() {
            scene.announce(Text::lines(lines));
        }
        self.announced = announced;
    }

    /// The kinds that count where the player is, each with its subject and its end.
    fn around<'a>(&'a self, reading: Reading<'a>) -> impl Iterator<Item = (&'a Subject, &'a Boon, Timestamp)> {
        let counts = move |(subject, spell): &&(Subject, Spell)| {
            spell.until > reading.now && subject.reach.holds(reading.player)
        };
        self.current.iter().filter(counts).map(|(subject, spell)| (subject, self.kind(spell), spell.until))
    }

    fn names_around(&self, _: &Orders, reading: Reading<'_>) -> Text {
        Text::listed(self.around(reading).map(|(_, boon, _)| boon.shown_name()))
    }
}

impl<A: Almanac> Feature for Happenings<A> {
    /// Only the shared profile has any.
    type State = Orders;

    fn inherit(&mut self, before: &mut Self) {
        (self.orders, self.announced) = (std::mem::take(&mut before.orders), std::mem::take(&mut before.announced));
    }

    fn contribute(&self, _: &Orders, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        for (subject, boon, until) in self.around(reading) {
            let source = Source { is_local: subject.reach != Reach::Everywhere, ..Source::new(&boon.name, 0) };
            to.extend(boon.contributions_until(until, reading).map(|it| Contribution { source: source.clone(), ..it }));
        }
    }

    fn react(&mut self, _: &mut Orders, turn: &mut Turn<'_>, fact: &Fact) {
        if let Fact::Arrived = fact {
            let news = Text::lines(self.current.iter().map(|(subject, spell)| self.opening(subject, spell, turn)));
            turn.say(news);
        }
    }

    fn share(&mut self, orders: Orders, scene: &mut Scene<'_>) {
        if self.orders != orders {
            self.orders = orders;
            self.review(scene);
        }
    }

    fn ring(&mut self, scene: &mut Scene<'_>) {
        self.review(scene);
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        if let News::Started | News::WorldsChanged = news {
            self.review(scene);
        }
    }
}
