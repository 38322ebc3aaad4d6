//! Level tracks, such as mining and combat.

use serde::Deserialize;

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{
    Button, Channel, Experience, Fact, Feature, Keyed, Menu, Outcome, Reading, Setup, Sound, Track, Turn,
};
use crate::stats::Shape;

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    tracks: Entries<Key, Entry>,
}

with_track_keys!(Entry { name: Option<At<Written>>, icon: Option<At<Name>> });

struct Levels {
    keys: Vec<String>,
    icons: Vec<String>,
    tracks: Vec<Track>,
    fed_by_blocks: Vec<usize>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Levels>("tracks", "levels.yml", |install, settings| {
        install.listen_to([Channel::Mined, Channel::Killed]);
        install.command(Usage::player("levels", message!("tracks.help")).with(Parameter::page()), Levels::open_menu);
        install.doorway("experience_bottle", "levels", message!("tracks.doorway"));
        install.applies("level-exp");
        let mut levels = Levels { keys: Vec::new(), icons: Vec::new(), tracks: Vec::new(), fed_by_blocks: Vec::new() };
        for (index, (key, entry)) in settings.tracks.into_iter().enumerate() {
            let (name, stem) = (install.name(entry.name, &key), format!("level_{}", key.0));
            let stat = install.rules.stats.declare(&format!("level-exp:{}", key.0), Shape::Multiplier, name.clone());
            let track = Track::read(
                &format!("level:{}", key.0),
                name.clone(),
                track_keys!(entry),
                stat,
                settings.sound.clone(),
                install,
            );
            track.declare_placeholders((&stem, &stem), move |all: &Keyed<Experience>| &all[index], install);
            install.level_leaderboard(&format!("level:{}", key.0), name, track.level);
            levels.icons.push(entry.icon.map_or("book".into(), |icon| install.item(&icon)));
            levels.fed_by_blocks.extend(track.is_fed_by_blocks().then_some(index));
            levels.tracks.push(track);
            levels.keys.push(key.value.0);
        }
        levels
    });
}

impl Levels {
    fn open_menu(&mut self, all: &mut Keyed<Experience>, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let has_mines = turn.rules.published.contains(&Channel::Mined);
        let can_rise = |index: &usize| self.tracks[*index].is_fed_by_kills() || has_mines;
        let button = |index: usize| {
            let track = &self.tracks[index];
            let card = message!(
                "tracks.card",
                name = turn.rules.levels[track.level].name.clone(),
                level = turn.level(track.level)
            );
            Button::new(
                &self.icons[index],
                Text::lines([card, all[index].shown()].into_iter().chain(track.next_reward(turn.read()))),
            )
        };
        let buttons = (0..self.tracks.len()).filter(can_rise).collect::<Vec<_>>().into_iter().map(button);
        turn.open(Menu::paged(message!("tracks.title"), "levels", arguments.page(), "menu", buttons));
        Ok(())
    }
}

impl Feature for Levels {
    type State = Keyed<Experience>;

    fn prepare(&self, all: &mut Self::State, reading: Reading<'_>) {
        all.align(&self.keys);
        self.tracks.iter().zip(all.iter_mut()).for_each(|(track, experience)| track.prepare(experience, reading));
    }

    fn react(&mut self, all: &mut Self::State, turn: &mut Turn<'_>, fact: &Fact) {
        if let Fact::Mined { .. } = fact {
            self.fed_by_blocks.iter().for_each(|&index| self.tracks[index].feed(&mut all[index], turn, fact));
        } else {
            self.tracks.iter().zip(all.iter_mut()).for_each(|(track, experience)| track.feed(experience, turn, fact));
        }
    }
}
