//! The least of a server that one player needs: a clock, a profile in memory, and the blocks of the mines.

use std::time::Duration;

use super::pits::Pits;
use crate::cli::forecast::scenario::{Scenario, habitat};
use crate::engine::Engine;
use crate::kernel::{Errand, LevelId, Reading};
use crate::model::{
    Circumstances, Claim, Effect, Event, Lease, PlayerId, Profile, Reply, Request, Response, Seat, Sections, Severity,
    Span, Tenure, Timestamp, WorldId,
};
use crate::runtime::entropy;

const NAME: &str = "Player";
/// The player stands in a world that is not loaded, so no feature is off for them.
const NOWHERE: WorldId = WorldId(-1);
/// A blast that is too large for one call goes on this much later.
const MOMENT: Span = Span::millis(1);

pub struct Host {
    pub engine: Engine,
    pub seat: Seat,
    pub pits: Pits,
    pub now: Timestamp,
    /// How many blocks area enchants have removed.
    pub cleared: u64,
    /// The first error that the engine logged, after which its figures are not to be trusted.
    pub fault: Option<String>,
    player: PlayerId,
    stored: Sections,
}

impl Host {
    pub fn start(scenario: &Scenario, now: Timestamp) -> Self {
        let mut engine = Engine::new(&scenario.files, &habitat(), now, scenario.options.seed, entropy);
        engine.take_earnings().for_each(drop);
        let (pits, loads) = Pits::of(engine.rules());
        loads.iter().for_each(|load| engine.send(load));
        let (player, stored) = (PlayerId::of_halves(0, 1), Sections::new());
        let mut host = Self { engine, seat: Seat::NOBODY, pits, now, cleared: 0, fault: None, player, stored };
        host.settle();
        host
    }

    pub fn join(&mut self) {
        let circumstances = Circumstances { world: NOWHERE, locale: String::new(), permissions: Vec::new() };
        self.engine.send(&Event::Joined { player: self.player, name: NAME.into(), circumstances });
        self.settle();
    }

    pub fn quit(&mut self) {
        self.engine.send(&Event::Quit { player: self.player });
        self.settle();
    }

    pub fn look(&self) -> Reading<'_> {
        self.engine.look(self.seat)
    }

    pub fn level(&self, level: Option<LevelId>) -> u32 {
        level.map_or(0, |level| self.look().level(level))
    }

    /// Whether the command was not refused.
    pub fn perform(&mut self, line: &str) -> bool {
        self.engine.perform(self.seat, line, 1) == 1
    }

    /// Whatever was due meanwhile happens once, at the end.
    pub fn jump_to(&mut self, time: Timestamp) {
        self.now = self.now.max(time);
        self.engine.set_clock(self.now);
        self.settle();
    }

    /// Goes to the next time at which something is due, but not past `limit`.
    pub fn step_toward(&mut self, limit: Timestamp) {
        self.jump_to(self.engine.next_alarm().map_or(limit, |due| due.min(limit)));
    }

    /// Goes on until nothing is left to do now.
    pub fn settle(&mut self) {
        loop {
            if let Some(errands) = self.engine.take_errands() {
                errands.into_iter().for_each(|errand| self.serve(errand));
            } else if self.engine.waiting() != 0 {
                self.engine.take_effects().into_iter().for_each(|effect| self.apply(effect));
            } else if let Some(due) = self.engine.next_alarm().filter(|due| *due <= self.now + MOMENT) {
                self.now = self.now.max(due);
                self.engine.set_clock(self.now);
                self.engine.ring_some();
            } else {
                return;
            }
        }
    }

    /// Letters go nowhere, so the market never moves.
    fn serve(&mut self, errand: Errand) {
        match errand {
            Errand::Storage(Request::Claim { ticket, .. }) => {
                let tenure = Tenure {
                    lease: Lease { player: self.player, generation: ticket.0 },
                    profile: Profile { id: self.player, name: NAME.into(), sections: self.stored.clone() },
                    scores: Default::default(),
                    letters: Vec::new(),
                    last_snapshot: (0, self.now),
                };
                self.engine.hear_storage(Reply::Claimed { ticket, result: Ok(Claim::Taken(Box::new(tenure))) });
            }
            Errand::Storage(Request::Write { lease, revision }) => {
                self.stored.extend(revision.sections);
                self.stored.retain(|_, section| !section.is_empty());
                if revision.is_awaited {
                    self.engine.hear_storage(Reply::Written { lease, number: revision.number });
                }
            }
            Errand::Save(seat) => self.engine.save(seat),
            _ => {}
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::View { seat, .. } => self.seat = seat,
            Effect::Ask { ticket, .. } => self.engine.send(&Event::Answered { ticket, response: Response::Yes }),
            Effect::Blocks { ticket, world, area, palette, cells, .. } => {
                let palette: Vec<_> = palette.iter().map(|name| (name != "air").then_some(name)).collect();
                let palette: Vec<_> = palette.iter().map(|name| self.engine.rules().blocks.find((*name)?)).collect();
                self.pits.fill(world, area, cells.iter().map(|kind| palette[usize::from(*kind)]));
                self.engine.send(&Event::BlocksWritten { ticket });
            }
            Effect::Clear { world, area, mask } => self.cleared += self.pits.clear(world, area, &mask),
            Effect::Log { severity: Severity::Error, text } => drop(self.fault.get_or_insert(text)),
            _ => {}
        }
    }
}

pub fn after(time: Timestamp, duration: Duration) -> Timestamp {
    time + Span::millis(duration.as_millis() as u64)
}
