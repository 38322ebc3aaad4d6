//! Blocks wait in a haul, and nobody can tell but by the clock.

use super::*;
use crate::model::hot::WITH_PICKAXE;
use crate::model::{Answer, Operation, Query};

impl Rig {
    /// A player who has just broken five blocks, of which the first is paid.
    fn hauling(files: &[(&str, &str)]) -> (Self, Seat) {
        let mut rig = Self::with(&[&[("mines.yml", MINE)], files].concat());
        while rig.write_slice() {}
        let seat = rig.join(1);
        rig.staff("bonus add P1 sell 1 500ms");
        for x in 0..5 {
            rig.engine.broke(block(seat, x), rig.stone, WITH_PICKAXE);
        }
        (rig, seat)
    }

    /// The last that was written of one of the player's sections.
    fn written(&mut self, section: &str) -> String {
        let written = |request| {
            if let Request::Write { mut revision, .. } = request { revision.sections.remove(section) } else { None }
        };
        self.requests().into_iter().filter_map(written).next_back().unwrap_or_default().into()
    }
}

#[test]
fn it_is_paid_at_the_stats_that_it_was_mined_with_and_saved_within_a_second() {
    let endings: [fn(&mut Rig); 4] = [
        |rig| rig.wait(Span::seconds(1)),
        |rig| rig.staff("bonus clear P1"),
        |rig| rig.engine.send(&Event::Quit { player: id(1) }),
        |rig| rig.engine.save_all(),
    ];
    for end in endings {
        let (mut rig, seat) = Rig::hauling(&[]);
        assert!(!rig.engine.server.players[seat].haul.is_empty());
        end(&mut rig);
        assert_eq!(rig.written("wallet"), r#"{"money":"10"}"#);
    }
}

#[test]
fn placeholders_and_other_plugins_see_it() {
    let (mut rig, seat) = Rig::hauling(&[]);
    assert_eq!(rig.read(seat, "balance_money"), "10");
    let (mut rig, _) = Rig::hauling(&[]);
    let operation = Operation::Withdraw { amount: 10.0.into() };
    let answer = rig.engine.ask(&Query::Money { account: "P1".into(), operation });
    assert_eq!(answer, Answer::Funds { balance: 0.0.into(), refusal: None });
}

#[test]
fn items_that_a_quit_overtakes_go_to_the_bank() {
    let (mut rig, _) = Rig::hauling(&[("prices.yml", "{auto-sell-by-default: no, backpack: {holds: 2, tiers: []}}")]);
    rig.engine.send(&Event::Quit { player: id(1) });
    assert!(rig.written("owed").contains(r#"{"pile":{"item":"stone","count":3}},"stage":"banked""#));
}

#[test]
fn an_area_enchant_fires_at_the_block_that_sets_it_off_and_as_often_as_its_chance_says() {
    let mine = "mines: {pit: {world: world, from: [0, 0, 0], to: [999, 0, 99], blocks: {stone: 1}}}";
    let enchants = "enchants: {e: {max-level: 1, currency: gems, cost: {first: 0}, chance: {first: 5%}, shape: cube}}";
    let mut rig = Rig::with(&[("mines.yml", mine), ("enchants.yml", enchants)]);
    while rig.write_slice() {}
    let (seat, mut blasts) = (rig.join(1), 0);
    rig.staff("set P1 enchant:e 1");
    for (x, z) in (0..8000).map(|n| (n % 250 * 4 + 1, n / 250 * 3 + 1)) {
        let at = BlockPos { x, y: 0, z };
        rig.engine.broke(BlockCall { seat, world: WORLD, at }, rig.stone, WITH_PICKAXE);
        let cleared = rig
            .engine
            .take_effects()
            .into_iter()
            .filter_map(|effect| if let Effect::Clear { area, .. } = effect { Some(area) } else { None });
        let cleared: Vec<_> = cleared.collect();
        assert!(cleared.iter().all(|area| area.min.x.abs_diff(x) <= 1 && area.min.z.abs_diff(z) <= 1));
        blasts += u32::from(!cleared.is_empty());
    }
    assert!((350..450).contains(&blasts), "{blasts}");
}
