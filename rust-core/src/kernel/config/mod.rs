//! Reads owners' YAML into valid types, and collects every problem on the way.

mod decode;
#[macro_use]
mod extending;
mod node;
mod values;

use std::collections::BTreeMap;
use std::fmt;

use serde::de::DeserializeOwned;

use self::node::Node;
pub use self::values::{ANY, At, Entries, Key, Name, Switch};

/// The default files, by their path in the plugin's folder.
pub const BUNDLED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// The largest file that is read, in bytes.
pub const LARGEST_FILE: usize = 1 << 20;

/// An owner's files by their path in the plugin's folder: the bytes, or why they could not be read.
pub type Files = BTreeMap<String, Result<Vec<u8>, String>>;

/// Where in which file something is written: `guild.yml: ranks.cost.base`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin(String);

impl Origin {
    pub fn file(name: &str) -> Self {
        Self(format!("{name}:"))
    }

    pub fn is_in(&self, file: &str) -> bool {
        self.0.starts_with(&Self::file(file).0)
    }

    pub fn key(&self, key: impl fmt::Display) -> Self {
        Self(format!("{}{}{key}", self.0, if self.0.ends_with(':') { " " } else { "." }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub origin: Origin,
    pub cause: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.origin.0.trim_end_matches(':'), self.cause)
    }
}

/// The known name that `typed` most likely stands for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
    let scored = known.into_iter().map(|name| (strsim::jaro_winkler(&typed, name), name));
    scored
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .filter(|best| best.0 > 0.75)
        .map(|best| best.1)
}

/// Says that there is no `kind` called `typed`, and what there is instead.
pub fn unknown<'a>(kind: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    match nearest(typed, known.iter().copied()) {
        Some(name) => format!("unknown {kind} `{typed}`; did you mean `{name}`?"),
        None if (1..=16).contains(&known.len()) => {
            format!("unknown {kind} `{typed}`; use one of: {}", known.join(", "))
        }
        None => format!("unknown {kind} `{typed}`"),
    }
}

pub struct Reader<'a> {
    files: &'a Files,
    pub problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, problems: Vec::new() }
    }

    pub fn file_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.files.keys().map(String::as_str)
    }

    pub fn refuse(&mut self, origin: &Origin, cause: impl Into<String>) {
        self.problems.push(Problem { origin: origin.clone(), cause: cause.into() });
    }

    /// The owner's file, with bundled values for the settings that it lacks. What is wrong in it is noted and left
    /// out, so that the rest can still be checked.
    pub fn read<T: DeserializeOwned>(&mut self, name: &str) -> T {
        self.decode(name, self.parse(name), &[])
    }

    /// A feature's file, which can also switch the feature off.
    pub fn read_switched<T: DeserializeOwned>(&mut self, name: &str) -> (Switch, T) {
        let mut parsed = self.parse(name);
        let switch = parsed.as_mut().map_or(Node::Empty, |node| node.split_off(Switch::KEYS));
        (self.decode(name, Ok(switch), &[]), self.decode(name, parsed, Switch::KEYS))
    }

    fn parse(&self, name: &str) -> Result<Node, String> {
        match self.files.get(name) {
            Some(bytes) => Node::parse(bytes.as_ref()?),
            None => Ok(Node::bundled(name).clone()),
        }
    }

    fn decode<T: DeserializeOwned>(&mut self, name: &str, parsed: Result<Node, String>, beside: &[&str]) -> T {
        let (origin, bundled) = (Origin::file(name), Node::bundled(name));
        let node = parsed.map_err(|cause| self.refuse(&origin, cause)).unwrap_or(Node::Empty);
        decode::all_problems(&node, bundled, &origin, beside, &mut self.problems)
            .or_else(|| decode::all_problems(&Node::Empty, bundled, &origin, beside, &mut self.problems))
            .expect("the bundled files are complete")
    }

    /// A file of nested texts, by their keys joined with dots.
    pub fn read_texts(&mut self, name: &str) -> Vec<(String, At<String>)> {
        let origin = Origin::file(name);
        let node = self.parse(name).map_err(|cause| self.refuse(&origin, cause)).unwrap_or(Node::Empty);
        let mut texts: BTreeMap<String, At<String>> = BTreeMap::new();
        for (key, leaf) in node.leaves() {
            let origin = origin.key(&key);
            match leaf.and_then(|text| if texts.contains_key(&key) { Err(node::REPEATED) } else { Ok(text) }) {
                Ok(value) => drop(texts.insert(key, At { origin, value })),
                Err(cause) => self.refuse(&origin, cause),
            }
        }
        texts.into_iter().collect()
    }
}
