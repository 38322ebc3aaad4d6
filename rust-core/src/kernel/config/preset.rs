//! A preset: one file of settings that take the place of those in the others.

use serde::Deserialize;

use super::node::Node;
use super::shape::Shape;
use super::{Origin, Problem};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PresetName {
    Full,
    Prison,
    Rpg,
}

impl PresetName {
    pub(super) fn file(self) -> Option<&'static str> {
        match self {
            Self::Full => None,
            Self::Prison => Some("presets/prison.yml"),
            Self::Rpg => Some("presets/rpg.yml"),
        }
    }
}

pub struct Preset {
    pub file: &'static str,
    /// By the name of the file that they are for.
    pub changes: Node,
    /// Each place that it has set.
    set: Vec<Origin>,
    /// Of settings that the owner has changed to no effect.
    pub warnings: Vec<String>,
}

impl Preset {
    pub fn new(file: &'static str, changes: Node) -> Self {
        Self { file, changes, set: Vec::new(), warnings: Vec::new() }
    }

    pub fn apply(&mut self, file: &str, own: &mut Node, shape: impl FnOnce() -> Shape) {
        if let Some(changes) = self.changes.get(file).cloned() {
            self.lay(changes, own, Node::bundled(file), &shape(), Origin::file(file));
        }
    }

    fn lay(&mut self, change: Node, own: &mut Node, bundled: &Node, shape: &Shape, origin: Origin) {
        let merges = match shape {
            // The owner may have left some keys of the default's form to the default.
            Shape::Forms(_) => own.has_form_of(change.keys()) || bundled.has_form_of(own.keys().chain(change.keys())),
            _ => matches!(shape, Shape::Settings(_) | Shape::Entries(_)),
        };
        let (Node::Map(changes), true) = (&change, merges) else {
            if *own != change && own != bundled && *own != Node::Empty {
                self.warnings
                    .push(format!("{} has no effect, since {} sets it. Change it there.", origin.0, self.file));
            }
            *own = change;
            return self.set.push(origin);
        };
        if *own == Node::Empty {
            *own = Node::Map(Vec::new());
        }
        let Node::Map(entries) = own else { return };
        for (key, change) in changes {
            let default = bundled.get(key);
            let index = match entries.iter().position(|(written, _)| written.eq_ignore_ascii_case(key)) {
                Some(index) => index,
                // The owner has deleted that entry.
                None if matches!(shape, Shape::Entries(_)) && default.is_some() => continue,
                None => {
                    entries.push((key.clone(), default.cloned().unwrap_or(Node::Empty)));
                    entries.len() - 1
                }
            };
            self.lay(
                change.clone(),
                &mut entries[index].1,
                default.unwrap_or(&Node::Empty),
                shape.get(key),
                origin.key(key),
            );
        }
    }

    /// Sends the owner to the file in which the wrong value is.
    pub fn own_up_to(&self, problem: &mut Problem) {
        if self.set.iter().any(|set| problem.origin == *set || problem.origin.0.starts_with(&set.key("").0)) {
            problem.origin = Origin::file(self.file).key(&problem.origin.0);
        }
    }
}
