//! A newcomer's next step, one at a time.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::{At, Entries, Key, Name, unknown};
use crate::kernel::text::{Text, Wording, Written};
use crate::kernel::{Channel, Fact, Feature, Installer, LevelId, Outcome, Reading, Setup, Turn, family_of};
use crate::model::{Span, Timestamp};

/// An owner may have no entry of these.
const MAY_BE_EMPTY: [&str; 3] = ["attribute", "enchant", "research"];

#[derive(Deserialize)]
struct Settings {
    delay: Span,
    steps: Entries<Key, Entry>,
}

#[derive(Deserialize)]
struct Entry {
    text: At<Written>,
    command: At<Name>,
    level: At<Name>,
    reaches: u32,
}

struct Step {
    key: String,
    text: Wording,
    command: String,
    /// Any one of them counts.
    levels: Vec<LevelId>,
    reaches: u32,
}

struct Guide {
    steps: Vec<Step>,
    /// `None` where steps are shown only when they are asked for.
    delay: Option<Span>,
}

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    /// A prestige takes levels back, and these stay done.
    done: BTreeSet<String>,
    #[serde(skip)]
    shown: Option<String>,
    #[serde(skip)]
    due: Option<Timestamp>,
}

/// Comes after every feature that has levels.
pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Guide>("guide", "guide.yml", |install, settings| {
        install.listen_to([Channel::Presence, Channel::Milestones]);
        install.command(Usage::under_root("next", message!("guide.help")), show);
        install.command(Usage::under_root("next skip", message!("guide.help-skip")), skip);
        install.styled_placeholder("next_step", |guide, progress, reading| {
            guide.next(progress, reading).map_or(Text::lines([]), |step| (&step.text).into())
        });
        let steps = settings.steps.into_iter().map(|(key, entry)| Step::read(key.value, entry, install)).collect();
        Guide { steps, delay: (!install.habitat.ignores_schedules).then_some(settings.delay) }
    });
}

impl Step {
    fn read(key: Key, Entry { text, command, level, reaches }: Entry, install: &mut Installer<'_, '_, Guide>) -> Self {
        let (all, family) = (&install.rules.levels, |name| family_of(name).trim_end_matches(':'));
        let levels: Vec<_> =
            all.iter().filter(|(name, _)| *name == level.0 || family(name) == level.0).map(|(_, id)| id).collect();
        if levels.is_empty() && !MAY_BE_EMPTY.contains(&level.0.as_str()) && install.switch.enabled {
            let cause = unknown("level", &level.0, all.names().chain(all.names().map(family)));
            install.reader.refuse(&level.origin, cause);
        }
        Self { key: key.0, text: install.wording(text, &[]), command: install.command_line(command), levels, reaches }
    }

    fn is_reached(&self, reading: Reading<'_>) -> bool {
        self.levels.iter().any(|level| reading.level(*level) >= self.reaches)
    }

    fn is_open(&self, reading: Reading<'_>) -> bool {
        let command = reading.rules.commands.named(self.command.split(' ').next().unwrap_or_default());
        !self.levels.is_empty() && command.is_some_and(|command| reading.player.has(&command.permission))
    }
}

impl Guide {
    /// Whoever has taken the last step is no newcomer.
    fn next(&self, progress: &Progress, reading: Reading<'_>) -> Option<&Step> {
        let is_done = |step: &Step| progress.done.contains(&step.key) || step.is_reached(reading);
        self.steps.last().filter(|last| !is_done(last))?;
        self.steps.iter().find(|step| !is_done(step) && step.is_open(reading))
    }

    fn tell(&self, progress: &mut Progress, turn: &mut Turn<'_>) -> bool {
        let step = self.next(progress, turn.read());
        progress.shown = step.map(|step| step.key.clone());
        step.inspect(|step| turn.say(message!("guide.step", text = &step.text))).is_some()
    }
}

fn show(guide: &mut Guide, progress: &mut Progress, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
    if !guide.tell(progress, turn) {
        turn.reply(message!("guide.finished"));
    }
    Ok(())
}

fn skip(guide: &mut Guide, progress: &mut Progress, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    progress.done.extend(guide.next(progress, turn.read()).map(|step| step.key.clone()));
    turn.restat();
    show(guide, progress, turn, arguments)
}

impl Feature for Guide {
    type State = Progress;

    fn react(&mut self, progress: &mut Progress, turn: &mut Turn<'_>, fact: &Fact) {
        match fact {
            Fact::Arrived => progress.shown = None,
            Fact::Levelled(_) => {
                let reached =
                    self.steps.iter().filter(|step| !progress.done.contains(&step.key) && step.is_reached(turn.read()));
                progress.done.extend(reached.map(|step| step.key.clone()).collect::<Vec<_>>());
            }
            _ => return,
        }
        let is_news = self.next(progress, turn.read()).is_some_and(|step| progress.shown.as_ref() != Some(&step.key));
        if let Some(delay) = self.delay.filter(|_| is_news && progress.due.is_none_or(|due| due < turn.now())) {
            turn.wake_at(*progress.due.insert(turn.now() + delay));
        }
    }

    fn wake(&mut self, progress: &mut Progress, turn: &mut Turn<'_>) {
        progress.due = None;
        if turn.is_on() && self.next(progress, turn.read()).map(|step| &step.key) != progress.shown.as_ref() {
            self.tell(progress, turn);
        }
    }
}
