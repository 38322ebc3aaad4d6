//! Pets, as far as a script can see them. They are always beside their owners.

use super::Sandbox;
use super::guests::id_of;
use crate::model::hot::{FLIGHT_LENGTH, FLIGHT_OWNER_LOOK, FLIGHT_QUARRY_RADIUS, FLIGHT_SEAT};
use crate::model::{Answer, Creature, Decimal, Event, Pet, PlayerId, Query, Strike, Ticket};

impl Sandbox {
    pub(super) fn summon(&mut self, puppet: Ticket, pet: &Pet) {
        let name = self.plain(&pet.name, None);
        self.output.push(format!("{name} appears as a {}", pet.look.mob));
        self.pets.insert(pet.owner, puppet);
        self.send(&Event::PuppetSpawned { puppet, is_there: true });
    }

    /// A tick of flight, with everyone at one point.
    fn fly(&mut self, name: &str, has_quarry: bool) {
        let has_pet = self.pets.contains_key(&id_of(name));
        let Some(session) = self.session(id_of(name)).filter(|_| has_pet) else { return };
        let mut row = [0.0; FLIGHT_LENGTH as usize];
        row[FLIGHT_SEAT as usize] = session.seat.0.into();
        row[FLIGHT_OWNER_LOOK as usize] = session.yaw;
        row[FLIGHT_QUARRY_RADIUS as usize] = if has_quarry { 0.3 } else { -1.0 };
        self.engine().steer(&mut row);
    }

    /// Has a player look around, if `name` is one.
    pub(super) fn stir(&mut self, name: &str) {
        self.session(id_of(name)).into_iter().for_each(|session| session.yaw += 1.0);
        self.fly(name, false);
    }

    /// Says so if they have none.
    fn has_pet(&mut self, name: &str) -> Result<bool, String> {
        self.online(name)?;
        let has_pet = self.pets.contains_key(&id_of(name));
        self.output.extend((!has_pet).then(|| format!("{name} has no pet out")));
        Ok(has_pet)
    }

    pub(super) fn strike_pet(&mut self, name: &str, damage: f64) -> Result<(), String> {
        if self.has_pet(name)? {
            self.send(&Event::PetStruck { owner: id_of(name), damage: damage.into() });
        }
        Ok(())
    }

    pub(super) fn set_pet_on(&mut self, name: &str, mob: String) -> Result<(), String> {
        let provocation = Query::Provoked { owner: id_of(name), by: Creature { mob, ..Creature::default() } };
        if self.has_pet(name)? && self.engine().ask(&provocation) == Answer::Attack {
            self.fly(name, true);
        }
        Ok(())
    }

    pub(super) fn note_strike(&mut self, owner: PlayerId, strike: &Strike) {
        let effects =
            strike.afflictions.iter().map(|it| format!(", {} {} for {} ticks", it.effect, it.level, it.ticks));
        let fire = (strike.fire_ticks > 0).then(|| format!(", fire for {} ticks", strike.fire_ticks));
        let (name, damage) = (&self.guests[&owner].name, Decimal::<4>(strike.damage.get()));
        self.output.push(format!("pet of {name} deals {damage}{}", effects.chain(fire).collect::<String>()));
    }

    /// Prints what the player takes of magic damage.
    pub(super) fn hex(&mut self, name: &str, damage: f64) -> Result<(), String> {
        self.online(name)?;
        let answer = self.engine().ask(&Query::Hexed { owner: id_of(name), damage: damage.into() });
        let taken = if let Answer::Reflected { kept, .. } = answer { kept.get() } else { damage };
        self.output.push(format!("= {}", Decimal::<4>(taken)));
        Ok(())
    }
}
