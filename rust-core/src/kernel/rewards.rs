//! What an owner attaches to a milestone: a sound, particles, and commands for the console.

use std::str::FromStr;

use serde::Deserialize;

use super::config::{At, Name};
use super::{Owed, Setup, Turn};
use crate::model::{Effect, Flourish};

const MOST_PARTICLES: u32 = 500;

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

/// `{particle: flame, count: 20, sound: entity.blaze.shoot}`
#[derive(Deserialize)]
pub struct FlourishSettings {
    particle: Option<At<Name>>,
    count: Option<At<u32>>,
    sound: Option<Sound>,
}

impl FlourishSettings {
    pub fn read(self, setup: &mut Setup<'_>) -> Flourish {
        if let Some(count) = self.count.as_ref().filter(|count| !(1..=MOST_PARTICLES).contains(count)) {
            setup.reader.refuse(&count.origin, format!("it must be from 1 to {MOST_PARTICLES}"));
        }
        let particle = self.particle.map(|particle| setup.particle(&particle)).unwrap_or_default();
        Flourish {
            particle,
            count: self.count.map_or(10, |count| *count as u16),
            sound: self.sound.unwrap_or_default().0,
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

    /// At the player's pet, or at them if it is not in the world.
    pub fn flourish(&mut self, flourish: &Flourish) {
        self.effect(|player| Effect::Flourish { player, at_pet: true, flourish: flourish.clone() });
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
