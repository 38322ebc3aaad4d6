//! Abilities count for a while after a player starts them, and then cool down. Both times pass offline too.

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{
    Boon, Channel, Contribution, Fact, Feature, Menu, Offline, Outcome, Reading, Setup, Sound, Timers, Turn,
};
use crate::model::Span;
use crate::model::hot::Topics;

#[derive(Deserialize)]
struct Settings {
    duration: Span,
    cooldown: Span,
    sound: Sound,
    abilities: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Times { duration: Option<Span>, cooldown: Option<Span> });

struct Ability {
    boon: Boon,
    duration: Span,
    /// From its end.
    cooldown: Span,
}

struct Abilities {
    all: Vec<Ability>,
    sound: Sound,
}

#[derive(Default, Serialize, Deserialize)]
struct Use {
    active: Timers<String>,
    /// From the start of each, so it covers the time that it is active.
    resting: Timers<String>,
    /// The one that the key starts.
    last: Option<String>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Abilities>("abilities", "abilities.yml", |install, settings| {
        install.listen_to([Channel::Presence, Channel::Keys]);
        install.doorway("blaze_powder", "abilities", message!("abilities.doorway"));
        let read = |(key, entry): (At<Key>, Entry)| {
            let (boon, Times { duration, cooldown }) = entry.split();
            let (duration, cooldown) = (duration.unwrap_or(settings.duration), cooldown.unwrap_or(settings.cooldown));
            Ability { boon: Boon::read(&key, boon, "blaze_powder", install), duration, cooldown }
        };
        let all: Vec<_> = settings.abilities.into_iter().map(read).collect();
        for key in all.iter().map(|ability| ability.boon.key.clone()) {
            install.placeholder(format!("ability_{key}"), Topics::STATE, move |_, used, reading| {
                match (used.active.end_of(&key, reading.now), used.resting.end_of(&key, reading.now)) {
                    (Some(_), _) => "active",
                    (_, Some(_)) => "cooldown",
                    _ => "ready",
                }
            });
        }
        let ability = Parameter::boon("ability", all.iter().map(|ability| &ability.boon));
        install.command(
            Usage::player("abilities", message!("abilities.help")).with(Parameter::page()),
            Abilities::open_menu,
        );
        install.command(
            Usage::player("abilities start", message!("abilities.help-start")).with(ability),
            |abilities, used, turn, arguments| {
                abilities.start(&abilities.all[arguments.required::<usize>("ability")], used, turn)
            },
        );
        Abilities { all, sound: settings.sound }
    });
}

/// Forgets what has ended, and has the player woken at each end that is to come.
fn keep_time(used: &mut Use, turn: &mut Turn<'_>) {
    let now = turn.now();
    for timers in [&mut used.active, &mut used.resting] {
        timers.count(now, true);
        timers.active(now).for_each(|(_, until, _)| turn.wake_at(until));
    }
    turn.changed(Topics::STATE);
}

impl Abilities {
    fn start(&self, ability: &Ability, used: &mut Use, turn: &mut Turn<'_>) -> Outcome {
        let (Ability { boon, duration, cooldown }, now) = (ability, turn.now());
        if !turn.is_on() || boon.gains.are_idle(turn.rules) {
            return Err(message!("abilities.idle", name = boon.shown_name()));
        }
        boon.allows(turn.read())
            .map_err(|reason| message!("abilities.locked", name = boon.shown_name(), reason = reason))?;
        if let Some(until) = used.active.end_of(&boon.key, now) {
            return Err(message!("abilities.still-on", name = boon.shown_name(), time = until.since(now)));
        }
        if let Some(until) = used.resting.end_of(&boon.key, now) {
            return Err(message!("abilities.resting", name = boon.shown_name(), time = until.since(now)));
        }
        used.active.add(boon.key.clone(), *duration, Offline::RunsOn, now, true);
        used.resting.add(boon.key.clone(), duration.plus(*cooldown), Offline::RunsOn, now, true);
        used.last = Some(boon.key.clone());
        keep_time(used, turn);
        turn.restat();
        turn.cue(&self.sound);
        turn.say(message!("abilities.started", name = boon.shown_name(), time = *duration));
        Ok(())
    }

    fn open_menu(&mut self, used: &mut Use, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (reading, now) = (turn.read(), turn.now());
        let button = |Ability { boon, duration, cooldown }: &Ability| {
            let state = match (used.active.end_of(&boon.key, now), used.resting.end_of(&boon.key, now)) {
                (Some(until), _) => message!("abilities.is-active", time = until.since(now)),
                (_, Some(until)) => message!("abilities.is-resting", time = until.since(now)),
                _ => message!("abilities.is-ready", duration = *duration, cooldown = *cooldown),
            };
            let invitation = used.resting.end_of(&boon.key, now).is_none().then(|| message!("abilities.how-to-start"));
            boon.button(1.0, state, Text::lines(invitation), reading)
                .glinting(used.active.end_of(&boon.key, now).is_some())
                .runs(format!("abilities start {}", boon.key))
        };
        let buttons = Boon::offered(&self.all, |ability| &ability.boon, reading.rules).map(button);
        turn.open(Menu::paged(message!("abilities.title"), "abilities", arguments.page(), "menu", buttons));
        Ok(())
    }
}

impl Feature for Abilities {
    type State = Use;

    fn contribute(&self, used: &Use, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        for (key, until, _) in used.active.active(reading.now) {
            let abilities = self.all.iter().filter(|ability| ability.boon.key == *key);
            to.extend(abilities.flat_map(|ability| ability.boon.contributions_until(until, reading)));
        }
    }

    fn react(&mut self, used: &mut Use, turn: &mut Turn<'_>, fact: &Fact) {
        let Fact::AbilityKey = fact else { return keep_time(used, turn) };
        // The last one, or else the first that is open, or else the first, which then says what it needs.
        let order = |ability: &&Ability| {
            (ability.boon.allows(turn.read()).is_err(), used.last.as_ref() != Some(&ability.boon.key))
        };
        let ability = self.all.iter().filter(|ability| !ability.boon.gains.are_idle(turn.rules)).min_by_key(order);
        if let Some(Err(refusal)) = ability.map(|ability| self.start(ability, used, turn)) {
            turn.action_bar(&refusal);
        }
    }

    fn wake(&mut self, used: &mut Use, turn: &mut Turn<'_>) {
        let name = |key: &String| self.all.iter().find(|it| it.boon.key == *key).map(|it| it.boon.shown_name());
        let ended = used.active.ended(turn.now()).find_map(name).map(|name| message!("abilities.ended", name = name));
        let ready = used.resting.ended(turn.now()).find_map(name).map(|name| message!("abilities.ready", name = name));
        ready.or(ended).into_iter().for_each(|news| turn.action_bar(&news));
        keep_time(used, turn);
    }
}
