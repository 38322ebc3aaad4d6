//! Names become indexes at load, and are saved as names.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::Index;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::config::{At, Name, Reader, unknown};
use super::section_of;
use crate::model::Id;

/// Gives each name an index that holds through reloads, so that a reload moves no player's data. It is shared with the
/// thread that reads the next config.
#[derive(Clone, Default)]
pub struct Numbering(Arc<Mutex<IndexSet<SmolStr>>>);

impl Numbering {
    fn index_of(&self, name: &str) -> usize {
        let mut names = self.0.lock();
        names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.into()).0)
    }
}

/// Everything of one kind that the config declares.
pub struct Registry<K> {
    numbering: Numbering,
    entries: Vec<Option<K>>,
    ids: IndexMap<SmolStr, Id<K>>,
    references: Vec<At<Name>>,
}

impl<K> Registry<K> {
    pub fn new(numbering: &Numbering) -> Self {
        Self { numbering: numbering.clone(), entries: Vec::new(), ids: IndexMap::new(), references: Vec::new() }
    }

    pub fn declare(&mut self, name: &str, entry: K) -> Id<K> {
        let id = Id::new(self.numbering.index_of(name));
        self.entries.resize_with(self.entries.len().max(id.index() + 1), || None);
        self.entries[id.index()] = Some(entry);
        self.ids.insert(name.into(), id);
        id
    }

    /// The id of something that a file names, and that may be declared later.
    pub fn refer(&mut self, name: &At<Name>) -> Id<K> {
        self.references.push(name.clone());
        Id::new(self.numbering.index_of(&name.0))
    }

    /// Refuses each reference to something that was never declared.
    pub fn check_references(&mut self, kind: &str, reader: &mut Reader<'_>) {
        for name in std::mem::take(&mut self.references).iter().filter(|name| self.find(&name.0).is_none()) {
            reader.refuse(&name.origin, unknown(kind, &name.0, self.names()));
        }
    }

    pub fn find(&self, name: &str) -> Option<Id<K>> {
        self.ids.get(name).copied()
    }

    pub fn get(&self, id: Id<K>) -> Option<&K> {
        self.entries.get(id.index())?.as_ref()
    }

    pub fn name(&self, id: Id<K>) -> String {
        self.numbering.0.lock()[id.index()].to_string()
    }

    /// In the order of declaration.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Id<K>)> {
        self.ids.iter().map(|(name, id)| (name.as_str(), *id))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.ids.keys().map(SmolStr::as_str)
    }

    pub fn by_index(&self) -> &[Option<K>] {
        &self.entries
    }

    /// An empty name stands for an index that is not declared.
    pub fn names_by_index(&self) -> Vec<String> {
        let mut names = vec![String::new(); self.entries.len()];
        self.iter().for_each(|(name, id)| names[id.index()] = name.into());
        names
    }
}

impl<K> Index<Id<K>> for Registry<K> {
    type Output = K;

    fn index(&self, id: Id<K>) -> &K {
        self.get(id).expect("references are checked at load")
    }
}

/// One player's value for each `K`. What the config no longer declares is kept for when it comes back.
pub struct Ledger<K, V> {
    /// The first few are kept in place, which saves a break a trip to memory for the wallet.
    values: SmallVec<[V; 5]>,
    kind: PhantomData<fn() -> K>,
}

impl<K, V> Default for Ledger<K, V> {
    fn default() -> Self {
        Self { values: SmallVec::new(), kind: PhantomData }
    }
}

impl<K, V: Copy + Default + PartialEq> Ledger<K, V> {
    pub fn get(&self, id: Id<K>) -> V {
        self.values.get(id.index()).copied().unwrap_or_default()
    }

    pub fn entry(&mut self, id: Id<K>) -> &mut V {
        if id.index() >= self.values.len() {
            self.values.resize(id.index() + 1, V::default());
        }
        &mut self.values[id.index()]
    }

    /// Each value that differs from its like in `before`: its name, what it was, and what it is.
    pub fn changes<'a>(&'a self, before: &'a Self, registry: &'a Registry<K>) -> impl Iterator<Item = (&'a str, V, V)> {
        registry.iter().map(|(name, id)| (name, before.get(id), self.get(id))).filter(|(_, old, new)| old != new)
    }

    pub fn copy(&self) -> Self {
        Self { values: self.values.clone(), kind: PhantomData }
    }

    pub fn load(section: Option<&str>, registry: &Registry<K>) -> serde_json::Result<Self>
    where
        V: DeserializeOwned,
    {
        let mut ledger = Self::default();
        for (name, value) in serde_json::from_str::<BTreeMap<SmolStr, V>>(section.unwrap_or("{}"))? {
            *ledger.entry(Id::new(registry.numbering.index_of(&name))) = value;
        }
        Ok(ledger)
    }

    pub fn save(&self, registry: &Registry<K>) -> SmolStr
    where
        V: Serialize,
    {
        let names = registry.numbering.0.lock();
        let held: BTreeMap<_, _> =
            names.iter().zip(&self.values).filter(|(_, value)| **value != V::default()).collect();
        section_of(&held)
    }
}
