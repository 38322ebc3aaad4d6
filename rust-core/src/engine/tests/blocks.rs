use super::*;
use crate::model::hot::{CANCELLED, CREATIVE, DENIED, NO_DROPS, OTHER_BLOCK};

#[test]
fn without_a_mine_nothing_about_blocks_changes() {
    let mut rig = Rig::with(&[]);
    let seat = rig.join(1);
    assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone, 0) & (DENIED | NO_DROPS), 0);
    assert!(rig.engine.rules.commands.named("autosell").is_none());
    rig.staff("status");
    assert!(format!("{:?}", rig.engine.take_effects()).contains("There is no mine yet"));
}

#[test]
fn only_a_block_that_the_mine_put_there_pays_and_only_once() {
    let (mut rig, seat) = Rig::with_a_mine();
    let stone = rig.stone;
    let mut dig = |x, block_number, flags| {
        let verdict = rig.engine.may_break(block(seat, x), block_number, 0) & (DENIED | NO_DROPS);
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
        assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone, 0) & (DENIED | NO_DROPS), expected);
        rig.write_slice();
    }
}

#[test]
fn with_selling_off_blocks_drop_as_they_do_elsewhere() {
    let mut rig = Rig::with(&[("mines.yml", MINE), ("prices.yml", "disabled-worlds: [world]")]);
    while rig.write_slice() {}
    let seat = rig.join(1);
    assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone, 0) & (DENIED | NO_DROPS), 0);
}
