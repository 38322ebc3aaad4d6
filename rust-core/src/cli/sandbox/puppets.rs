//! Bosses and NPCs, as far as a script can meet them.

use super::Sandbox;
use super::guests::id_of;
use crate::kernel::config::Name;
use crate::model::{Event, Foe, Role, Ticket};

/// Of a boss that is not in the world.
const HEALTH: f64 = 100.0;

impl Sandbox {
    pub(super) fn spawn(&mut self, puppet: Ticket, role: Role) {
        let line = match &role {
            Role::Npc { name, .. } | Role::Boss { name, .. } => format!("{} appears", self.plain(name, None)),
            Role::Block { block, viewer } => format!("{} sees {block} appear", self.guests[viewer].name),
        };
        self.output.push(line);
        let health = if let Role::Boss { health, .. } = role { health.get() } else { 0.0 };
        self.puppets.insert(puppet, (health, health));
        self.send(&Event::PuppetSpawned { puppet, is_there: true });
    }

    /// `key` is an NPC's or a boss's id, or the name of the player who sees a lucky block.
    fn puppet(&mut self, key: &str) -> Option<Ticket> {
        let (keys, puppets) = ([Name::normal(key), id_of(key).to_string()], self.puppets.clone());
        puppets.into_keys().find(|puppet| self.engine().puppet_key(*puppet).is_some_and(|own| keys.contains(&own)))
    }

    pub(super) fn touch(&mut self, name: &str, key: &str) -> Result<(), String> {
        self.online(name)?;
        match self.puppet(key) {
            Some(puppet) => self.send(&Event::PuppetUsed { player: id_of(name), puppet }),
            None => self.output.push(format!("{key} is not there")),
        }
        Ok(())
    }

    /// A boss that is not in the world is fought as another plugin's would be, so that a script need not place it.
    pub(super) fn wound(&mut self, name: &str, boss: &str, damage: f64) {
        let puppet = self.puppet(boss);
        let mut absent = (HEALTH, HEALTH);
        let (left, full) = puppet.and_then(|puppet| self.puppets.get_mut(&puppet)).unwrap_or(&mut absent);
        let damage = damage.min(*left);
        *left -= damage;
        let (is_dead, full_health) = (*left <= 0.0, (*full).into());
        let foe = puppet
            .map_or_else(|| Foe::Marked { boss: boss.into(), entity: String::new() }, |puppet| Foe::Puppet { puppet });
        self.send(&Event::Wounded { foe: foe.clone(), by: id_of(name), damage: damage.into() });
        if is_dead {
            self.send(&Event::Felled { foe, full_health });
        }
    }
}
