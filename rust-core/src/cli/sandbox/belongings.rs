//! The gear that simulated players carry and wear, and what soulbind makes of it.

use super::Sandbox;
use super::guests::id_of;
use crate::kernel::config::Name;
use crate::model::hot::{DENIED, FALLS, WIELD};
use crate::model::{Bond, PlayerId};

pub struct Gear {
    pub key: String,
    pub bond: Option<Bond>,
    pub is_worn: bool,
}

impl Sandbox {
    pub(super) fn wield(&mut self, player: PlayerId, bond: Option<Bond>) -> i32 {
        bond.map_or(0, |bond| self.engine().may_use(player, bond.owner, bond.prestige, WIELD))
    }

    /// The place among the player's gear of the first such item that they do not wear. If there is none, the output says so.
    fn spare(&mut self, name: &str, item: &str) -> Result<Option<usize>, String> {
        self.online(name)?;
        let index = self.guest(name).gear.iter().position(|gear| gear.key == Name::normal(item) && !gear.is_worn);
        self.output.extend(index.is_none().then(|| format!("{name} has no {item}")));
        Ok(index)
    }

    pub(super) fn wear(&mut self, name: &str, item: &str) -> Result<(), String> {
        if let Some(index) = self.spare(name, item)? {
            let bond = self.guest(name).gear[index].bond.clone();
            self.guest(name).gear[index].is_worn = self.wield(id_of(name), bond) & (DENIED | FALLS) != DENIED;
            self.check_gear(id_of(name));
        }
        Ok(())
    }

    pub(super) fn pass(&mut self, name: &str, item: &str, other: &str) -> Result<(), String> {
        let gear = self.spare(name, item)?.map(|index| self.guest(name).gear.remove(index));
        self.guest(other).gear.extend(gear);
        Ok(())
    }

    pub(super) fn check_gear(&mut self, player: PlayerId) {
        for gear in std::mem::take(&mut self.guests[&player].gear) {
            if gear.is_worn && self.wield(player, gear.bond.clone()) & FALLS != 0 {
                self.output.push(format!("{} drops {}", self.guests[&player].name, gear.key));
            } else {
                self.guests[&player].gear.push(gear);
            }
        }
    }
}
