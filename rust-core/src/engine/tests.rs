//! What a script cannot stage: the flags of hot calls, the effects that nobody reads, and storage that answers late.

use super::*;
use crate::kernel::BUNDLED_VOCABULARY;
use crate::model::hot::{CANCELLED, CREATIVE, DENIED, DODGED, INDIRECT, NO_DROPS, OTHER_BLOCK, PROJECTILE, SWEEP};
use crate::model::{BlockPos, Circumstances, Profile, Query, Reply, Request, Span, WorldId};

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
        let habitat = Habitat { vocabulary: BUNDLED_VOCABULARY.clone(), ..Habitat::default() };
        let mut engine = Engine::new(&files, &habitat, Timestamp(1), 0);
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
        let errands = self.engine.take_errands().into_iter().flatten();
        errands.filter_map(|errand| if let Errand::Storage(request) = errand { Some(request) } else { None }).collect()
    }

    /// Every load finds this.
    fn answer(&mut self, requests: Vec<Request>, found: Option<&Profile>) {
        for request in requests {
            match request {
                Request::Load { ticket, .. } => {
                    self.engine.hear_storage(Reply::Loaded { ticket, result: Ok(found.cloned()) })
                }
                Request::Release { ticket, player } => self.engine.hear_storage(Reply::Released { ticket, player }),
                Request::Write { .. } => {}
            }
        }
    }

    fn run_errands(&mut self) {
        let requests = self.requests();
        self.answer(requests, None);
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

    fn staff(&mut self, line: &str) {
        self.engine.send(&Event::Command { sender: Sender::Console, line: format!("cumbre {line}") });
    }

    fn balance(&self, seat: Seat, currency: &str) -> String {
        self.engine.server.players[seat].wallet.get(self.engine.rules.currencies.find(currency).unwrap()).to_string()
    }

    fn wait(&mut self, span: Span) {
        self.engine.set_clock(self.engine.server.now + span);
        self.engine.tick();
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

#[test]
fn without_a_mine_nothing_about_blocks_changes() {
    let mut rig = Rig::with(&[]);
    let seat = rig.join(1);
    assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone) & (DENIED | NO_DROPS), 0);
    assert!(rig.engine.rules.commands.named("autosell").is_none());
    rig.staff("status");
    assert!(format!("{:?}", rig.engine.take_effects()).contains("There is no mine yet"));
}

#[test]
fn only_a_block_that_the_mine_put_there_pays_and_only_once() {
    let (mut rig, seat) = Rig::with_a_mine();
    let stone = rig.stone;
    let mut dig = |x, block_number, flags| {
        let verdict = rig.engine.may_break(block(seat, x), block_number) & (DENIED | NO_DROPS);
        rig.engine.broke(block(seat, x), block_number, flags);
        (verdict, rig.balance(seat, "money").parse::<u32>().unwrap())
    };
    assert_eq!(dig(0, stone, 0), (NO_DROPS, 1));
    assert_eq!(dig(0, stone, 0), (0, 1), "put back by another plugin");
    assert_eq!(dig(1, OTHER_BLOCK, 0), (0, 1), "replaced by another plugin");
    assert_eq!(dig(2, stone, CREATIVE).1, 1);
    assert_eq!(dig(2, stone, 0), (0, 1), "already taken in creative mode");
    assert_eq!(dig(3, stone, CANCELLED).1, 1);
    assert_eq!(dig(3, stone, 0), (NO_DROPS, 2), "still there after the cancelled break");
    assert_eq!(dig(32, stone, 0), (0, 2), "outside");
}

#[test]
fn nothing_can_be_placed_or_pushed_in_a_mine() {
    let (mut rig, seat) = Rig::with_a_mine();
    let verdicts = [(seat, 31), (Seat::NOBODY, 0), (seat, 32), (Seat::NOBODY, -1)];
    assert_eq!(verdicts.map(|(seat, x)| rig.engine.may_build(block(seat, x)) & DENIED), [DENIED, DENIED, 0, 0]);
}

#[test]
fn staff_hear_once_of_breaks_that_another_plugin_cancels() {
    let (mut rig, seat) = Rig::with_a_mine();
    for x in 0..3 {
        rig.engine.broke(block(seat, x), rig.stone, CANCELLED);
    }
    assert_eq!(format!("{:?}", rig.engine.take_effects()).matches("WorldGuard").count(), 1);
}

#[test]
fn a_mine_is_closed_until_its_last_slice_is_written() {
    let (mut rig, seat) = Rig::with_a_mine();
    rig.staff("resetmine pit");
    for expected in [DENIED, DENIED, NO_DROPS] {
        assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone) & (DENIED | NO_DROPS), expected);
        rig.write_slice();
    }
}

#[test]
fn with_selling_off_blocks_drop_as_they_do_elsewhere() {
    let mut rig = Rig::with(&[("mines.yml", MINE), ("prices.yml", "disabled-worlds: [world]")]);
    while rig.write_slice() {}
    let seat = rig.join(1);
    assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone) & (DENIED | NO_DROPS), 0);
}

