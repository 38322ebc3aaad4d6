//! The kinds of value that every config file is made of.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

use super::Origin;

/// The name by which [`At`] asks the decoder for an origin.
pub(super) const AT: &str = "$at";

/// A value and where it is written, for checks that need more than the value itself.
#[derive(Clone, Debug, PartialEq)]
pub struct At<T> {
    pub origin: Origin,
    pub value: T,
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct AtVisitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for AtVisitor<T> {
            type Value = At<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an origin and a value")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<At<T>, A::Error> {
                let (origin, value) =
                    parts.next_element()?.zip(parts.next_element()?).ok_or(de::Error::missing_field(AT))?;
                Ok(At { origin: Origin(origin), value })
            }
        }

        from.deserialize_newtype_struct(AT, AtVisitor(PhantomData))
    }
}

/// A map whose keys the owner chooses, in the order in which it is written.
#[derive(Clone, Debug)]
pub struct Entries<K, V>(pub Vec<(At<K>, V)>);

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K, V> IntoIterator for Entries<K, V> {
    type Item = (At<K>, V);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Entries<K, V> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct EntriesVisitor<K, V>(PhantomData<(K, V)>);

        impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for EntriesVisitor<K, V> {
            type Value = Entries<K, V>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("`key: value` lines")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Entries)
            }
        }

        from.deserialize_map(EntriesVisitor(PhantomData))
    }
}

/// The id that an owner gives to an entry. It is typed in commands, and is part of placeholders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(pub String);

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let key = text.trim().to_lowercase();
        if (1..=48).contains(&key.len()) && key.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
            Ok(Self(key))
        } else {
            Err(format!("`{text}` cannot be an id; use up to 48 letters, digits, - and _, without spaces"))
        }
    }
}

/// In a list of blocks, mobs or bosses, all that it does not name.
pub const ANY: &str = "any";

/// A reference to something that has a name elsewhere: a block, a mob, a stat, a currency.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(pub String);

impl Name {
    pub fn normal(text: &str) -> String {
        let lower = text.trim().to_lowercase();
        lower.strip_prefix("minecraft:").map(String::from).unwrap_or(lower)
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self(Self::normal(text)))
    }
}

deserialize_from_text!(Key, Name);

/// Whether and where a feature is on.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Switch {
    pub enabled: bool,
    #[serde(default)]
    disabled_worlds: Vec<String>,
}

impl Switch {
    pub(super) const KEYS: &[&str] = &["enabled", "disabled-worlds"];
    pub const ON: Self = Self::everywhere(true);

    pub const fn everywhere(enabled: bool) -> Self {
        Self { enabled, disabled_worlds: Vec::new() }
    }

    pub fn is_off_in(&self, world: &str) -> bool {
        self.disabled_worlds.iter().any(|disabled| disabled.eq_ignore_ascii_case(world))
    }
}
