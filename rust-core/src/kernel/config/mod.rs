//! Reads owners' YAML into valid types, and collects every problem on the way.

mod decode;
#[macro_use]
mod extending;
mod node;
mod preset;
mod schema;
mod shape;
mod values;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Bound::{Included, Unbounded};
use std::ops::RangeBounds;

use serde::de::DeserializeOwned;

use self::node::Node;
use self::preset::Preset;
pub use self::preset::PresetName;
pub use self::schema::schema_file;
use self::shape::{Prober, Shape};
pub use self::values::{ANY, At, Entries, Key, Name, Switch};

/// The default files, by their path in the plugin's folder.
pub const BUNDLED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// The largest file that is read, in bytes.
pub const LARGEST_FILE: usize = 1 << 20;

/// They are read before a preset is known.
const NEVER_PRESET: [&str; 2] = ["config.yml", "storage.yml"];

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

/// Which types read a file.
pub struct Layout {
    file: String,
    probers: Vec<Prober>,
}

impl Layout {
    fn shape(&self) -> Shape {
        self.probers.iter().map(|prober| Shape::of(*prober)).fold(Shape::Anything, Shape::beside)
    }

    /// `None` for a file that is not the owner's to write.
    pub fn schema(&self) -> Option<(&'static str, serde_json::Value)> {
        let (file, _) = BUNDLED.iter().find(|(name, _)| *name == self.file)?;
        Some((file, schema::schema(file, &self.shape())))
    }
}

pub struct Reader<'a> {
    files: &'a Files,
    preset: Option<Preset>,
    layouts: Vec<Layout>,
    pub problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, preset: None, layouts: Vec::new(), problems: Vec::new() }
    }

    /// For the files that are read after this.
    pub fn use_preset(&mut self, name: PresetName) {
        let Some(file) = name.file() else { return };
        let origin = Origin::file(file);
        let changes = self.parse(file).map_err(|cause| self.refuse(&origin, cause)).unwrap_or(Node::Empty);
        let known =
            || BUNDLED.iter().map(|(name, _)| *name).filter(|name| !name.contains('/') && !NEVER_PRESET.contains(name));
        match &changes {
            Node::Map(files) => {
                for (index, (name, _)) in files.iter().enumerate() {
                    if !known().any(|known| known == name) {
                        self.refuse(&origin.key(name), unknown("file", name, known()));
                    } else if files[..index].iter().any(|(before, _)| before == name) {
                        self.refuse(&origin.key(name), node::REPEATED);
                    }
                }
            }
            Node::Empty => {}
            _ => self.refuse(&origin, "expected the names of files, each with a colon and its settings"),
        }
        self.preset = Some(Preset::new(file, changes));
    }

    /// The problems in order, the warnings, and what was read.
    pub fn finish(mut self) -> (Vec<Problem>, Vec<String>, Vec<Layout>) {
        self.problems.sort_by(|a, b| a.origin.cmp(&b.origin));
        self.problems.dedup();
        let Some(preset) = self.preset else { return (self.problems, Vec::new(), self.layouts) };
        self.problems.iter_mut().for_each(|problem| preset.own_up_to(problem));
        (self.problems, preset.warnings, self.layouts)
    }

    pub fn file_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.files.keys().map(String::as_str)
    }

    pub fn refuse(&mut self, origin: &Origin, cause: impl Into<String>) {
        self.problems.push(Problem { origin: origin.clone(), cause: cause.into() });
    }

    /// Refuses a value outside `range`, whose ends are included.
    pub fn limit<T: PartialOrd + fmt::Display>(&mut self, origin: &Origin, value: T, range: impl RangeBounds<T>) {
        let cause = match (range.start_bound(), range.end_bound()) {
            _ if range.contains(&value) => return,
            (Included(least), Included(most)) => format!("it must be from {least} to {most}"),
            (Included(least), Unbounded) => format!("it must be at least {least}"),
            (Unbounded, Included(most)) => format!("it must be at most {most}"),
            _ => unreachable!("the ends are included"),
        };
        self.refuse(origin, cause);
    }

    /// The owner's file, with bundled values for the settings that it lacks. What is wrong in it is noted and left
    /// out, so that the rest can still be checked.
    pub fn read<T: DeserializeOwned>(&mut self, name: &str) -> T {
        let parsed = self.parse_for(name, vec![decode::probe::<T>]);
        self.decode(name, parsed, &[])
    }

    /// A feature's file, which can also switch the feature off.
    pub fn read_switched<T: DeserializeOwned>(&mut self, name: &str) -> (Switch, T) {
        let mut parsed = self.parse_for(name, vec![decode::probe::<Switch>, decode::probe::<T>]);
        let switch = parsed.as_mut().map_or(Node::Empty, |node| node.split_off(Switch::KEYS));
        (self.decode(name, Ok(switch), &[]), self.decode(name, parsed, Switch::KEYS))
    }

    fn parse_for(&mut self, name: &str, probers: Vec<Prober>) -> Result<Node, String> {
        let (layout, mut parsed) = (Layout { file: name.into(), probers }, self.parse(name));
        if let (Some(preset), Ok(node)) = (&mut self.preset, &mut parsed) {
            preset.apply(name, node, || layout.shape());
        }
        self.layouts.push(layout);
        parsed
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
