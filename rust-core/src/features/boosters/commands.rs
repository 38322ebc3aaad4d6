use super::{Boost, Boosters, Boosts};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Button, Installer, Menu, Offline, Outcome, Reading, Turn};
use crate::model::{Author, Fraction, PlayerId, Span};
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

impl Boosters {
    fn start(&mut self, boosts: &mut Boosts, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (stat, value, duration): (StatId, Fraction, Span) =
            (arguments.required("stat"), arguments.required("value"), arguments.required("duration"));
        if value.0 <= 0.0 {
            return Err(message!("boosters.not-positive"));
        }
        if boosts.personal.len() + boosts.global.0.iter().filter(|window| window.until > turn.now()).count()
            >= MOST_BOOSTERS
        {
            return Err(message!("boosters.too-many", most = MOST_BOOSTERS));
        }
        let (rules, now) = (turn.rules, turn.now());
        let (boost, gain) = (Boost { stat: rules.stats.registry.name(stat), value }, rules.stats.gain(stat, value));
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
