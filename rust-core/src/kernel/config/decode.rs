//! Fills serde types from a [`Node`], forgiving what owners commonly write and naming what is wrong.
//!
//! Serde stops at the first error. To find them all, decoding starts again with each wrong value left out.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;

use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use super::node::{Node, REPEATED};
use super::shape::{PROBE, Wanted};
use super::values::{AT, Name};
use super::{Origin, Problem, nearest, unknown};
use crate::model::Amount;

/// The name of a struct whose keys are alternatives. One that has a key which its default lacks takes nothing from it.
const FORMS: &str = "$forms";

/// How many wrong values are looked for in one file.
const MOST_ATTEMPTS: usize = 100;

/// `None` if nothing usable is left. `beside` are top-level keys that another type reads.
pub fn all_problems<T: DeserializeOwned>(
    node: &Node,
    bundled: &Node,
    origin: &Origin,
    beside: &[&str],
    problems: &mut Vec<Problem>,
) -> Option<T> {
    let findings = RefCell::new(Findings::default());
    let mut decoded = None;
    for _ in 0..MOST_ATTEMPTS {
        let root = Place { node, bundled: Some(bundled), origin: origin.clone(), beside, findings: &findings };
        match T::deserialize(root) {
            Ok(value) => decoded = Some(value),
            Err(fault) if findings.borrow_mut().leave_out(&fault, origin) => continue,
            Err(_) => {}
        }
        break;
    }
    problems.extend(findings.into_inner().causes.into_iter().map(|(origin, cause)| Problem { origin, cause }));
    decoded
}

/// What the type expects at the [`PROBE`] in `node`.
pub fn probe<T: DeserializeOwned>(node: &Node) -> Option<Wanted> {
    let findings = RefCell::new(Findings::default());
    drop(T::deserialize(Place { node, bundled: None, origin: Origin::default(), beside: &[], findings: &findings }));
    findings.into_inner().wanted
}

#[derive(Default)]
struct Findings {
    wanted: Option<Wanted>,
    causes: BTreeMap<Origin, String>,
    left_out: BTreeSet<Origin>,
    /// Settings that are missing only because they were misspelt.
    misspelt: BTreeSet<Origin>,
}

impl Findings {
    /// Whether another attempt can get further.
    fn leave_out(&mut self, fault: &Fault, root: &Origin) -> bool {
        let origin = fault.origin.clone().unwrap_or_else(|| root.clone());
        let already_told = match fault.missing {
            Some(key) => self.left_out.contains(&origin.key(key)) || self.misspelt.contains(&origin.key(key)),
            None => self.left_out.iter().any(|inner| inner.0.starts_with(&origin.key("").0)),
        };
        if !already_told {
            self.causes.entry(origin.clone()).or_insert_with(|| fault.cause.clone());
        }
        origin != *root && self.left_out.insert(origin)
    }
}

#[derive(Debug)]
struct Fault {
    origin: Option<Origin>,
    cause: String,
    missing: Option<&'static str>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { origin: None, cause: cause.to_string(), missing: None }
    }

    fn missing_field(key: &'static str) -> Self {
        Self { missing: Some(key), ..Self::custom(format!("`{key}` is missing")) }
    }

    fn unknown_variant(typed: &str, known: &'static [&'static str]) -> Self {
        Self::custom(unknown("choice", typed, known.iter().copied()))
    }
}

fn fault(cause: impl fmt::Display) -> Fault {
    de::Error::custom(cause)
}

#[derive(Clone)]
struct Place<'a> {
    node: &'a Node,
    /// The same setting in the bundled file. Entries of lists and maps have none, so deleting one removes it.
    bundled: Option<&'a Node>,
    origin: Origin,
    beside: &'a [&'a str],
    findings: &'a RefCell<Findings>,
}

impl<'a> Place<'a> {
    fn child(&self, key: impl fmt::Display, node: &'a Node) -> Self {
        Self { node, bundled: None, origin: self.origin.key(key), beside: &[], findings: self.findings }
    }

    fn is_kept(&self) -> bool {
        !self.findings.borrow().left_out.contains(&self.origin)
    }

    fn refuse(&self, cause: String) {
        self.findings.borrow_mut().causes.insert(self.origin.clone(), cause);
    }

