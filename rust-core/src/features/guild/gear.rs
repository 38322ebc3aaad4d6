//! The guild's gear, and how kills drop it.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::Guild;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{Binding, Installer, ItemKind, Nature, Sound, Turn};
use crate::model::{Amount, Portion};

#[derive(Deserialize)]
struct Settings {
    drops: Drops,
    gear: Entries<Key, GearSettings>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Drops {
    chance: Portion,
    least_reward: Amount,
    sound: Sound,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct GearSettings {
    item: At<Name>,
    name: Option<At<Written>>,
    lore: Option<At<Written>>,
    #[serde(default)]
    enchantments: Entries<Name, u32>,
    bind: Option<Binding>,
    from_rank: Option<u32>,
    to_rank: Option<At<u32>>,
}

pub struct Armory {
    drops: Drops,
    /// The items that kills drop, each with the ranks that it suits.
    loot: Vec<(String, RangeInclusive<u32>)>,
}

impl Armory {
    pub fn read(install: &mut Installer<'_, '_, Guild>) -> Self {
        let (Settings { drops, gear }, mut loot) = (install.reader.read("gear.yml"), Vec::new());
        for (key, settings) in gear {
            let item = ItemKind {
                nature: Nature::Gear { enchantments: install.enchantments(settings.enchantments) },
                gains: Default::default(),
                weakest: None,
                material: install.item(&settings.item),
                name: install.name(settings.name, &key),
                lore: Text::lines(settings.lore.map(|lore| (&install.wording(lore, &[])).into())),
                binding: settings.bind.unwrap_or(Binding::Prestige),
            };
            let key = format!("gear:{}", key.0);
            if settings.from_rank.is_some() || settings.to_rank.is_some() {
                let ranks = settings.from_rank.unwrap_or(1)..=settings.to_rank.as_ref().map_or(u32::MAX, |rank| **rank);
                if let Some(to_rank) = settings.to_rank.filter(|_| ranks.is_empty()) {
                    install.reader.refuse(&to_rank.origin, "it is below `from-rank`");
                }
                loot.push((key.clone(), ranks));
            }
            install.offer_item(key, item);
        }
        Self { drops, loot }
    }

    /// For a kill that is worth `reward`.
    pub fn roll(&self, reward: Amount, rank: u32, turn: &mut Turn<'_>) {
        if reward < self.drops.least_reward || turn.server.dice.f64() >= self.drops.chance.get().0 {
            return;
        }
        let suited: Vec<_> = self.loot.iter().filter(|(_, ranks)| ranks.contains(&rank)).collect();
        if let Some((key, _)) = turn.server.dice.choice(suited) {
            turn.give(key, 1, None);
            turn.say(message!("guild.loot", item = turn.rules.pile_name(key, 1)));
            turn.cue(&self.drops.sound);
        }
    }
}
