//! Where staff have put bosses and NPCs, on this server.

use serde::Deserialize;
use serde_json::json;

use super::commands::{Parameter, Usage};
use super::config::{Entries, Key, Switch};
use super::text::Text;
use super::{Feature, Installer, OwnFile, Scene, Stance, World};
use crate::model::{BlockPos, Fraction, Role, Spot};

#[derive(Deserialize)]
pub struct Place {
    world: String,
    at: [Fraction; 3],
    #[serde(default)]
    yaw: Fraction,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Places {
    pub bosses: Entries<Key, Place>,
    pub npcs: Entries<Key, Place>,
}

/// Where a player was when they typed a command.
#[derive(Clone, Copy)]
pub struct Location {
    pub at: Spot,
    pub yaw: f64,
    pub looking_at: Option<BlockPos>,
}

impl Location {
    /// To a hundredth of a block, which keeps files readable.
    pub fn point(&self) -> [f64; 3] {
        [self.at.x, self.at.y, self.at.z].map(|coordinate| (coordinate.get() * 100.0).round() / 100.0)
    }
}

impl Place {
    /// `None` if it has none, or the feature is off in its world.
    pub fn take(places: &mut Entries<Key, Self>, key: &Key, switch: &Switch) -> Option<Self> {
        let (_, place) = places.0.extract_if(.., |(own, _)| own.value == *key).next()?;
        (!switch.is_off_in(&place.world)).then_some(place)
    }

    /// `None` while its world is not loaded.
    pub fn stance(&self, role: Role, scene: &Scene<'_>) -> Option<Stance> {
        let (world, [x, y, z]) = (scene.server.world_named(&self.world)?.id, self.at.map(|number| number.0.into()));
        Some(Stance { at: Spot { world, x, y, z }, yaw: self.yaw.0.into(), role })
    }

    pub fn shown(&self) -> Text {
        let [x, y, z] = self.at.map(|coordinate| Text::figure(coordinate.0.floor()));
        message!("places.place", world = Text::literal(&self.world), x = x, y = y, z = z)
    }
}

impl Scene<'_> {
    pub fn sender_location(&self) -> Result<(&World, Location), Text> {
        let location = self.sending_player().and_then(|player| player.session.as_ref()?.location);
        let world = |location: Location| self.server.worlds.iter().find(|world| world.id == location.at.world);
        location
            .and_then(|location| Some((world(location)?, location)))
            .ok_or_else(|| message!("commands.players-only"))
    }
}

impl<F: Feature> Installer<'_, '_, F> {
    /// The commands that give each of `keys` its place in `section` of the file, and that take it away.
    pub fn placing(&mut self, section: &'static str, [place, remove]: [Usage; 2], keys: &[&String]) {
        let which = || Parameter::choice("id", keys.iter().map(|key| (*key, key.to_string())));
        self.server_command(place.with(which()), move |_, scene, arguments| {
            let (key, (world, location)) = (arguments.required::<String>("id"), scene.sender_location()?);
            let place = json!({"world": world.name, "at": location.point(), "yaw": location.yaw.round()});
            let done = message!("places.placed", id = Text::literal(&key));
            scene.amend(OwnFile::PLACES, json!({section: {key: place}}), done);
            Ok(())
        });
        self.server_command(remove.with(which()), move |_, scene, arguments| {
            let key = arguments.required::<String>("id");
            scene.amend(
                OwnFile::PLACES,
                json!({section: {&key: null}}),
                message!("places.removed", id = Text::literal(&key)),
            );
            Ok(())
        });
    }
}
