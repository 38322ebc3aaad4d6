//! What is known of a player only while they are online.

use std::collections::HashSet;
use std::sync::Arc;

use super::text::language_code;
use super::{Location, OpenMenu};
use crate::model::{Bar, Circumstances, Effect, Timestamp, WorldId};

pub struct Session {
    pub circumstances: Surroundings,
    /// The keys of the items on their head, chest, legs and feet.
    pub worn: Vec<Option<String>>,
    pub location: Option<Location>,
    /// The id of the mine that they stand or dig in.
    pub mine: Option<String>,
    /// A refusal that repeats with each tick or block is not shown again before this.
    pub quiet_until: Timestamp,
    /// Each command pushes this on, and one that would push it too far ahead is refused.
    pub commands_paid_until: Timestamp,
    pub menu: Option<OpenMenu>,
    /// The last [`Effect::Body`] that was sent.
    pub body: Option<Effect>,
    pub bar: Option<Bar>,
    pub is_using_item: bool,
    /// When they are to be told that Cumbre is paused for them, if it still is. `None` once they have been.
    pub patient_until: Option<Timestamp>,
}

/// [`Circumstances`], ready to be looked things up in.
pub struct Surroundings {
    pub world: WorldId,
    pub(super) language: String,
    permissions: Nodes,
}

/// In order.
type Nodes = Arc<[String]>;

/// Most players hold one of a few sets of permissions, and a set is several kilobytes.
#[derive(Default)]
pub(super) struct PermissionSets(HashSet<Nodes>);

impl Session {
    pub(super) fn new(circumstances: Surroundings, patient_until: Timestamp) -> Self {
        Self {
            circumstances,
            worn: Vec::new(),
            location: None,
            mine: None,
            quiet_until: Timestamp::default(),
            commands_paid_until: Timestamp::default(),
            menu: None,
            body: None,
            bar: None,
            is_using_item: false,
            patient_until: Some(patient_until),
        }
    }

    pub(super) fn has(&self, node: &str) -> bool {
        self.circumstances.permissions.binary_search_by(|held| held.as_str().cmp(node)).is_ok()
    }
}

impl PermissionSets {
    pub fn adopt(&mut self, Circumstances { world, locale, mut permissions }: Circumstances) -> Surroundings {
        permissions.sort_unstable();
        let permissions = self.0.get(&permissions[..]).cloned().unwrap_or_else(|| permissions.into());
        self.0.insert(permissions.clone());
        Surroundings { world, language: language_code(&locale), permissions }
    }

    pub fn release(&mut self, Surroundings { permissions, .. }: Surroundings) {
        if Arc::strong_count(&permissions) == 2 {
            self.0.remove(&permissions);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_permissions_are_held_once_and_go_with_their_last_holder() {
        let mut sets = PermissionSets::default();
        let [first, second] = [["a", "b"], ["b", "a"]].map(|nodes| {
            sets.adopt(Circumstances {
                world: WorldId(0),
                locale: "es-MX".into(),
                permissions: nodes.map(Into::into).into(),
            })
        });
        assert!(Arc::ptr_eq(&first.permissions, &second.permissions));
        sets.release(first);
        assert_eq!(sets.0.len(), 1);
        sets.release(second);
        assert_eq!(sets.0.len(), 0);
    }
}
