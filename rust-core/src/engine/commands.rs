//! From a typed line to the handler of its form, with the profile that it is about.

use super::Engine;
use super::loading::Awaited;
use crate::kernel::commands::{Arguments, Command, Form, Handler, ROOT, Usage, not_among, quoted};
use crate::kernel::text::Text;
use crate::kernel::{Outcome, Rules, Scene, Standing, Turn};
use crate::model::{Profile, Seat, Sender, Severity, Who};

/// In bytes. A client can send 256 characters.
pub const LONGEST_LINE: usize = 1024;

/// The command that `words` call, and the words after its name.
pub fn find_command<'r, 'w>(
    rules: &'r Rules,
    scene: &Scene<'_>,
    words: &'w [&'w str],
) -> Result<(&'r Command, &'w [&'w str]), Text> {
    let (commands, is_root) = (&rules.commands, words.first().is_none_or(|word| word.eq_ignore_ascii_case(ROOT)));
    let bare = if scene.sender == Sender::Console { "help" } else { "menu" };
    let (name, rest) = words.get(usize::from(is_root)..).and_then(<[_]>::split_first).unwrap_or((&bare, &[]));
    let name = name.to_lowercase();
    match commands.named(&name).filter(|_| is_root).or_else(|| commands.labelled(&name)) {
        Some(command) if scene.sender_has(&command.permission) => Ok((command, rest)),
        Some(_) => Err(message!("commands.forbidden")),
        None if scene.rules.broken => Err(message!("commands.broken-config")),
        None => {
            let allowed = commands.iter().filter(|(_, command)| scene.sender_has(&command.permission));
            Err(Text::lines([not_among(&name, allowed.map(|(name, _)| name)), message!("commands.see-help")]))
        }
    }
}

pub fn may_name_others(scene: &Scene<'_>, usage: &Usage) -> bool {
    usage.for_others.is_empty() || usage.for_others.iter().any(|node| scene.sender_has(node))
}

fn parse<'r>(rules: &'r Rules, scene: &Scene<'_>, line: &str) -> Result<(&'r Form, Arguments), Text> {
    if line.len() > LONGEST_LINE {
        return Err(message!("commands.too-long", most = LONGEST_LINE));
    }
    let words: Vec<_> = line.split_whitespace().collect();
    let (command, rest) = find_command(rules, scene, &words)?;
    let usage_of = |form: &Form| message!("commands.usage", usage = form.usage.shown());
    let all_usages = || Text::lines(command.forms.iter().map(usage_of));
    let (form, rest) = command.form_for(rest).ok_or_else(all_usages)?;

    let is_sender = |who: &Who| scene.sending_player().is_some_and(|sender| who.is(sender.id, &sender.name));
    let is_allowed = |who: &Who| may_name_others(scene, &form.usage) || is_sender(who);
    let is_online = |who: &Who| scene.server.players.find_online(who).is_some();
    // A word that could be a player or something else is the player if that is who the sender can have meant.
    let preference = |reading: &Result<Arguments, Text>| match reading.as_ref().map(Arguments::player) {
        Ok(Some(who)) if is_allowed(&who) && (is_online(&who) || scene.sender == Sender::Console) => 0,
        Ok(None) => 1,
        Ok(Some(who)) if is_allowed(&who) || is_online(&who) => 2,
        Err(_) => 3,
        Ok(Some(_)) => 4,
    };
    match form.usage.parse(rest, scene.rules).into_iter().rev().min_by_key(preference).ok_or_else(all_usages)? {
        Ok(arguments) if arguments.player().is_none_or(|who| is_allowed(&who)) => Ok((form, arguments)),
        Ok(_) => Err(message!("commands.forbidden-for-others")),
        Err(refusal) => Err(Text::lines([refusal, usage_of(form)])),
    }
}

/// The player whom a command is about.
enum Subject {
    Here(Seat),
    Stored(Who),
}

impl Engine {
    pub(super) fn command(&mut self, sender: Sender, line: &str) {
        self.attempt(sender, line, |_| Ok(None));
    }

    /// Runs a command whose player had to be fetched from storage.
    pub(super) fn resume_command(
        &mut self,
        sender: Sender,
        line: &str,
        who: &Who,
        loaded: Result<Option<Profile>, String>,
    ) {
        self.attempt(sender, line, |engine| {
            let player = || quoted(&who.to_string());
            match loaded.and_then(|profile| profile.map(|profile| engine.borrow(profile)).transpose()) {
                Ok(Some(seat)) => Ok(Some(seat)),
                Ok(None) => Err(message!("commands.no-such-player", player = player())),
                Err(cause) => {
                    let text = format!("The profile of {who} could not be loaded: {cause}");
                    engine.server.log(Severity::Error, text);
                    Err(message!("commands.profile-unavailable", player = player()))
                }
            }
        });
    }

    fn attempt(&mut self, sender: Sender, line: &str, fetched: impl FnOnce(&mut Self) -> Result<Option<Seat>, Text>) {
        self.guarded(&format_args!("/{line}"), |engine| {
            (engine.sender, engine.urgent) = (sender, true);
            if let Err(refusal) = fetched(engine).and_then(|subject| engine.run(line, subject)) {
                engine.scene().reply(refusal);
            }
        });
    }

    fn run(&mut self, line: &str, fetched: Option<Seat>) -> Outcome {
        let rules = self.rules.clone();
        let (form, arguments) = parse(&rules, &self.scene(), line)?;
        let handle = match &form.handler {
            Handler::Player(handle) => handle,
            Handler::Server(handle) => {
                let (column, mut scene) = self.stage(form.feature);
                return handle(column, &mut scene, &arguments);
            }
        };
        let subject =
            fetched.map_or_else(|| self.subject(arguments.player(), &form.usage), |seat| Ok(Subject::Here(seat)));
        match subject? {
            Subject::Here(seat) => {
                // What they earned until now must outlast a panic in the handler.
                self.commit(&[seat]);
                self.freshen(seat);
                let (column, scene) = self.stage(form.feature);
                handle(column, &mut Turn::new(scene, seat), &arguments)
            }
            Subject::Stored(who) => {
                self.load(who.clone(), Awaited::Command { sender: self.sender, line: line.into(), who });
                Ok(())
            }
        }
    }

    fn subject(&self, named: Option<Who>, usage: &Usage) -> Result<Subject, Text> {
        let who = match (named, self.sender) {
            (Some(who), _) => who,
            (None, Sender::Player { id }) => Who::Id(id),
            (None, Sender::Console) if usage.names_a_player() => return Err(message!("commands.name-a-player")),
            (None, Sender::Console) => return Err(message!("commands.players-only")),
        };
        let Some(player) = self.server.players.find_online(&who).map(|seat| &self.server.players[seat]) else {
            return Ok(Subject::Stored(who));
        };
        match player.standing {
            Standing::Ready => Ok(Subject::Here(player.seat)),
            _ if self.sender == (Sender::Player { id: player.id }) => Err(message!("storage.paused")),
            _ => Ok(Subject::Stored(Who::Id(player.id))),
        }
    }
}
