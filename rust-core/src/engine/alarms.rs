use super::Engine;
use crate::kernel::{Alarm, Chore, Errand, Standing, Turn};
use crate::model::Timestamp;

/// So that a reload or a crowd's saves never hold the lock for long. An alarm is 1.
const EFFORT_PER_SLICE: u64 = 24;
pub(super) const EFFORT_OF_A_COMMIT: u64 = 2;
pub(super) const EFFORT_OF_A_REBUILD: u64 = 5;

impl Engine {
    pub fn next_alarm(&self) -> Option<Timestamp> {
        self.server.alarms.next().map(|(time, _)| time)
    }

    /// Does a slice of what is due, and says whether more is.
    pub fn ring_some(&mut self) -> bool {
        let enough = self.effort + EFFORT_PER_SLICE;
        while let Some((time, alarm)) = self.server.alarms.next().filter(|(time, _)| *time <= self.server.now) {
            if self.effort >= enough {
                return true;
            }
            self.server.alarms.cancel(time, alarm);
            self.effort += 1;
            self.guarded(&alarm, |engine| engine.ring(time, alarm));
        }
        false
    }

    fn ring(&mut self, time: Timestamp, alarm: Alarm) {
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
                self.server.errands.push(Errand::Save(seat));
                self.effort += 1;
                if is_mining {
                    self.plan_save(seat);
                }
            }
            Alarm::Wake(seat, feature) if standing(seat) == Some(Standing::Ready) => {
                self.freshen(seat);
                let (column, scene) = self.stage(feature);
                column.wake(&mut Turn::new(scene, seat));
            }
            Alarm::Round(chore, from) => {
                let Some(player) = self.server.players.first_from(from) else { return };
                let (seat, is_online) = (player.seat, player.is_online);
                self.server.alarms.set(time, Alarm::Round(chore, seat.index() + 1));
                match chore {
                    Chore::Restat => self.ring(time, Alarm::Restat(seat)),
                    Chore::Wake(feature) if is_online => self.ring(time, Alarm::Wake(seat, feature)),
                    Chore::Wake(_) => {}
                    Chore::Attend => self.ring(time, Alarm::Attend(seat)),
                }
            }
            Alarm::Ring(feature) => {
                let (column, mut scene) = self.stage(feature);
                column.ring(&mut scene);
            }
            _ => {}
        }
    }
}
