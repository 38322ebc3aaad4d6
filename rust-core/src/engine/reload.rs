//! Putting a config in force.

use std::mem::swap;

use super::Engine;
use crate::kernel::config::Problem;
use crate::kernel::text::Text;
use crate::kernel::{Chore, Contribution, Game, News};
use crate::model::{Declaration, Effect, Label, Permission, Sender, Severity};

/// The console gets them all.
const PROBLEMS_IN_CHAT: usize = 10;

/// Whoever waits for a reload.
pub struct Asker {
    pub sender: Sender,
    pub done: Text,
    /// They changed something by a command, and may not know that this reloads.
    pub is_amending: bool,
}

impl Engine {
    pub(super) fn start(&mut self, problems: &[Problem]) {
        self.declare();
        self.watch_boards();
        self.server.news.push_back(News::Started);
        if !problems.is_empty() {
            self.log_problems(problems);
            self.scene().tell_staff(message!("upkeep.broken-config"));
        }
    }

    /// Returns the config that is no longer in force, to be dropped outside the lock.
    pub fn reload(&mut self, asker: Option<Asker>, read: Result<Game, Vec<Problem>>) -> Option<Game> {
        let retired = self.guarded(&"a reload", |engine| {
            engine.sender = asker.as_ref().map_or(Sender::Console, |asker| asker.sender);
            let is_amending = asker.as_ref().is_some_and(|asker| asker.is_amending);
            let retired = read.map(|game| engine.replace(game));
            let retired = retired.map_err(|problems| engine.refuse_reload(&problems, is_amending)).ok()?;
            if let Some(asker) = asker {
                engine.choose_economy();
                engine.scene().reply(asker.done);
            }
            Some(retired)
        });
        retired.flatten()
    }

    /// Puts in force a config whose addons have changed. `Err` is what runs in place of one that has errors, which is
    /// not put in the place of one that runs: that keeps the names which the owner's files need.
    pub fn extend(&mut self, read: Result<Game, Box<Game>>) -> Option<Game> {
        let game = read.or_else(|broken| if self.rules.broken { Ok(*broken) } else { Err(()) }).ok()?;
        self.guarded(&"an addon's change", |engine| {
            let retired = engine.replace(Game { misfits: Vec::new(), warnings: Vec::new(), ..game });
            engine.choose_economy();
            retired
        })
    }

    fn replace(&mut self, mut game: Game) -> Game {
        for (index, (new, old)) in game.features.iter_mut().zip(&mut self.features).enumerate() {
            new.column.inherit(&mut *old.column, game.rules.on.contains(index) && self.rules.on.contains(index));
        }
        game.take_warnings().into_iter().for_each(|warning| self.warn(warning));
        game.rules.commands.taken.write().clone_from(&self.rules.commands.taken.read());
        swap(&mut self.rules, &mut game.rules);
        swap(&mut self.features, &mut game.features);

        self.server.alarms.cancel_rings();
        self.server.climates.clear();
        self.server.remove_puppets(|feature, _| !self.rules.on.contains(feature));
        self.start(&[]);
        self.attend_everyone();
        // Stats are rebuilt when they are next read, or else over the coming ticks.
        for seat in self.server.players.all().map(|player| player.seat).collect::<Vec<_>>() {
            self.close_menu(seat);
            self.server.show_bar(seat, None);
            self.relocate(seat);
        }
        self.server.alarms.set_round(self.server.now, Chore::Restat);
        game
    }

    fn refuse_reload(&mut self, problems: &[Problem], is_amending: bool) {
        self.log_problems(problems);
        let shown = problems.iter().take(if self.sender == Sender::Console { 0 } else { PROBLEMS_IN_CHAT });
        let lines = shown.map(|problem| message!("upkeep.problem", problem = Text::literal(problem.to_string())));
        let verdict = if is_amending {
            message!("upkeep.not-amended")
        } else {
            message!("upkeep.not-reloaded", count = problems.len())
        };
        self.scene().reply(Text::lines(lines.chain([verdict])));
    }

    fn log_problems(&mut self, problems: &[Problem]) {
        problems.iter().for_each(|problem| self.server.log(Severity::Error, problem.to_string()));
    }

    fn declare(&mut self) {
        let (rules, mut labels) = (&self.rules, Vec::new());
        for (_, command) in rules.commands.iter() {
            let description = rules.plain(&command.forms[0].usage.help);
            labels.extend(command.labels.iter().map(|name| Label {
                name: name.clone(),
                description: description.clone(),
                permission: command.permission.clone(),
            }));
        }
        let nothing: &[Contribution] = &[];
        let declaration = Declaration {
            labels,
            permissions: rules
                .permissions
                .iter()
                .map(|(node, &holders)| Permission { node: node.clone(), holders })
                .collect(),
            stats: rules.stats.registry.names_by_index(),
            neutral_stats: rules
                .stats
                .formula()
                .calculate(nothing)
                .iter()
                .map(|neutral| neutral.result().into())
                .collect(),
            blocks: rules.blocks.names_by_index(),
            economy: rules.economy,
            marks: rules.marks.clone(),
        };
        self.server.effects.push(Effect::Declare { declaration });
    }

    pub(super) fn note_taken(&mut self, labels: Vec<String>) {
        let before = std::mem::replace(&mut *self.rules.commands.taken.write(), labels.clone());
        for label in labels.iter().filter(|label| !before.contains(label)) {
            self.scene().tell_staff(message!("upkeep.label-taken", label = Text::literal(label)));
        }
    }
}
