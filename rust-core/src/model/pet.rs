//! A pet, as the host keeps and flies it. A player has at most one in the world, so it goes by its owner.

use serde::{Deserialize, Serialize};

use super::hot::{
    FLIGHT_ORDERS, FLIGHT_OWNER, FLIGHT_OWNER_LOOK, FLIGHT_PET, FLIGHT_QUARRY, FLIGHT_QUARRY_RADIUS, FLIGHT_SEAT,
    FLIGHT_VELOCITY, FLIGHT_YAW, GIVE_UP, REJOIN,
};
use super::{Markup, PlayerId, Real, Seat};

/// It has no mind and no weight, and moves only as it is steered. Like every puppet it is never saved, changes no
/// block and drops nothing. Nothing takes its own health, sets it on fire, pushes it or lets it push. A right click by
/// its owner is [`super::Event::PetClicked`].
///
/// Until it is removed, the host keeps exactly one entity of it: it spawns one beside the owner whenever they are alive,
/// are no spectator and have none in their world, and reports each try with [`super::Event::PuppetSpawned`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pet {
    pub owner: PlayerId,
    pub name: Markup,
    pub look: Look,
    /// For a world on peaceful, which removes monsters.
    pub peaceful_look: Look,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub mob: String,
    pub scale: Real,
}

/// Particles and a sound that everyone nearby gets. An empty name is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flourish {
    pub particle: String,
    pub count: u16,
    pub sound: String,
}

/// A potion effect. `level` counts from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Affliction {
    pub effect: String,
    pub level: u8,
    pub ticks: u32,
}

/// A pet's blow at its quarry. The server takes it for an attack by the owner, so that protection plugins judge it and
/// the owner has the kill, but it gets none of the owner's stats and leaves the quarry's invulnerability as it was.
/// If the server cancels it, the pet has no quarry any more and nothing else happens. If not, a mob turns on the pet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub damage: Real,
    pub afflictions: Vec<Affliction>,
    pub fire_ticks: u32,
    /// At the quarry.
    pub flourish: Flourish,
}

/// Something living that a pet might attack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    /// `player` for one.
    pub mob: String,
    pub is_tamed: bool,
    pub has_name: bool,
    /// It is a monster, or a boss of any kind.
    pub is_hostile: bool,
}

pub type Point = [f64; 3];

/// One pet's row of numbers in a steering call.
pub struct Flight<'a>(pub &'a mut [f64]);

/// What a pet does until it is next steered.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Course {
    /// In blocks for each tick.
    pub velocity: Point,
    pub yaw: f64,
    pub rejoins: bool,
    pub gives_up: bool,
}

impl Flight<'_> {
    fn point(&self, at: i32) -> Point {
        [0, 1, 2].map(|axis| self.0[at as usize + axis])
    }

    pub fn seat(&self) -> Seat {
        Seat(self.0[FLIGHT_SEAT as usize] as i32)
    }

    pub fn owner(&self) -> Point {
        self.point(FLIGHT_OWNER)
    }

    /// Yaw and pitch.
    pub fn owner_look(&self) -> [f64; 2] {
        [0, 1].map(|angle| self.0[FLIGHT_OWNER_LOOK as usize + angle])
    }

    pub fn pet(&self) -> Point {
        self.point(FLIGHT_PET)
    }

    /// Its middle, and half its width.
    pub fn quarry(&self) -> Option<(Point, f64)> {
        let radius = self.0[FLIGHT_QUARRY_RADIUS as usize];
        (radius >= 0.0).then(|| (self.point(FLIGHT_QUARRY), radius))
    }

    pub fn set(&mut self, course: Course) {
        self.0[FLIGHT_VELOCITY as usize..][..3].copy_from_slice(&course.velocity);
        self.0[FLIGHT_YAW as usize] = course.yaw;
        self.0[FLIGHT_ORDERS as usize] =
            (i32::from(course.rejoins) * REJOIN + i32::from(course.gives_up) * GIVE_UP).into();
    }
}
