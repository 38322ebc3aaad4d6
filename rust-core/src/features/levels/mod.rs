//! Level tracks, such as mining and combat.

use serde::Deserialize;

use crate::kernel::commands::Usage;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::Written;
use crate::kernel::{Bracket, Course, Gains, Setup, Sound, Track, TrackSet};
use crate::model::Fraction;
use crate::stats::Shape;

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    tracks: Entries<Key, Entry>,
}

with_track_keys!(Entry, Rest {
    name: Option<At<Written>>,
    icon: Option<At<Name>>,
    per_level: Option<Entries<Name, Fraction>>,
    layer: Option<Bracket>,
});

pub fn install(setup: &mut Setup<'_>) {
    setup.feature("tracks", "levels.yml", |install, settings: Settings| {
        install.doorway("experience_bottle", "levels", message!("tracks.doorway"));
        install.applies("level-exp");
        let read = |(key, entry): (At<Key>, Entry)| {
            let (track, entry) = entry.split();
            let (name, level) = (install.name(entry.name, &key), format!("level:{}", key.0));
            let stat = install.rules.stats.declare(&format!("level-exp:{}", key.0), Shape::Multiplier, name.clone());
            let track = Track::read(&level, name.clone(), track, Some(stat), settings.sound.clone(), install);
            install.level_leaderboard(&level, name.clone(), track.level);
            Course {
                icon: entry.icon.map_or("book".into(), |icon| install.item(&icon)),
                gains: Gains::read(entry.per_level.unwrap_or_default(), entry.layer.unwrap_or_default(), install),
                key: key.value.0,
                name: name.into(),
                gate: None,
                hint: None,
                track,
            }
        };
        let (courses, usage) =
            (settings.tracks.into_iter().map(read).collect(), Usage::player("levels", message!("tracks.help")));
        TrackSet::new("level", courses, usage, "menu", message!("tracks.title"), install)
    });
}
