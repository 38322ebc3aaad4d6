//! What a script cannot stage: the flags of hot calls, the effects that nobody reads, and storage that answers late.

mod addons;
mod blasts;
mod blocks;
mod bonds;
mod economy;
mod hauls;
mod pets;
mod picture;
mod players;
mod reference;

use super::*;
use crate::kernel::BUNDLED_VOCABULARY;
use crate::model::{BlockPos, Circumstances, Claim, Lease, Profile, Reply, Request, Span, Tenure, Who, WorldId};

const MINE: &str = "mines: {pit: {world: world, from: [0, 0, 0], to: [31, 0, 0], blocks: {stone: 1}}}";
const WORLD: WorldId = WorldId(0);

struct Rig {
    engine: Engine,
    habitat: Habitat,
    stone: i32,
}

fn id(number: u128) -> PlayerId {
    uuid::Uuid::from_u128(number).into()
}

fn block(seat: Seat, x: i32) -> BlockCall {
    BlockCall { seat, world: WORLD, at: BlockPos { x, y: 0, z: 0 } }
}

impl Rig {
    fn with(files: &[(&str, &str)]) -> Self {
        let files = files.iter().map(|(name, text)| (name.to_string(), Ok(text.as_bytes().into()))).collect();
        let habitat = Habitat { vocabulary: BUNDLED_VOCABULARY.clone(), ignores_schedules: true, ..Habitat::default() };
        let mut engine = Engine::new(&files, &habitat, Timestamp(1), 0, crate::runtime::entropy);
        engine.send(&Event::WorldLoaded { world: WORLD, name: "world".into(), bottom: 0, top: 255 });
        Self { stone: engine.rules.blocks.find("stone").unwrap().index() as i32, engine, habitat }
    }

    fn with_a_mine() -> (Self, Seat) {
        let mut rig = Self::with(&[("mines.yml", MINE)]);
        while rig.write_slice() {}
        let seat = rig.join(1);
        (rig, seat)
    }

    fn write_slice(&mut self) -> bool {
        let ticket = |effect| if let Effect::Blocks { ticket, .. } = effect { Some(ticket) } else { None };
        let ticket = self.engine.take_effects().into_iter().find_map(ticket);
        ticket.inspect(|&ticket| self.engine.send(&Event::BlocksWritten { ticket })).is_some()
    }

    fn requests(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        while let Some(errands) = self.engine.take_errands() {
            for errand in errands {
                match errand {
                    Errand::Storage(request) => requests.push(request),
                    Errand::Save(seat) => self.engine.save(seat),
                    _ => {}
                }
            }
        }
        requests
    }

    /// Plays a database that holds nothing, and commits at once.
    fn run_errands(&mut self) {
        for request in self.requests() {
            let reply = match request {
                Request::Claim { ticket, who: Who::Id(player), .. } => {
                    let profile = Profile { id: player, name: String::new(), sections: Default::default() };
                    let (lease, last_snapshot) = (Lease { player, generation: ticket.0 }, Default::default());
                    let tenure =
                        Tenure { lease, profile, scores: Default::default(), letters: Vec::new(), last_snapshot };
                    Reply::Claimed { ticket, result: Ok(Claim::Taken(Box::new(tenure))) }
                }
                Request::Write { lease, revision } => Reply::Written { lease, number: revision.number },
                _ => continue,
            };
            self.engine.hear_storage(reply);
        }
    }

    fn connect(&mut self, number: u128) -> Seat {
        let circumstances = Circumstances { world: WORLD, locale: "en_us".into(), permissions: Vec::new() };
        self.engine.send(&Event::Joined { player: id(number), name: format!("P{number}"), circumstances });
        self.engine.server.players.find(id(number)).unwrap()
    }

    fn join(&mut self, number: u128) -> Seat {
        let seat = self.connect(number);
        self.run_errands();
        seat
    }

    fn permit(&mut self, seat: Seat, permissions: Vec<String>) {
        let circumstances = Circumstances { world: WORLD, locale: "en_us".into(), permissions };
        self.engine.server.players.note_circumstances(seat, circumstances);
    }

    fn staff(&mut self, line: &str) {
        self.engine.send(&Event::Command { sender: Sender::Console, line: format!("cumbre {line}") });
    }

    fn balance(&mut self, seat: Seat, currency: &str) -> String {
        self.engine.settle_haul(seat);
        self.engine.server.players[seat].wallet.get(self.engine.rules.currencies.find(currency).unwrap()).to_string()
    }

    fn wait(&mut self, span: Span) {
        self.engine.set_clock(self.engine.server.now + span);
        while self.engine.ring_some() {}
    }

    fn bodies(&mut self) -> Vec<(f64, f64, bool)> {
        let body = |effect| match effect {
            Effect::Body { extra_health, speed_factor, one_row_of_hearts, .. } => {
                Some((extra_health.get(), speed_factor.get(), one_row_of_hearts))
            }
            _ => None,
        };
        self.engine.take_effects().into_iter().filter_map(body).collect()
    }
}
