//! The entities that features keep in the world. Each feature knows its own by keys of its choosing.

use std::collections::BTreeMap;

use super::text::Text;
use super::{Scene, Server};
use crate::model::{Effect, Pet, PlayerId, Real, Role, Spot, Ticket};

#[derive(Clone, PartialEq)]
pub struct Stance {
    pub at: Spot,
    pub yaw: Real,
    pub role: Role,
}

#[derive(Clone, PartialEq)]
enum Pose {
    Standing(Stance),
    Following(Pet),
}

#[derive(Default)]
pub struct Puppets {
    standing: BTreeMap<(usize, String), (Ticket, Pose)>,
    keys: BTreeMap<Ticket, (usize, String)>,
}

/// What the host saw happen to a puppet, or to a marked mob.
#[derive(Debug)]
pub struct Sighting {
    pub key: String,
    /// Tells apart the marked mobs of one boss.
    pub entity: Option<String>,
    pub seen: Seen,
}

#[derive(Clone, Copy, Debug)]
pub enum Seen {
    Spawned,
    Refused,
    Used { by: PlayerId },
    Wounded { by: PlayerId, damage: f64 },
    Felled { full_health: f64 },
}

impl Puppets {
    /// Its feature, and its key.
    pub fn find(&self, puppet: Ticket) -> Option<(usize, String)> {
        self.keys.get(&puppet).cloned()
    }
}

impl Server {
    fn remove_puppet(&mut self, key: &(usize, String)) {
        if let Some((puppet, _)) = self.puppets.standing.remove(key) {
            self.puppets.keys.remove(&puppet);
            self.effects.push(Effect::RemovePuppet { puppet });
        }
    }

    /// Those whose key is the id of a player whose profile is no longer loaded.
    pub fn remove_puppets_of(&mut self, player: PlayerId) {
        let id = player.to_string();
        self.remove_puppets(|_, key| key == id);
    }

    pub fn remove_puppets(&mut self, is_unwanted: impl Fn(usize, &str) -> bool) {
        let unwanted = self.puppets.standing.keys().filter(|(feature, key)| is_unwanted(*feature, key));
        unwanted.cloned().collect::<Vec<_>>().iter().for_each(|key| self.remove_puppet(key));
    }
}

impl Scene<'_> {
    /// Puts a puppet up or takes it down. One that stands so already is left alone, so a reload heals no boss.
    pub fn pose(&mut self, key: &str, stance: Option<Stance>) {
        self.set_pose(key, stance.map(Pose::Standing));
    }

    /// The same for a player's pet, whose key is their id.
    pub fn pose_pet(&mut self, owner: PlayerId, pet: Option<Pet>) {
        self.set_pose(&owner.to_string(), pet.map(Pose::Following));
    }

    fn set_pose(&mut self, key: &str, pose: Option<Pose>) {
        let (key, server) = ((self.feature, key.to_string()), &mut *self.server);
        if server.puppets.standing.get(&key).map(|(_, standing)| standing) == pose.as_ref() {
            return;
        }
        server.remove_puppet(&key);
        if let Some(pose) = pose {
            let puppet = server.tickets.issue();
            server.effects.push(match pose.clone() {
                Pose::Standing(Stance { at, yaw, role }) => Effect::Puppet { puppet, at, yaw, role },
                Pose::Following(pet) => Effect::Pet { puppet, pet },
            });
            server.puppets.keys.insert(puppet, key.clone());
            server.puppets.standing.insert(key, (puppet, pose));
        }
    }

    /// Tells staff, once until it spawns again, of a puppet that the server does not let spawn.
    pub fn report_refusal(&mut self, sighting: &Sighting, is_refused: &mut bool) {
        match sighting.seen {
            Seen::Spawned => *is_refused = false,
            Seen::Refused if !std::mem::replace(is_refused, true) => {
                self.tell_staff(message!("places.refused", id = Text::literal(&sighting.key)));
            }
            _ => {}
        }
    }

    /// Takes down the feature's other puppets.
    pub fn keep_puppets(&mut self, is_wanted: impl Fn(&str) -> bool) {
        let own = self.feature;
        self.server.remove_puppets(|feature, key| feature == own && !is_wanted(key));
    }
}