    /// Gives a fault the origin of the innermost value that it passes through.
    fn decode<'de, S: de::DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        let origin = self.origin.clone();
        seed.deserialize(self).map_err(|fault| Fault { origin: fault.origin.or(Some(origin)), ..fault })
    }

    fn expect(&self, wanted: Wanted) -> Result<(), Fault> {
        if self.node.scalar() != Ok(PROBE) {
            return Ok(());
        }
        self.findings.borrow_mut().wanted.get_or_insert(wanted);
        Err(fault("a null character cannot be a value"))
    }

    fn text(&self) -> Result<&'a str, Fault> {
        self.node.scalar().map_err(fault)
    }

    /// The keys and values, without those that are repeated or left out.
    fn entries(&self) -> Result<Vec<(&'a str, Self)>, Fault> {
        let entries = match self.node {
            Node::Map(entries) => &entries[..],
            Node::Empty => &[],
            _ => return Err(fault("expected `key: value` lines here, with a space after each colon")),
        };
        let mut seen = HashSet::new();
        let mut is_first = |key: &str, place: &Self| {
            let first = seen.insert(Name::normal(key));
            if !first {
                place.refuse(REPEATED.into());
            }
            first
        };
        let places = entries.iter().map(|(key, node)| (key.as_str(), self.child(key, node)));
        Ok(places.filter(|(key, place)| is_first(key, place) && place.is_kept()).collect())
    }

    fn whole<T: TryFrom<i128>>(&self, range: &str) -> Result<T, Fault> {
        self.expect(Wanted::Whole)?;
        let text = self.text()?;
        let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
        let number = digits.parse::<Amount>().map_err(fault)?.to_whole::<i128>();
        number
            .and_then(|number| T::try_from(sign * number).ok())
            .ok_or_else(|| fault(format!("`{text}` is not {range}")))
    }
}

struct Items<'a>(std::vec::IntoIter<Place<'a>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.0.next().map(|place| place.decode(seed)).transpose()
    }
}

struct Pairs<'a> {
    rest: std::vec::IntoIter<(&'a str, Place<'a>)>,
    value: Option<Place<'a>>,
}

impl<'de> de::MapAccess<'de> for Pairs<'_> {
    type Error = Fault;

    fn next_key_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some((key, place)) = self.rest.next() else { return Ok(None) };
        let decoded = Place { node: &Node::Scalar(key.into()), ..place.clone() }.decode(seed);
        self.value = Some(place);
        decoded.map(Some)
    }

    fn next_value_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.value.take().expect("serde asks for a key first").decode(seed)
    }
}

impl<'de> Deserializer<'de> for Place<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.expect(Wanted::Anything)?;
        match self.node {
            Node::List(_) => self.deserialize_seq(visitor),
            Node::Map(_) => self.deserialize_map(visitor),
            _ => self.deserialize_str(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.expect(Wanted::Switch)?;
        match self.text()?.trim().to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" => visitor.visit_bool(true),
            "false" | "no" | "off" => visitor.visit_bool(false),
            other => Err(fault(format!("`{other}` is neither true nor false"))),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.whole("a whole number from 0 to 4_294_967_295")?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_i32(self.whole("a whole number within two billion of 0")?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.expect(Wanted::Text)?;
        visitor.visit_str(self.text()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if *self.node == Node::Empty { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Fault> {
        if name != AT {
            return visitor.visit_newtype_struct(self);
        }
        let origin = Node::Scalar(self.origin.0.clone());
        visitor.visit_seq(Items(vec![Place { node: &origin, ..self.clone() }, self.clone()].into_iter()))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.expect(Wanted::List)?;
        let items = match self.node {
            Node::List(items) => &items[..],
            Node::Empty => &[],
            Node::Scalar(_) => std::slice::from_ref(self.node),
            Node::Map(_) => return Err(fault("expected a list, like [a, b]")),
        };
        let places = items.iter().enumerate().map(|(index, item)| self.child(index + 1, item));
        visitor.visit_seq(Items(places.filter(Place::is_kept).collect::<Vec<_>>().into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        self.expect(Wanted::Tuple(length))?;
        match self.node {
            Node::List(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(fault(format!("expected a list of {length} values in [ ], with commas between them"))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.expect(Wanted::Entries)?;
        visitor.visit_map(Pairs { rest: self.entries()?.into_iter(), value: None })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.expect(if name == FORMS { Wanted::Forms(keys) } else { Wanted::Settings(keys) })?;
        let (mut entries, strays): (Vec<_>, Vec<_>) =
            self.entries()?.into_iter().partition(|(key, _)| keys.contains(key));
        let known = || keys.iter().chain(self.beside).copied();
        for (key, place) in strays {
            place.refuse(unknown("key", key, known()));
            self.findings.borrow_mut().misspelt.extend(nearest(key, known()).map(|meant| self.origin.key(meant)));
        }
        let has_its_form = |bundled: &&Node| name != FORMS || bundled.has_form_of(entries.iter().map(|(key, _)| *key));
        let defaults = self.bundled.filter(has_its_form);
        for key in keys {
            let Some(bundled) = defaults.and_then(|bundled| bundled.get(key)) else { continue };
            match entries.iter_mut().find(|(written, _)| written == key) {
                Some((_, place)) => place.bundled = Some(bundled),
                None => entries.push((key, self.child(key, bundled))),
            }
        }
        visitor.visit_map(Pairs { rest: entries.into_iter(), value: None })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.expect(Wanted::Choice(choices))?;
        visitor.visit_enum(self.text()?.trim().to_ascii_lowercase().into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 f32 f64 char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any
    }
}
