//! Events are for everyone, on a schedule or by command.

use serde::Deserialize;

use super::calendar::{Schedule, Zone};
use super::{Almanac, Happenings, Orders, Reach, Spell, Subject};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{Boon, Menu, Outcome, Scene, Setup, Turn};
use crate::model::{Span, Timestamp};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    time_zone: Zone,
    events: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Timing { duration: Span, schedule: Option<At<Schedule>> });

struct Calendar {
    zone: Zone,
    /// For each kind.
    schedules: Vec<Option<Schedule>>,
}

type Events = Happenings<Calendar>;

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Events>("events", "events.yml", |install, settings| {
        let read = |(key, entry): (At<Key>, Entry)| {
            let (boon, Timing { duration, schedule }) = entry.split();
            if let Some(schedule) = schedule.as_ref().filter(|schedule| schedule.is_empty()) {
                install.reader.refuse(
                    &schedule.origin,
                    "`at` has no time; for an event that only staff start, remove `schedule`",
                );
            }
            ((Boon::read(&key, boon, "firework_rocket", install), duration), schedule.map(|schedule| schedule.value))
        };
        let (kinds, schedules): (Vec<_>, _) = settings.events.into_iter().map(read).unzip();
        install.doorway("firework_rocket", "events", message!("events.doorway"));
        install.styled_placeholder("event", Events::names_around);
        install.command(Usage::player("events", message!("events.help")).with(Parameter::page()), Events::open_menu);
        let about =
            |words, help| Usage::staff(words, help).with(Parameter::boon("event", kinds.iter().map(|(boon, _)| boon)));
        let start = about("event start", message!("events.help-start")).with(Parameter::duration().optional());
        install.server_command(start, |events, scene, arguments| {
            let kind = arguments.required::<usize>("event");
            events.start(&events.kinds[kind].0.key, kind, arguments.optional("duration"), scene)
        });
        install.server_command(about("event stop", message!("events.help-stop")), |events, scene, arguments| {
            events.stop(&events.kinds[arguments.required::<usize>("event")].0.key, scene)
        });
        Events::new(Calendar { zone: settings.time_zone, schedules }, kinds, install)
    });
}

impl Almanac for Calendar {
    const ORDER: &str = "event-order";

    fn spells(&self, kinds: &[(Boon, Span)], orders: &Orders, scene: &Scene<'_>) -> Vec<(Subject, Option<Spell>)> {
        let entry = |(kind, ((boon, length), schedule)): (usize, (&(Boon, Span), &Option<Schedule>))| {
            // The earliest run that has not ended, so those that overlap or touch follow each other without a gap.
            let after = (scene.now() - *length).max(orders.stopped_at(&boon.key));
            let from = schedule.as_ref().and_then(|schedule| schedule.next_start(&self.zone, after));
            let subject = Subject { key: boon.key.clone(), name: boon.shown_name(), reach: Reach::Everywhere };
            (subject, from.map(|from| Spell { kind, from, until: from + *length }))
        };
        kinds.iter().zip(&self.schedules).enumerate().map(entry).collect()
    }

    fn horizon(&self, now: Timestamp) -> Option<Timestamp> {
        self.schedules.iter().flatten().filter_map(|schedule| schedule.next_start(&self.zone, now)).min()
    }

    fn opening(name: Text, _: Text, gains: Text, time: Span) -> Text {
        message!("events.started", name = name, gains = gains, time = time)
    }

    fn closing(name: Text, _: Text) -> Text {
        message!("events.ended", name = name)
    }
}

impl Events {
    fn open_menu(&mut self, _: &mut Orders, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (reading, now) = (turn.read(), turn.now());
        let all: Vec<_> = self.kinds.iter().zip(&self.almanac.schedules).collect();
        let button = |((boon, length), schedule): &(&(Boon, Span), &Option<Schedule>)| {
            let until = self.around(reading).find(|(_, on, _)| on.key == boon.key).map(|(.., until)| until);
            let next = schedule.as_ref().and_then(|schedule| schedule.next_start(&self.almanac.zone, now));
            let state = match (until, next) {
                (Some(until), _) => message!("happenings.is-on", time = until.since(now)),
                (_, Some(next)) => message!("events.is-next", wait = next.since(now), time = *length),
                _ => message!("events.is-unplanned"),
            };
            boon.button(1.0, state, Text::lines([]), reading).glinting(until.is_some())
        };
        let buttons = Boon::offered(&all, |((boon, _), _)| boon, reading.rules).map(button);
        turn.open(Menu::paged(message!("events.title"), "events", arguments.page(), "menu", buttons));
        Ok(())
    }
}
