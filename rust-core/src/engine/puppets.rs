use super::Engine;
use crate::kernel::{Channel, Seen, Sighting};
use crate::model::{Foe, Ticket};

impl Engine {
    /// What its feature calls a puppet.
    pub fn puppet_key(&self, puppet: Ticket) -> Option<String> {
        self.server.puppets.find(puppet).map(|(_, key)| key)
    }

    /// News of a puppet that has since been taken down goes to nobody.
    pub(super) fn sight(&mut self, subject: Foe, seen: Seen) {
        let (watchers, key, entity) = match subject {
            Foe::Marked { boss, entity } => (self.rules.listeners.on(Channel::Foes).collect(), boss, Some(entity)),
            Foe::Puppet { puppet } => {
                let Some((feature, key)) = self.server.puppets.find(puppet) else { return };
                (vec![feature], key, None)
            }
        };
        let sighting = Sighting { key, entity, seen };
        self.urgent = matches!(seen, Seen::Felled { .. });
        for feature in watchers {
            let (column, mut scene) = self.stage(feature);
            column.watch(&mut scene, &sighting);
        }
    }
}
