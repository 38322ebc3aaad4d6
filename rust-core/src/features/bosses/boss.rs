//! A boss as the owner describes it.

use serde::Deserialize;

use super::Bosses;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{Binding, CurrencyId, Installer, Level, LevelId, LotSettings, Lottery, Place};
use crate::model::hot::Topics;
use crate::model::{Amount, Factor, Mark, Role, Span};

const MOST_WINS: u32 = 1_000_000_000;

#[derive(Deserialize)]
pub struct BossSettings {
    name: Option<At<Written>>,
    dungeon: Option<At<Written>>,
    icon: Option<At<Name>>,
    mob: Option<At<Name>>,
    tag: Option<At<String>>,
    health: Option<At<Factor>>,
    damage: Option<At<Factor>>,
    scale: Option<At<Factor>>,
    reach: Option<At<Factor>>,
    respawn: Option<Span>,
    #[serde(default)]
    bounty: Entries<Name, Amount>,
    #[serde(default)]
    loot: Vec<LotSettings>,
}

pub struct Boss {
    pub key: String,
    pub name: Text,
    pub dungeon: Text,
    pub icon: String,
    /// `None` for another plugin's mob.
    pub role: Option<Role>,
    pub place: Option<Place>,
    pub respawn: Span,
    /// Before `kill-reward`.
    pub bounty: Vec<(CurrencyId, Amount)>,
    pub loot: Lottery,
    /// How often a player has beaten it.
    pub wins: LevelId,
}

impl Boss {
    pub fn read(
        key: At<Key>,
        settings: BossSettings,
        place: Option<Place>,
        install: &mut Installer<'_, '_, Bosses>,
    ) -> Self {
        let name = install.name(settings.name, &key);
        let dungeon = settings.dungeon.map_or(name.clone(), |dungeon| install.name(Some(dungeon), &key));
        let wins =
            install.rules.levels.declare(&format!("dungeon:{}", key.0), Level::up_to(MOST_WINS, dungeon.clone()));
        install.placeholder(format!("dungeon_{}", key.0), Topics::VIEW, move |_, _, reading| reading.level(wins));

        let mut within = |setting: Option<At<Factor>>, default: f64, least: f64, most: f64| {
            let Some(setting) = setting else { return default.into() };
            install.reader.limit(&setting.origin, setting.get(), least..=most);
            setting.get().into()
        };
        // The limits of health and scale are the game's.
        let (health, damage) = (within(settings.health, 200.0, 1.0, 1024.0), within(settings.damage, 8.0, 0.0, 2048.0));
        let (scale, reach) = (within(settings.scale, 1.0, 0.0625, 16.0), within(settings.reach, 32.0, 4.0, 128.0));
        let role = match (settings.mob, settings.tag) {
            (Some(mob), None) => {
                let name = install.rules.voice(None).render(&name);
                Some(Role::Boss { mob: install.mob(&mob), name, health, damage, scale, reach })
            }
            (None, Some(tag)) => {
                mark(&key, &tag, install);
                None
            }
            _ => {
                install.reader.refuse(&key.origin, "write either a `mob`, or the scoreboard `tag` of another plugin's");
                None
            }
        };
        Self {
            icon: settings.icon.map_or("skeleton_skull".into(), |icon| install.item(&icon)),
            respawn: settings.respawn.unwrap_or(Span::seconds(30 * 60)),
            bounty: install.amounts(settings.bounty),
            loot: Lottery::read(settings.loot, Some(Binding::Prestige), install),
            key: key.value.0,
            name,
            dungeon,
            role,
            place,
            wins,
        }
    }

    /// Another plugin's mob needs no place.
    pub fn is_in_the_world(&self) -> bool {
        self.role.is_none() || self.place.is_some()
    }
}

fn mark(key: &Key, written: &At<String>, install: &mut Installer<'_, '_, Bosses>) {
    let tag = written.trim().to_string();
    if let Some(other) = install.rules.marks.iter().find(|mark| mark.tag == tag) {
        let cause = format!("it is the tag of `{}` already", other.boss);
        install.reader.refuse(&written.origin, cause);
    }
    if install.switch.enabled {
        install.rules.marks.push(Mark { tag, boss: key.0.clone() });
    }
}
