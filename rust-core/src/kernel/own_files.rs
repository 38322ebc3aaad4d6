//! The files in which Cumbre keeps what commands decide on one server. It never writes to an owner's.

use serde_yaml::{Mapping, Value};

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

/// A change to one key of an own file. It is written only if the whole config then reads without an error.
#[derive(Debug)]
pub struct Amendment {
    pub file: OwnFile,
    path: Vec<String>,
    /// `None` removes the key.
    value: Option<serde_json::Value>,
    pub sender: Sender,
    /// What they are told once it is in force.
    pub done: Text,
}

impl OwnFile {
    pub const PLACES: Self = Self {
        name: "places.yml",
        heading: "# Written by /cumbre boss place and /cumbre npc place, which keep no comments.\n",
    };
    pub const ALL: [Self; 1] = [Self::PLACES];

    pub fn text(self, contents: &impl serde::Serialize) -> String {
        self.heading.to_string() + &serde_yaml::to_string(contents).expect("plain data is YAML")
    }
}

impl Amendment {
    /// The file's new text, or why the old one cannot be changed.
    pub fn applied_to(&self, files: &Files) -> Result<String, String> {
        let bytes = files.get(self.file.name).cloned().transpose()?.unwrap_or_default();
        let mut root: Value =
            serde_yaml::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| error.to_string())?;
        let (last, parents) = self.path.split_last().expect("a path has a key");
        let map = parents
            .iter()
            .try_fold(map_in(&mut root)?, |map, key| map_in(map.entry(key.as_str().into()).or_insert(Value::Null)))?;
        match &self.value {
            Some(value) => map.insert(last.as_str().into(), serde_yaml::to_value(value).expect("JSON is YAML")),
            None => map.shift_remove(last.as_str()),
        };
        Ok(self.file.text(&root))
    }
}

fn map_in(value: &mut Value) -> Result<&mut Mapping, String> {
    if value.is_null() {
        *value = Mapping::new().into();
    }
    value.as_mapping_mut().ok_or_else(|| "expected `key: value` lines".into())
}

impl Scene<'_> {
    pub fn amend(&mut self, file: OwnFile, path: &[&str], value: Option<serde_json::Value>, done: Text) {
        let (path, sender) = (path.iter().map(|key| key.to_string()).collect(), self.sender);
        self.server.errands.push(Errand::Amend(Box::new(Amendment { file, path, value, sender, done })));
    }
}
