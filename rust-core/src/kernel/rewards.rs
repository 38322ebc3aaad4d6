//! What an owner attaches to a milestone: a sound, and commands for the console.

use std::str::FromStr;

use super::config::Name;
use super::{Owed, Turn};
use crate::model::Effect;

/// A sound's key, or none for an empty text. Resource packs add their own, so only the spelling is checked.
#[derive(Clone, Default)]
pub struct Sound(String);

impl FromStr for Sound {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let key = Name::normal(text);
        let is_key = key.chars().all(|c| c.is_ascii_alphanumeric() || "._-:/".contains(c));
        if key.is_empty() || is_key && key.contains(['.', ':']) {
            Ok(Self(key))
        } else {
            Err(format!("`{text}` is not a sound's key; write it as /playsound does, like entity.player.levelup"))
        }
    }
}

/// A command that the console runs, with `$player` and a feature's own `$names` filled in.
pub struct ConsoleCommand(String);

impl FromStr for ConsoleCommand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let command = text.trim();
        match command.strip_prefix('/').unwrap_or(command) {
            command if command.is_empty() || command.contains('\n') => Err("expected one command on one line".into()),
            command => Ok(Self(command.into())),
        }
    }
}

deserialize_from_text!(Sound, ConsoleCommand);

impl Turn<'_> {
    pub fn cue(&mut self, sound: &Sound) {
        if !sound.0.is_empty() {
            self.effect(|player| Effect::Cue { player, sound: sound.0.clone() });
        }
    }

    pub fn run_commands(&mut self, commands: &[ConsoleCommand], numbers: &[(&str, u32)]) {
        for ConsoleCommand(command) in commands {
            let command =
                numbers.iter().fold(command.clone(), |text, (name, number)| text.replace(name, &number.to_string()));
            let command = command.replace("$player", &self.player().command_word());
            self.owe(Owed::Command(command));
        }
    }
}
