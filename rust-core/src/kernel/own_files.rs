//! The files in which Cumbre keeps what commands decide on one server. It never writes to an owner's.

use serde_json::Value;

use super::config::Files;
use super::text::Text;
use super::{Errand, Scene};
use crate::model::Sender;

#[derive(Clone, Copy, Debug)]
pub struct OwnFile {
    pub name: &'static str,
    /// Its first lines.
    heading: &'static str,
}

/// A change to an own file. It is written only if the whole config then reads without an error.
#[derive(Debug)]
pub struct Amendment {
    pub file: OwnFile,
    /// A JSON merge patch: maps merge, and null removes a key.
    patch: Value,
    pub sender: Sender,
    /// What they are told once it is in force.
    pub done: Text,
}

impl OwnFile {
    pub const PLACES: Self = Self {
        name: "places.yml",
        heading: "# Written by /cumbre boss place and /cumbre npc place, which keep no comments.\n",
    };
    pub const MINES: Self = Self {
        name: "made-mines.yml",
        heading: "# Written by /cumbre mines, which keeps no comments. An entry can be moved to mines.yml as it is.\n",
    };
    pub const DEAD_BOSSES: Self =
        Self { name: "dead-bosses.yml", heading: "# When each dead boss comes back, in milliseconds since 1970.\n" };
    pub const ALL: [Self; 3] = [Self::PLACES, Self::MINES, Self::DEAD_BOSSES];

    fn text(self, contents: &impl serde::Serialize) -> String {
        self.heading.to_string() + &serde_yaml::to_string(contents).expect("plain data is YAML")
    }
}

impl Amendment {
    /// The file's new text, or why the old one cannot be changed.
    pub fn applied_to(&self, files: &Files) -> Result<String, String> {
        let bytes = files.get(self.file.name).cloned().transpose()?.unwrap_or_default();
        let mut root: Value =
            serde_yaml::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| error.to_string())?;
        json_patch::merge(&mut root, &self.patch);
        Ok(self.file.text(&root))
    }
}

impl Scene<'_> {
    /// Writes what is in force already, for the next start.
    pub fn keep(&mut self, file: OwnFile, contents: &impl serde::Serialize) {
        self.server.errands.push(Errand::Keep { file: file.name, text: file.text(contents) });
    }

    pub fn amend(&mut self, file: OwnFile, patch: Value, done: Text) {
        self.server.errands.push(Errand::Amend(Box::new(Amendment { file, patch, sender: self.sender, done })));
    }
}
