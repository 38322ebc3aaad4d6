//! What the host reports of pets, for the feature that keeps them.

use super::Engine;
use crate::kernel::{Channel, Encounter, Reaction};
use crate::model::hot::FLIGHT_LENGTH;
use crate::model::{ARMOR_PREFIX, Course, Flight, PICKAXE_TAG, PlayerId};

impl Engine {
    /// Gives each row of `flights` its course. A pet that has no business in the world stays still.
    pub fn steer(&mut self, flights: &mut [f64]) -> i32 {
        self.guarded(&"steering", |engine| {
            for mut flight in flights.chunks_exact_mut(FLIGHT_LENGTH as usize).map(Flight) {
                let mut course = Course::default();
                if engine.server.players.get(flight.seat()).is_some_and(|owner| owner.is_ready()) {
                    for feature in engine.rules.listeners.on(Channel::Pets) {
                        let (column, mut scene) = engine.stage(feature);
                        course = column.steer(&mut scene, &flight);
                    }
                }
                flight.set(course);
            }
        });
        self.waiting()
    }

    pub(super) fn click_pet(&mut self, owner: PlayerId, held: Option<String>, slot: i32) {
        match held.filter(|tag| tag != PICKAXE_TAG && !tag.starts_with(ARMOR_PREFIX)) {
            Some(food) => self.use_item(owner, &food, slot, true),
            None => drop(self.encounter(owner, &Encounter::Clicked)),
        }
    }

    pub(super) fn encounter(&mut self, owner: PlayerId, encounter: &Encounter) -> Option<Reaction> {
        let seat = self.ready(owner)?;
        self.freshen(seat);
        self.rules.listeners.on(Channel::Pets).find_map(|feature| {
            let (column, mut scene) = self.stage(feature);
            column.encounter(&mut scene.turn(seat), encounter)
        })
    }
}
