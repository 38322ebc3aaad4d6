//! What a settings type expects at each place in its file.
//!
//! It is found by decoding files that hold nothing but one probe, so it is always what the decoder reads.

use super::node::Node;

/// A text that no setting takes. The decoder stops at it, and says what it [`Wanted`] there.
pub const PROBE: &str = "\0";

/// Passes for an id, a name, a number and an amount.
const ANY_KEY: &str = "1";

pub enum Wanted {
    Switch,
    Whole,
    Text,
    Choice(&'static [&'static str]),
    List,
    Tuple(usize),
    Entries,
    Settings(&'static [&'static str]),
    Forms(&'static [&'static str]),
    Anything,
}

/// Decodes one type.
pub type Prober = fn(&Node) -> Option<Wanted>;

pub enum Shape {
    Switch,
    Whole,
    Text,
    Choice(&'static [&'static str]),
    List(Box<Shape>),
    Tuple(usize, Box<Shape>),
    /// A map whose keys the owner chooses.
    Entries(Box<Shape>),
    Settings(Vec<(&'static str, Shape)>),
    /// Settings whose keys are alternatives.
    Forms(Vec<(&'static str, Shape)>),
    Anything,
}

impl Shape {
    pub fn of(prober: Prober) -> Self {
        Self::explore(&|node| prober(&node))
    }

    fn explore(ask: &dyn Fn(Node) -> Option<Wanted>) -> Self {
        let under = |key: &str| Self::explore(&|node| ask(Node::Map(vec![(key.into(), node)])));
        let each_of = |keys: &[&'static str]| keys.iter().map(|key| (*key, under(key))).collect();
        let among = |length| Box::new(Self::explore(&|node| ask(Node::List(vec![node; length]))));
        match ask(Node::Scalar(PROBE.into())) {
            Some(Wanted::Switch) => Self::Switch,
            Some(Wanted::Whole) => Self::Whole,
            Some(Wanted::Text) => Self::Text,
            Some(Wanted::Choice(choices)) => Self::Choice(choices),
            Some(Wanted::List) => Self::List(among(1)),
            Some(Wanted::Tuple(length)) => Self::Tuple(length, among(length)),
            Some(Wanted::Settings(keys)) => Self::Settings(each_of(keys)),
            Some(Wanted::Forms(keys)) => Self::Forms(each_of(keys)),
            Some(Wanted::Entries) => match ask(Node::Map(vec![(PROBE.into(), Node::Empty)])) {
                Some(Wanted::Choice(keys)) => Self::Settings(each_of(keys)),
                _ => Self::Entries(Box::new(under(ANY_KEY))),
            },
            Some(Wanted::Anything) | None => Self::Anything,
        }
    }

    /// Both sets of keys, for a file that two types read.
    pub fn beside(self, other: Self) -> Self {
        match (self, other) {
            (Self::Settings(first), Self::Settings(second)) => {
                Self::Settings(first.into_iter().chain(second).collect())
            }
            (_, other) => other,
        }
    }

    pub fn get(&self, key: &str) -> &Self {
        match self {
            Self::Settings(keys) | Self::Forms(keys) => {
                keys.iter().find(|(own, _)| *own == key).map_or(&Self::Anything, |(_, shape)| shape)
            }
            Self::Entries(entry) => entry,
            _ => &Self::Anything,
        }
    }
}