#[test]
fn each_kind_of_hit_gets_its_own_steps() {
    let mut rig = Rig::with(&[]);
    let (attacker, victim) = (rig.join(1), rig.join(2));
    ["set P1 rebirth 20", "bonus add P1 crit-chance 1"].into_iter().for_each(|line| rig.staff(line));
    let kinds = [PROJECTILE, SWEEP, INDIRECT];
    assert_eq!(kinds.map(|kind| rig.engine.hit(attacker, victim, kind, 10.0)), [30.0, 20.0, 15.0]);
    rig.staff("bonus add P2 dodge-chance 1");
    assert_eq!(kinds.map(|kind| rig.engine.hit(attacker, victim, kind, 10.0)), [DODGED, 20.0, DODGED]);
}

#[test]
fn farmed_mobs_pay_only_if_the_owner_says_so() {
    for (config, expected) in [("", "0"), ("kills: {pay-for-farmed-mobs: yes}", "15")] {
        let mut rig = Rig::with(&[("guild.yml", config)]);
        let seat = rig.join(1);
        rig.engine.send(&Event::Killed { killer: id(1), mob: "zombie".into(), farmed: true });
        assert_eq!(rig.balance(seat, "coins"), expected);
    }
}

#[test]
fn the_body_is_sent_whole_on_each_join_and_each_change() {
    let mut rig = Rig::with(&[]);
    rig.join(1);
    assert_eq!(rig.bodies(), [(0.0, 1.0, false)]);
    ["set P1 prestige 1", "bonus add P1 sell 1", "bonus add P1 speed 0.5 1m"]
        .into_iter()
        .for_each(|line| rig.staff(line));
    rig.wait(Span::seconds(60));
    assert_eq!(rig.bodies(), [(2.0, 1.0, true), (2.0, 1.5, true), (2.0, 1.0, true)]);
    rig.engine.send(&Event::Quit { player: id(1) });
    rig.connect(1);
    assert_eq!(rig.bodies(), [(2.0, 1.0, true)]);
}

#[test]
fn a_player_whose_profile_is_loading_earns_and_breaks_nothing() {
    let (mut rig, _) = Rig::with_a_mine();
    let seat = rig.connect(2);
    assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone) & DENIED, DENIED);
    rig.staff("eco give P2 gems 1");
    let requests = rig.requests();
    rig.answer(requests, Some(&Profile { id: id(2), name: "P2".into(), sections: Default::default() }));
    assert_eq!(rig.balance(seat, "gems"), "1");
}

#[test]
fn a_load_that_was_under_way_cannot_bring_back_an_older_profile() {
    let mut rig = Rig::with(&[]);
    let stale = Profile { id: id(1), name: "P1".into(), sections: Default::default() };
    (0..3).for_each(|_| rig.staff("eco give P1 gems 1"));
    let loads = rig.requests();
    rig.answer(loads, Some(&stale));
    let wallet = |request| {
        if let Request::Write { revisions } = request { Some(revisions[0].1.sections["wallet"].clone()) } else { None }
    };
    assert_eq!(rig.requests().into_iter().filter_map(wallet).next_back().unwrap(), r#"{"gems":"3"}"#);
}

#[test]
fn a_seat_is_useless_once_its_player_has_gone() {
    let (mut rig, old) = Rig::with_a_mine();
    rig.engine.send(&Event::Quit { player: id(1) });
    rig.run_errands();
    let new = rig.join(2);
    assert_eq!(old.index(), new.index());
    rig.engine.broke(block(old, 0), rig.stone, 0);
    assert_eq!(rig.balance(new, "money"), "0");
}

#[test]
fn nothing_is_left_of_a_player_who_quit_or_a_login_that_was_refused() {
    let mut rig = Rig::with(&[]);
    rig.join(1);
    rig.staff("bonus add P1 sell 1 7d");
    rig.engine.send(&Event::Quit { player: id(1) });
    rig.engine.ask(&Query::Login { player: id(2), name: "P2".into() });
    rig.run_errands();
    rig.wait(Span::seconds(60));
    rig.run_errands();
    let Engine { server, awaited, .. } = &rig.engine;
    assert_eq!((server.players.all().count(), server.alarms.len(), awaited.len()), (0, 0, 0));
}

#[test]
fn a_reload_rebuilds_a_crowd_over_several_ticks_and_anyone_at_once_who_acts() {
    let mut rig = Rig::with(&[]);
    let seats: Vec<_> = (1..=200).map(|number| rig.join(number)).collect();
    rig.staff("set P200 attribute:strength 10");
    let stronger = "attributes: {strength: {max-level: 10, currency: coins, cost: {first: 1}, per-level: {attack: 1}}}";
    let files = [("attributes.yml".into(), Ok(stronger.into()))].into();
    rig.engine.reload(Sender::Console, read_game(&files, &rig.habitat));
    let outdated = |rig: &Rig| rig.engine.server.players.all().filter(|player| player.outdated).count();
    rig.engine.tick();
    assert!((100..200).contains(&outdated(&rig)));
    assert_eq!(rig.engine.hit(seats[199], Seat::NOBODY, PROJECTILE, 1.0), 11.0);
    (0..10).for_each(|_| rig.engine.tick());
    assert_eq!(outdated(&rig), 0);
}
