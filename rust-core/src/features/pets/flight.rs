//! Where a dragon flies, and when it strikes.

use crate::model::hot::TICKS_BETWEEN_STEERINGS;
use crate::model::{Course, Flight, Point, Span, Timestamp};

const BETWEEN_STEERINGS: Span = Span::millis(50 * TICKS_BETWEEN_STEERINGS as u64);
/// In blocks for each tick. The game refuses more than 4.
const FASTEST: f64 = 1.5;
/// The share of the way that it covers in a tick.
const EAGERNESS: f64 = 0.2;
/// Above its owner's feet: over their head, so that only a look upward finds it, and within their reach.
const PERCH: f64 = 2.1;
/// How far from its perch a ceiling or a wall may keep it.
const SLACK: f64 = 2.5;
/// An owner who moves this far between two steerings has been teleported: a fall is just slower.
const LEAP: f64 = 4.0 * TICKS_BETWEEN_STEERINGS as f64;
/// Half the width of a mob at scale 1, more or less.
const GIRTH: f64 = 0.3;
/// Between it and its owner, beside its own size.
const ELBOW_ROOM: f64 = 1.5;
/// Between it and its quarry, beside their sizes.
const REACH: f64 = 1.2;
/// It leaves a quarry that is further from its owner, and is brought back when it is that far itself.
const LEASH: f64 = 24.0;
/// It knows no way round a wall, so it gives up after this long without getting anywhere.
const PATIENCE: Span = Span::seconds(2);
/// In blocks, the least that counts as getting somewhere.
const HEADWAY: f64 = 1.0;

/// A dragon that is out.
pub struct Flyer {
    /// About half its width.
    girth: f64,
    strikes_at: Timestamp,
    pub hurt_at: Timestamp,
    pub heals_at: Option<Timestamp>,
    /// When its owner last looked around. Water and pistons can move a player who is away, but not turn their head.
    stirred_at: Timestamp,
    owner_look: [f64; 2],
    owner_at: Option<Point>,
    /// Where it last was while all went well, and when.
    landmark: (Point, Timestamp),
}

fn towards(from: Point, to: Point) -> Point {
    [0, 1, 2].map(|axis| to[axis] - from[axis])
}

fn length([x, y, z]: Point) -> f64 {
    (x * x + y * y + z * z).sqrt()
}

/// The level point that is `distance` from `centre` toward `target`. If that is straight above or below, toward `yaw`.
fn beside(centre: Point, target: Point, distance: f64, yaw: f64) -> Point {
    let [east, _, south] = towards(centre, target);
    let across = length([east, 0.0, south]);
    let [east, south] =
        if across > 0.01 { [east / across, south / across] } else { [-yaw.to_radians().sin(), yaw.to_radians().cos()] };
    [centre[0] + east * distance, centre[1], centre[2] + south * distance]
}

impl Flyer {
    pub fn new(now: Timestamp) -> Self {
        let landmark = ([0.0; 3], now);
        Self {
            girth: 0.0,
            strikes_at: now,
            hurt_at: now,
            heals_at: None,
            stirred_at: now,
            owner_look: [0.0; 2],
            owner_at: None,
            landmark,
        }
    }

    pub fn sized(self, scale: f64) -> Self {
        Self { girth: scale * GIRTH, ..self }
    }

    pub fn is_idle(&self, after: Span, now: Timestamp) -> bool {
        self.stirred_at + after <= now
    }

    /// Whether a blow is due. One that has only waited for this steering does not delay the next.
    pub fn strikes(&mut self, pause: Span, now: Timestamp) -> bool {
        let is_due = self.strikes_at <= now;
        if is_due {
            self.strikes_at = if now < self.strikes_at + BETWEEN_STEERINGS { self.strikes_at } else { now } + pause;
        }
        is_due
    }

