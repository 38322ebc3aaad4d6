//! Masteries: levels that rise as an enchant fires.

use serde::Deserialize;

use crate::kernel::commands::Usage;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::Written;
use crate::kernel::upgrades::CostCurve;
use crate::kernel::{
    Bracket, Channel, Course, Gains, Hall, MilestoneSettings, Setup, Sound, Track, TrackSet, TrackSettings,
};
use crate::model::Fraction;

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    masteries: Entries<Key, Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Entry {
    name: Option<At<Written>>,
    icon: Option<At<Name>>,
    enchant: At<Name>,
    max_level: At<u32>,
    curve: At<CostCurve>,
    per_level: Entries<Name, Fraction>,
    #[serde(default)]
    layer: Bracket,
    #[serde(default)]
    only_with_enchant: bool,
    #[serde(default)]
    rewards: MilestoneSettings,
}

/// Comes after the enchants, whose names it shows.
pub fn install(setup: &mut Setup<'_>) {
    setup.feature("masteries", "masteries.yml", |install, settings: Settings| {
        install.dormant_without_all([Channel::Mined, Channel::Pickaxe, Channel::Fired]);
        install.listen(Channel::Fired);
        install.doorways(&[Hall::Pickaxe], "knowledge_book", "masteries", message!("masteries.doorway"));
        let read = |(key, entry): (At<Key>, Entry)| {
            let enchant = install
                .rules
                .levels
                .refer(&At { value: Name(format!("enchant:{}", entry.enchant.0)), ..entry.enchant });
            let hint =
                install.rules.levels.get(enchant).map(|it| message!("masteries.hint", enchant = it.name.clone()));
            let name = install.name(entry.name, &key);
            let track = TrackSettings {
                max_level: entry.max_level,
                curve: entry.curve,
                experience: Default::default(),
                rewards: entry.rewards,
            };
            let track =
                Track::read(&format!("mastery:{}", key.0), name.clone(), track, None, settings.sound.clone(), install);
            Course {
                icon: entry.icon.map_or("knowledge_book".into(), |icon| install.item(&icon)),
                gains: Gains::read(entry.per_level, entry.layer, install),
                gate: entry.only_with_enchant.then_some(enchant),
                track: track.fed_by(enchant),
                key: key.value.0,
                name: name.into(),
                hint,
            }
        };
        let (courses, usage) = (
            settings.masteries.into_iter().map(read).collect(),
            Usage::player("masteries", message!("masteries.help")),
        );
        TrackSet::new("mastery", courses, usage, "pickaxe", message!("masteries.title"), install)
    });
}
