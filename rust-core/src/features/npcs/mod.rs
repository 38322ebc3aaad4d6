//! Characters who stand where staff put them, and run a command for whoever talks to them.

use std::mem::take;

use serde::Deserialize;

use crate::kernel::commands::Usage;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{Fact, Feature, News, Place, Scene, Seen, Setup, Sighting, Wish};
use crate::model::Role;

#[derive(Deserialize)]
struct Settings {
    npcs: Entries<Key, NpcSettings>,
}

#[derive(Deserialize)]
struct NpcSettings {
    name: Option<At<Written>>,
    mob: At<Name>,
    command: At<Name>,
}

struct Npc {
    key: String,
    name: Text,
    mob: String,
    command: String,
    place: Option<Place>,
    is_refused: bool,
}

struct Npcs(Vec<Npc>);

pub fn install(setup: &mut Setup<'_>) {
    setup.feature("npcs", "npcs.yml", |install, settings: Settings| {
        let mut places = take(&mut install.places.npcs);
        let read = |(key, settings): (At<Key>, NpcSettings)| Npc {
            name: install.name(settings.name, &key),
            mob: install.mob(&settings.mob),
            command: install.command_line(settings.command),
            place: Place::take(&mut places, &key, install.switch),
            key: key.value.0,
            is_refused: false,
        };
        let all: Vec<_> = settings.npcs.into_iter().map(read).collect();
        let usages = [
            Usage::staff("npc place", message!("npcs.help-place")),
            Usage::staff("npc remove", message!("npcs.help-remove")),
        ];
        install.placing("npcs", usages, &all.iter().map(|npc| &npc.key).collect::<Vec<_>>());
        let unplaced: Vec<_> =
            all.iter().filter(|npc| npc.place.is_none()).map(|npc| Text::literal(&npc.key)).collect();
        if !unplaced.is_empty() {
            install.left_to_set_up(message!("npcs.unplaced", ids = Text::listed(unplaced)));
        }
        Npcs(all)
    });
}

impl Feature for Npcs {
    type State = ();

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        if let News::Started | News::WorldsChanged = news {
            scene.keep_puppets(|key| self.0.iter().any(|npc| npc.key == key));
            for npc in &self.0 {
                let role = Role::Npc { mob: npc.mob.clone(), name: scene.rules.voice(None).render(&npc.name) };
                scene.pose(&npc.key, npc.place.as_ref().and_then(|place| place.stance(role, scene)));
            }
        }
    }

    fn watch(&mut self, _: &mut [()], scene: &mut Scene<'_>, sighting: &Sighting) {
        let Some(npc) = self.0.iter_mut().find(|npc| npc.key == sighting.key) else { return };
        scene.report_refusal(sighting, &mut npc.is_refused);
        if let Seen::Used { by } = sighting.seen {
            let visitor = scene.server.players.find(by).filter(|seat| scene.server.players[*seat].is_ready());
            scene.server.facts.extend(visitor.map(|seat| (seat, Fact::Met(npc.key.clone()))));
            scene.server.wishes.push_back(Wish::Command { by, line: npc.command.clone() });
        }
    }
}
