use super::Engine;
use crate::kernel::{Alarm, Standing, Turn};
use crate::model::Timestamp;

/// A tick does at most this many slices, and others can take the lock between them.
pub const SLICES_IN_A_TICK: usize = 8;
/// So that a reload or a crowd's saves never hold the lock for long. An alarm is 1.
const EFFORT_PER_SLICE: i32 = 24;
const EFFORT_OF_A_REBUILD: i32 = 3;

impl Engine {
    pub fn next_alarm(&self) -> Option<Timestamp> {
        self.server.alarms.first().map(|(time, _)| *time)
    }

    /// Does what is due, or as much of it as fits in a tick.
    pub fn tick(&mut self) {
        (0..SLICES_IN_A_TICK).all(|_| self.tick_slice());
    }

    /// Says whether more is due.
    pub fn tick_slice(&mut self) -> bool {
        let mut effort = EFFORT_PER_SLICE;
        while self.next_alarm().is_some_and(|time| time <= self.server.now) {
            let Some((_, alarm)) = (effort > 0).then(|| self.server.alarms.pop_first()).flatten() else { return true };
            let rebuilds = self.rebuilds;
            self.guarded(&alarm, |engine| engine.ring(alarm));
            effort -= 1 + EFFORT_OF_A_REBUILD * self.rebuilds.wrapping_sub(rebuilds) as i32;
        }
        false
    }

    fn ring(&mut self, alarm: Alarm) {
        let standing = |seat| self.server.players.get(seat).map(|player| player.standing);
        match alarm {
            Alarm::Restat(seat) if standing(seat).is_some() => {
                self.bring_in(seat);
                self.server.outdate(seat);
            }
            Alarm::Attend(seat) if standing(seat).is_some() => self.server.attend(seat),
            Alarm::Unanswered(ticket) => self.give_up_on(ticket),
            Alarm::RetryLoad(seat) if matches!(standing(seat), Some(Standing::Failed | Standing::Elsewhere)) => {
                if self.server.players[seat].is_online { self.claim_player(seat) } else { self.server.touch(seat) }
            }
            Alarm::Save(seat) if standing(seat).is_some() => {
                // One who is still mining has their next haul brought in by the next save.
                let is_mining = !self.server.players[seat].haul.is_empty();
                self.bring_in(seat);
                self.server.players[seat].changes.save_is_due = false;
                self.commit(seat);
                if is_mining {
                    self.plan_save(seat);
                }
            }
            Alarm::Wake(seat, feature) if standing(seat) == Some(Standing::Ready) => {
                self.freshen(seat);
                let (column, scene) = self.stage(feature);
                column.wake(&mut Turn::new(scene, seat));
            }
            Alarm::Ring(feature) => {
                let (column, mut scene) = self.stage(feature);
                column.ring(&mut scene);
            }
            _ => {}
        }
    }
}
