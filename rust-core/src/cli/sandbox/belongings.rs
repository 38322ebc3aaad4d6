//! The gear that simulated players carry and wear, and what soulbind makes of it.

use super::Sandbox;
use super::guests::id_of;
use crate::kernel::config::Name;
use crate::model::hot::{DENIED, FALLS, WIELD};
use crate::model::{Bond, Event, PlayerId};

const SLOTS: [&str; 4] = ["helmet", "chestplate", "leggings", "boots"];

pub struct Gear {
    pub key: String,
    /// Armor has one.
    pub tag: Option<String>,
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
            let (bond, slot) =
                (self.guest(name).gear[index].bond.clone(), SLOTS.iter().find(|slot| item.ends_with(*slot)));
            let replaced =
                self.guest(name).gear.iter_mut().filter(|gear| slot.is_some_and(|slot| gear.key.ends_with(slot)));
            replaced.for_each(|gear| gear.is_worn = false);
            self.guest(name).gear[index].is_worn = self.wield(id_of(name), bond) & (DENIED | FALLS) != DENIED;
            self.check_gear(id_of(name));
        }
        Ok(())
    }

    pub(super) fn take_off(&mut self, name: &str, item: &str) -> Result<(), String> {
        self.online(name)?;
        self.guest(name)
            .gear
            .iter_mut()
            .filter(|gear| gear.key == Name::normal(item))
            .for_each(|gear| gear.is_worn = false);
        self.check_gear(id_of(name));
        Ok(())
    }

    /// What they wore stays behind.
    pub(super) fn die(&mut self, name: &str) -> Result<(), String> {
        self.online(name)?;
        self.guest(name).gear.retain(|gear| !gear.is_worn);
        self.check_gear(id_of(name));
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
        let worn =
            |slot| self.guests[&player].gear.iter().find(|gear| gear.is_worn && gear.key.ends_with(slot))?.tag.clone();
        self.send(&Event::Worn { player, tags: SLOTS.map(worn).into() });
    }
}
