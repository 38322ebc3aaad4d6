//! A YAML file as a tree of text.
//!
//! The library's own `Value` would do, but that it refuses whole numbers past 64 bits, which prison prices reach, and
//! stops at the first repeated key.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::fmt;

use once_cell::sync::Lazy;
use regex_lite::Regex;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{BUNDLED, LARGEST_FILE};

const DEEPEST: usize = 32;
/// Those in text count too, so it leaves room for many that are never closed.
const MOST_OPEN_BRACKETS: usize = 512;
/// Keys count as values.
const MOST_VALUES: usize = 250_000;
/// In bytes.
const MOST_TEXT: usize = 4 << 20;

pub const REPEATED: &str = "this key is written twice; keep one of them";
pub const EMPTY: &str = "the value is missing; if it starts with & or #, put it in quotes";
pub const NOT_SINGLE: &str = "expected a single value; if it is text that has { [ or a colon, put it in quotes";

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Empty,
    Scalar(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > LARGEST_FILE {
            return Err(format!("the file is larger than the limit of {} KiB", LARGEST_FILE / 1024));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed {
            let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
            return Err(format!("line {line} is not UTF-8; save the file with that encoding"));
        }
        refuse_bare_colour_codes(&text)?;
        refuse_deep_brackets(&text)?;
        let budget = Budget::default();
        NodeVisitor { budget: &budget, depth: 0 }.deserialize(serde_yaml::Deserializer::from_str(&text)).map_err(
            |error| {
                if let Some(limit) = budget.broken.take() {
                    return limit;
                }
                if error.to_string().starts_with("repetition limit") {
                    return "with its aliases written out, the file is over a hundred times as long".into();
                }
                let general =
                    || format!("{error}; check the indentation, and put text with special characters in quotes");
                (1..)
                    .zip(text.lines())
                    .find_map(|(number, line)| Some(format!("line {number} {}", stray_in(line)?)))
                    .unwrap_or_else(general)
            },
        )
    }

    pub fn bundled(name: &str) -> &'static Self {
        static PARSED: Lazy<HashMap<&str, Node>> = Lazy::new(|| {
            let parse = |text: &str| Node::parse(text.as_bytes()).expect("the bundled files are YAML");
            BUNDLED.iter().map(|(name, text)| (*name, parse(text))).collect()
        });
        PARSED.get(name).unwrap_or(&Self::Empty)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(name, _)| name == key).map(|(_, node)| node)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        let entries = if let Self::Map(entries) = self { &entries[..] } else { &[] };
        entries.iter().map(|(key, _)| key.as_str())
    }

    /// For settings whose keys are alternatives: one key that this lacks makes them another form.
    pub fn has_form_of<'a>(&self, mut keys: impl Iterator<Item = &'a str>) -> bool {
        keys.all(|key| self.get(key).is_some())
    }

    /// Moves these keys into a map of their own.
    pub fn split_off(&mut self, keys: &[&str]) -> Self {
        let Self::Map(entries) = self else { return Self::Empty };
        Self::Map(entries.extract_if(.., |(key, _)| keys.contains(&key.as_str())).collect())
    }

    /// Each text under nested keys, or why it is none. A list is the lines of one text.
    pub fn leaves(&self) -> Vec<(String, Result<String, &'static str>)> {
        let leaves_of = |(key, node): &(String, Self)| match node {
            Self::Map(_) => node.leaves().into_iter().map(|(inner, leaf)| (format!("{key}.{inner}"), leaf)).collect(),
            Self::List(lines) => {
                let lines: Result<Vec<_>, _> = lines.iter().map(Self::scalar).collect();
                vec![(key.clone(), lines.map(|lines| lines.join("\n")))]
            }
            _ => vec![(key.clone(), node.scalar().map(String::from))],
        };
        match self {
            Self::Map(entries) => entries.iter().flat_map(leaves_of).collect(),
            Self::Empty => Vec::new(),
            _ => vec![(String::new(), Err("expected `key: text` lines"))],
        }
    }

    pub fn scalar(&self) -> Result<&str, &'static str> {
        match self {
            Self::Scalar(text) => Ok(text),
            Self::Empty => Err(EMPTY),
            _ => Err(NOT_SINGLE),
        }
    }
}

/// What copying from a web page or a chat leaves in a line, and YAML reports as something else.
fn stray_in(line: &str) -> Option<&'static str> {
    let (indentation, content) = line.split_at(line.len() - line.trim_start().len());
    match content {
        _ if content.is_empty() || content.starts_with('#') => None,
        _ if indentation.contains('\t') => Some("is indented with a tab; use spaces"),
        _ if indentation.contains('\u{a0}') || content.contains(":\u{a0}") => {
            Some("has a no-break space, which looks like a space; type a plain one in its place")
        }
        _ => content.starts_with("```").then_some("has the ``` of a chat message; delete that line"),
    }
}