    /// Its course, and whether its quarry is within reach.
    pub fn steer(&mut self, flight: &Flight<'_>, may_fight: bool, now: Timestamp) -> (Course, bool) {
        let (owner @ [x, y, z], pet, look @ [yaw, _]) = (flight.owner(), flight.pet(), flight.owner_look());
        if std::mem::replace(&mut self.owner_look, look) != look {
            self.stirred_at = now;
        }
        let has_leapt = self.owner_at.replace(owner).is_some_and(|before| length(towards(before, owner)) > LEAP);
        let perch = [x, y + PERCH, z];
        let quarry = flight.quarry().filter(|(at, _)| may_fight && length(towards(perch, *at)) <= LEASH);
        let (focus, goal, near_enough) = match quarry {
            // On the far side, where it catches none of its owner's blows.
            Some((at, radius)) => {
                (at, beside(at, owner, -(radius + self.girth), yaw + 180.0), radius + self.girth + REACH)
            }
            // It never circles its owner, so they can turn round and click it. It starts behind their shoulder.
            None => (perch, beside(perch, pet, ELBOW_ROOM + self.girth, yaw + 135.0), ELBOW_ROOM + self.girth + SLACK),
        };

        let ahead @ [east, _, south] = towards(pet, focus);
        let has_arrived = length(ahead) <= near_enough;
        if has_arrived || length(towards(self.landmark.0, pet)) >= HEADWAY {
            self.landmark = (pet, now);
        }
        let is_near = length(towards(pet, perch)) <= LEASH + near_enough;
        if has_leapt || !is_near || self.landmark.1 + PATIENCE <= now {
            self.landmark.1 = now;
            return (Course { rejoins: true, gives_up: flight.quarry().is_some(), ..Course::default() }, false);
        }
        let way = towards(pet, goal);
        let velocity = way.map(|part| part * EAGERNESS.min(FASTEST / length(way)));
        let (yaw, gives_up) = ((-east).atan2(south).to_degrees(), flight.quarry().is_some() && quarry.is_none());
        (Course { velocity, yaw, rejoins: false, gives_up }, quarry.is_some() && has_arrived)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::hot::{FLIGHT_LENGTH, FLIGHT_OWNER, FLIGHT_PET, FLIGHT_QUARRY, FLIGHT_QUARRY_RADIUS};

    const TICKS: f64 = TICKS_BETWEEN_STEERINGS as f64;
    const IDLE: Span = Span::seconds(300);

    struct Sky {
        flyer: Flyer,
        now: Timestamp,
        owner: Point,
        pet: Point,
        quarry: Option<Point>,
    }

    impl Sky {
        fn new(pet: Point, quarry: Option<Point>) -> Self {
            Self {
                flyer: Flyer { girth: 0.5, ..Flyer::new(Timestamp(0)) },
                now: Timestamp(0),
                owner: [0.0; 3],
                pet,
                quarry,
            }
        }

        /// The course, which the caller may follow.
        fn tick(&mut self) -> (Course, bool) {
            let mut row = [0.0; FLIGHT_LENGTH as usize];
            for (at, point) in
                [(FLIGHT_OWNER, self.owner), (FLIGHT_PET, self.pet), (FLIGHT_QUARRY, self.quarry.unwrap_or_default())]
            {
                row[at as usize..][..3].copy_from_slice(&point);
            }
            row[FLIGHT_QUARRY_RADIUS as usize] = self.quarry.map_or(-1.0, |_| 0.3);
            self.now = self.now + BETWEEN_STEERINGS;
            let may_fight = !self.flyer.is_idle(IDLE, self.now);
            self.flyer.steer(&Flight(&mut row), may_fight, self.now)
        }

        fn fly(&mut self) -> (Course, bool) {
            let (course, is_in_reach) = self.tick();
            self.pet = [0, 1, 2].map(|axis| self.pet[axis] + course.velocity[axis] * TICKS);
            (course, is_in_reach)
        }
    }

    #[test]
    fn it_keeps_up_with_a_sprint_and_then_hovers_within_reach() {
        let mut sky = Sky::new([0.0; 3], None);
        for _ in 0..400 {
            sky.owner[0] += 0.36 * TICKS;
            let (course, _) = sky.fly();
            assert!(!course.rejoins && length(towards(sky.pet, sky.owner)) < 5.0);
        }
        let (course, _) = (0..200).map(|_| sky.fly()).last().unwrap();
        assert!(length(course.velocity) < 1e-6 && (course.yaw + 90.0).abs() < 1.0);
        assert!((2.0..3.0).contains(&length(towards(sky.pet, sky.owner))));
    }

    #[test]
    fn it_leaves_its_owners_head_for_their_shoulder_and_is_content_in_a_shaft() {
        let mut sky = Sky::new([0.0; 3], None);
        assert!((0..100).all(|_| !sky.tick().0.rejoins));
        let _ = (0..20).map(|_| sky.fly()).last();
        assert!(sky.pet[0] < -1.3 && sky.pet[1] > 2.0 && sky.pet[2] < -1.3, "{:?}", sky.pet);
    }

    #[test]
    fn it_reaches_a_quarry_within_a_second() {
        let mut sky = Sky::new([0.0; 3], Some([10.0, 3.0, -8.0]));
        assert!(!sky.fly().1 && (0..5).any(|_| sky.fly().1));
        assert!((0..200).all(|_| sky.fly().1));
        assert!(sky.pet[0] > 10.0 && sky.pet[2] < -8.0, "it is not on the far side: {:?}", sky.pet);
    }

    #[test]
    fn it_strikes_at_its_own_rate_whatever_that_of_the_steering() {
        let mut flyer = Flyer::new(Timestamp(0));
        let minute = (0..400).map(|steering| Timestamp(steering * 150));
        assert_eq!(minute.filter(|now| flyer.strikes(Span::millis(500), *now)).count(), 120);
    }

    #[test]
    fn behind_a_wall_it_gives_up_and_comes_back_after_two_seconds() {
        let mut sky = Sky::new([5.0, 0.0, 0.0], Some([15.0, 0.0, 0.0]));
        let steerings =
            (0..).position(|_| sky.tick().0 == Course { rejoins: true, gives_up: true, ..Course::default() });
        assert_eq!(steerings, Some(14));
    }

    #[test]
    fn it_comes_back_at_once_from_afar_and_leaves_a_quarry_that_is_far() {
        assert!([1e7, f64::NAN].iter().all(|x| Sky::new([*x, 0.0, 0.0], None).tick().0.rejoins));
        let mut sky = Sky::new([0.0; 3], None);
        sky.tick();
        sky.owner[2] = 13.0;
        assert!(sky.tick().0.rejoins);
        let (course, _) = Sky::new([0.0; 3], Some([30.0, 0.0, 0.0])).tick();
        assert!(course.gives_up && !course.rejoins);
    }

    #[test]
    fn it_rests_while_its_owner_drifts_without_looking_around() {
        let mut sky = Sky::new([0.0; 3], Some([1.0, 0.0, 0.0]));
        (sky.now, sky.owner) = (Timestamp(0) + IDLE, [0.5; 3]);
        let (course, is_in_reach) = sky.tick();
        assert!(course.gives_up && !is_in_reach);
    }
}
