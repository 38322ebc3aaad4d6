use super::{Boost, Boosters, Boosts};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Button, Installer, Menu, Offline, Outcome, Reading, Turn};
use crate::model::{Author, Fraction, PlayerId, Span, Timestamp};
use crate::stats::StatId;

/// Different ones, for one player or for everyone.
const MOST_BOOSTERS: usize = 200;

pub fn declare(install: &mut Installer<'_, '_, Boosters>) {
    install.command(Usage::player("boosters", message!("boosters.help")), Boosters::list);
    install.command(Usage::player("boosters menu", message!("boosters.help-menu")), |boosters, boosts, turn, _| {
        let buttons =
            boosters.lines(boosts, turn.read()).into_iter().map(|line| Button::new("experience_bottle", line));
        let mut buttons: Vec<_> = buttons.collect();
        buttons.extend(buttons.is_empty().then(|| Button::new("glass_bottle", message!("boosters.none"))));
        turn.open(Menu::arranged(message!("boosters.title"), "boosters menu", buttons).back_to("menu"));
        Ok(())
    });
    let start = Usage::grant("booster", message!("boosters.help-start"), Parameter::player_or_everyone())
        .with(Parameter::declared("stat", |rules| &rules.stats.registry))
        .with(Parameter::fraction("value"))
        .with(Parameter::duration());
    install.command(start, Boosters::start);
    let end = Usage::grant("unboost", message!("boosters.help-end"), Parameter::player_or_everyone());
    install.command(end, |boosters, boosts, turn, _| {
        *boosts = Boosts::default();
        turn.restat();
        boosters.refresh(boosts, turn);
        turn.reply(message!("boosters.ended"));
        Ok(())
    });
    install.doorway("experience_bottle", "boosters menu", message!("boosters.doorway"));
}

impl Boosts {
    /// One that extends another takes no room.
    fn have_room_for(&mut self, boost: &Boost, now: Timestamp, is_online: bool) -> bool {
        // A paused timer has no end, so they run for no time at all.
        self.personal.count(now, true);
        let is_running = self.personal.end_of(boost, now).is_some();
        self.personal.count(now, is_online);
        let global = self.global.0.iter().filter(|window| window.until > now);
        is_running
            || global.clone().any(|window| window.boost == *boost)
            || self.personal.len() + global.count() < MOST_BOOSTERS
    }
}

impl Boosters {
    fn start(&mut self, boosts: &mut Boosts, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (stat, value, duration): (StatId, Fraction, Span) =
            (arguments.required("stat"), arguments.required("value"), arguments.required("duration"));
        if value.0 <= 0.0 {
            return Err(message!("boosters.not-positive"));
        }
        let (rules, now) = (turn.rules, turn.now());
        let (boost, gain) = (Boost { stat: rules.stats.registry.name(stat), value }, rules.stats.gain(stat, value));
        // An item is spent by now, so it is never refused. The config has only so many.
        if !self.of_items.contains(&boost) && !boosts.have_room_for(&boost, now, turn.player().is_online) {
            return Err(message!("boosters.too-many", most = MOST_BOOSTERS));
        }
        if turn.player().id == PlayerId::EVERYONE {
            let by = if let Author::Player(name) = &turn.server.parley.author { Some(name.clone()) } else { None };
            let window = boosts.global.add(boost, duration, by, self.cap(stat, rules), now);
            turn.reply(if window.from > now {
                message!("boosters.queued", gain = gain, wait = window.from.since(now))
            } else {
                message!("boosters.started-global", gain = gain, time = window.until.since(now))
            });
            return Ok(());
        }

        let time = boosts.personal.add(boost, duration, Offline::Pauses, now, turn.player().is_online);
        let for_sender =
            message!("boosters.started-for", player = turn.player().shown_name(), gain = gain.clone(), time = time);
        turn.report(message!("boosters.started", gain = gain, time = time), for_sender);
        turn.cue(&self.sound);
        turn.restat();
        self.refresh(boosts, turn);
        Ok(())
    }

    fn lines(&self, boosts: &Boosts, Reading { rules, now, .. }: Reading<'_>) -> Vec<Text> {
        let own = boosts.personal.active(now).filter_map(|(boost, until, _)| {
            Some(message!("boosters.line", gain = boost.gain(rules)?, time = until.since(now)))
        });
        let shared = self.timetable.0.iter().filter(|window| window.until > now).filter_map(|window| {
            let gain = window.boost.gain(rules)?;
            Some(if window.from > now {
                message!("boosters.waiting-line", gain = gain, wait = window.from.since(now))
            } else {
                message!("boosters.global-line", gain = gain, time = window.until.since(now))
            })
        });
        own.chain(shared).collect()
    }

    fn list(&mut self, boosts: &mut Boosts, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let lines = self.lines(boosts, turn.read());
        let header = if lines.is_empty() { message!("boosters.none") } else { message!("boosters.header") };
        turn.reply(Text::lines([header].into_iter().chain(lines)));
        Ok(())
    }
}