/// To YAML, `name: &aGreen Hill` is an anchor called `aGreen` on the text `Hill`.
fn refuse_bare_colour_codes<'a>(text: &'a str) -> Result<(), String> {
    static BARE: Lazy<Regex> =
        Lazy::new(|| Regex::new(r"^[^#'\x22]*[:-] +&([0-9a-fk-orA-FK-OR][\w-]*) +[^\s{\[#]").expect("a valid pattern"));
    let anchors = text.lines().enumerate().filter(|(_, line)| line.contains(" &"));
    let mut anchors = anchors.filter_map(|(index, line)| Some((index + 1, BARE.captures(line)?.get(1)?.as_str())));
    let name = |alias: &'a str| alias.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).next();
    let aliases = Lazy::new(|| text.split('*').skip(1).filter_map(name).collect::<HashSet<_>>());
    match anchors.find(|(_, anchor)| !aliases.contains(anchor)) {
        Some((line, anchor)) => Err(format!(
            "line {line}: `&{anchor}` is read as an anchor that nothing uses; if it is a colour code, put the text in quotes"
        )),
        None => Ok(()),
    }
}

/// The library's time grows with the square of their depth, before anything here is asked.
fn refuse_deep_brackets(text: &str) -> Result<(), String> {
    let mut depths = text.bytes().scan(0, |depth: &mut usize, byte| {
        *depth = match byte {
            b'[' | b'{' => *depth + 1,
            b']' | b'}' => depth.saturating_sub(1),
            _ => *depth,
        };
        Some(*depth)
    });
    if depths.any(|depth| depth > MOST_OPEN_BRACKETS) { Err(too_deep()) } else { Ok(()) }
}

fn too_deep() -> String {
    format!("the file nests deeper than the limit of {DEEPEST} levels")
}

/// What a file has come to so far, with each alias counted as what it stands for.
#[derive(Default)]
struct Budget {
    values: Cell<usize>,
    bytes: Cell<usize>,
    broken: Cell<Option<String>>,
}

#[derive(Clone, Copy)]
struct NodeVisitor<'a> {
    budget: &'a Budget,
    depth: usize,
}

impl NodeVisitor<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<Self, E> {
        let budget = self.budget;
        budget.values.update(|values| values + 1);
        budget.bytes.update(|spent| spent + bytes);
        let broken = if self.depth > DEEPEST {
            too_deep()
        } else if budget.values.get() > MOST_VALUES || budget.bytes.get() > MOST_TEXT {
            let limit = MOST_TEXT >> 20;
            format!("with its aliases written out, the file is past the limit of {MOST_VALUES} values or {limit} MiB")
        } else {
            return Ok(Self { depth: self.depth + 1, ..self });
        };
        budget.broken.set(Some(broken));
        Err(E::custom("past a limit"))
    }
}

impl<'de> DeserializeSeed<'de> for NodeVisitor<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Node, D::Error> {
        from.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $kind:ty),*) => {$(
        fn $visit<E: de::Error>(self, value: $kind) -> Result<Node, E> {
            let text = value.to_string();
            self.spend(text.len()).map(|_| Node::Scalar(text))
        }
    )*};
}

impl<'de> Visitor<'de> for NodeVisitor<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value that does not start with `!`")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);
    scalars!(visit_f64: f64, visit_str: &str);

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.spend(0).map(|_| Node::Empty)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Empty)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let inner = self.spend(0)?;
        std::iter::from_fn(|| list.next_element_seed(inner).transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (mut entries, mut merged, inner) = (Vec::new(), Vec::new(), self.spend(0)?);
        while let Some(key) = map.next_key::<String>()? {
            inner.spend(key.len())?;
            match map.next_value_seed(inner)? {
                Node::List(sources) if key == "<<" => merged.extend(sources),
                source if key == "<<" => merged.push(source),
                node => entries.push((key, node)),
            }
        }
        let mut written: HashSet<String> =
            entries.iter().filter(|_| !merged.is_empty()).map(|(key, _)| key.clone()).collect();
        for source in merged {
            let Node::Map(inherited) = source else { return Err(de::Error::custom("`<<` merges maps only")) };
            entries.extend(inherited.into_iter().filter(|(key, _)| written.insert(key.clone())));
        }
        Ok(Node::Map(entries))
    }
}
