//! Running a command: here, or as a letter, or again once what it needs has been fetched.

use std::fmt::Write;

use uuid::Uuid;

use super::Engine;
use super::awaiting::Awaited;
use super::parsing::{Parsed, parse};
use super::questions::Asked;
use crate::kernel::commands::{Arguments, Form, Handler, known_player, quoted};
use crate::kernel::text::Text;
use crate::kernel::{Outcome, Owed, STAFF, Turn, Want};
use crate::model::{Author, Deed, Findings, Inquiry, Letter, Mail, Question, Request, Seat, Sender, Severity, Who};

impl Engine {
    pub(super) fn command(&mut self, sender: Sender, line: &str) {
        self.guarded(&format_args!("/{line}"), |engine| engine.obey(sender, line));
    }

    pub(super) fn resume_command(&mut self, sender: Sender, line: &str, found: Result<Findings, String>) {
        self.guarded(&format_args!("/{line}"), |engine| match found {
            Ok(findings) => {
                (engine.server.parley.findings, engine.server.parley.is_answered) = (Some(findings), true);
                engine.obey(sender, line);
            }
            Err(cause) => {
                engine.sender = sender;
                let is_staff = engine.scene().sender_has(STAFF);
                let refusal = if is_staff {
                    message!("storage.refused", cause = Text::literal(cause))
                } else {
                    message!("storage.outage")
                };
                engine.scene().reply(refusal);
            }
        });
    }

    pub(super) fn obey(&mut self, sender: Sender, line: &str) {
        (self.sender, self.urgent) = (sender, true);
        let author =
            self.scene().sending_player().map_or(Author::Console, |player| Author::Player(player.name.clone()));
        self.server.parley.author = author;
        if let Err(refusal) = self.run(line) {
            self.scene().reply(refusal);
        }
        match self.server.parley.wanted.take() {
            Some(Want::Inquiry(inquiry)) => {
                self.request(Awaited::Command { sender, line: line.into() }, |ticket| Request::Inquire {
                    ticket,
                    inquiry,
                });
            }
            Some(Want::Withdrawal(amount)) => {
                let mut scene = self.scene();
                let payer = scene.sending_player().map(|player| player.seat).expect("only players buy");
                scene.turn(payer).owe(Owed::Withdrawal { amount, line: line.into() });
            }
            Some(Want::Consent(intent)) => {
                let Sender::Player { id: player } = sender else { unreachable!("only players advance") };
                self.put_question(
                    player,
                    Question::May { intent: intent.clone() },
                    Asked::Consent { player, line: line.into(), intent },
                );
            }
            Some(Want::Search(prefix)) => {
                let Sender::Player { id: player } = sender else { unreachable!("only players carry items") };
                let asked = Asked::Search { player, line: line.into(), prefix: prefix.clone() };
                self.put_question(player, Question::Search { prefix }, asked);
            }
            Some(Want::Mail(to, mail)) => {
                self.dispatch(Letter { id: self.server.letter_id(), to, by: self.server.parley.author.clone(), mail });
            }
            None => {}
        }
    }

    fn run(&mut self, line: &str) -> Outcome {
        let rules = self.rules.clone();
        let Parsed { form, arguments, line, order } = parse(&rules, &self.scene(), line)?;
        if let Some(to) = arguments.player().filter(|_| form.usage.is_grant()) {
            // One order can hold several grants, so the grant is part of what must not repeat.
            let name = |order: &String| format!("{order} {}", line.to_lowercase());
            let id = order
                .as_ref()
                .map(|order| format!("order:{}", Uuid::new_v3(&Uuid::nil(), name(order).as_bytes()).simple()));
            let by = order.map_or_else(|| self.server.parley.author.clone(), Author::Order);
            self.dispatch(Letter {
                id: id.unwrap_or_else(|| self.server.letter_id()),
                to,
                by,
                mail: Mail::Grant { line },
            });
            return Ok(());
        }
        if let Handler::Server(handle) = &form.handler {
            let (column, mut scene) = self.stage(form.feature);
            return handle(column, &mut scene, &arguments);
        }
        let seat = self.subject(arguments.player(), form)?;
        // What they earned until now must outlast a panic in the handler.
        self.bring_in(seat);
        if !self.server.players[seat].changes.features.is_empty() {
            self.commit(seat);
        }
        self.take_turn(seat, form, &arguments, &line)
    }

    /// The player whom a command is about. One who is not here is only looked at, as they were last saved.
    fn subject(&mut self, named: Option<Who>, form: &Form) -> Result<Seat, Text> {
        let who = match (named, self.sender) {
            (Some(who), _) => who,
            (None, Sender::Player { id }) => return self.ready(id).ok_or_else(|| message!("storage.paused")),
            (None, Sender::Console) if form.usage.names_a_player() => return Err(message!("commands.name-a-player")),
            (None, Sender::Console) => return Err(message!("commands.players-only")),
        };
        if let Some(seat) = self.server.players.find_online(&who).filter(|seat| self.server.players[*seat].is_ready()) {
            return Ok(seat);
        }
        let profile = known_player(&who, self.scene().inquire(Inquiry::Profile(who.clone()))?.profile)?;
        self.look_at(profile).map_err(|cause| {
            self.server.log(Severity::Error, format!("The profile of {who} could not be loaded: {cause}"));
            message!("commands.profile-unavailable", player = quoted(&who.to_string()))
        })
    }

    /// Runs a handler. A grant is logged, and so is any other command that moves a balance or a level.
    pub(super) fn take_turn(&mut self, seat: Seat, form: &Form, arguments: &Arguments, line: &str) -> Outcome {
        let Handler::Player(handle) = &form.handler else {
            unreachable!("a command about a player has a player's handler")
        };
        self.freshen(seat);
        let rules = self.rules.clone();
        let balances = |engine: &Self| {
            let reading = engine.reading(seat);
            rules.currencies.iter().map(|(key, id)| (key, reading.balance(id))).collect::<Vec<_>>()
        };
        let (balances_before, levels_before) = (balances(self), self.server.players[seat].levels.copy());
        let (column, scene) = self.stage(form.feature);
        handle(column, &mut Turn::new(scene, seat), arguments)?;
        self.deliver();

        let mut changes = String::new();
        for ((key, old), (_, new)) in balances_before.into_iter().zip(balances(self)).filter(|(old, new)| old != new) {
            let (sign, change) = new.minus(old).map_or_else(|| ('-', old.minus(new)), |gain| ('+', Some(gain)));
            let _ = write!(changes, ", {key} {sign}{}", change.unwrap_or_default());
        }
        let player = &mut self.server.players[seat];
        for (key, old, new) in player.levels.changes(&levels_before, &rules.levels) {
            let _ = write!(
                changes,
                ", {key} {} to {new}",
                old.max(rules.levels.find(key).map_or(0, |id| rules.levels[id].first))
            );
        }
        if form.usage.is_grant() && !form.usage.is_internal() || !changes.is_empty() {
            let is_transfer = player.record.deeds.iter().any(|deed| matches!(deed, Deed::Post(_)));
            player.record.log(self.server.now, is_transfer, &format!("{line}{}", changes.replacen(',', ":", 1)));
        }
        Ok(())
    }
}
