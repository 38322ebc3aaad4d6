use std::ops::{Deref, DerefMut};

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;
use smol_str::SmolStr;

/// A player's value for each entry of a feature's file. It is saved by the entries' ids, and read by their places once
/// it is aligned. What the file no longer has is kept, after the others.
#[derive(Default)]
#[repr(C)]
pub struct Keyed<V> {
    values: SmallVec<[V; 2]>,
    keys: Vec<SmolStr>,
}

impl<V: Default> Keyed<V> {
    /// Belongs in [`super::Feature::prepare`], which follows every load and reload.
    pub fn align<'a>(&mut self, keys: impl IntoIterator<Item = &'a String>) {
        for (place, key) in keys.into_iter().enumerate() {
            let found = self.keys[place..].iter().position(|own| own == key).map(|offset| place + offset);
            let found = found.unwrap_or_else(|| {
                self.keys.push(key.into());
                self.values.push(V::default());
                self.keys.len() - 1
            });
            self.keys.swap(place, found);
            self.values.swap(place, found);
        }
        self.keys.shrink_to_fit();
        self.values.shrink_to_fit();
    }
}

impl<V> Deref for Keyed<V> {
    type Target = [V];

    fn deref(&self) -> &[V] {
        &self.values
    }
}

impl<V> DerefMut for Keyed<V> {
    fn deref_mut(&mut self) -> &mut [V] {
        &mut self.values
    }
}

/// A value that is not worth saving.
pub trait Blank {
    fn is_blank(&self) -> bool;
}

impl<V: Serialize + Blank> Serialize for Keyed<V> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.keys.iter().zip(&self.values).filter(|(_, value)| !value.is_blank()))
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Keyed<V> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (keys, values) = IndexMap::<SmolStr, V>::deserialize(from)?.into_iter().unzip();
        Ok(Self { values, keys })
    }
}
