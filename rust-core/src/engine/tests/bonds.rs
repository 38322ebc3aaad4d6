use super::*;
use crate::model::hot::{ANY_PRESTIGE, DENIED, DISSOLVE, FALLS, HANDLE, WIELD};

impl Rig {
    /// For each way, what becomes of the use of an item that is bound to player 1.
    fn rulings(&mut self, user: u128, prestige: i32) -> [i32; 3] {
        [WIELD, HANDLE, DISSOLVE].map(|way| self.engine.may_use(id(user), id(1), prestige, way) & (DENIED | FALLS))
    }
}

const THEIRS: [i32; 3] = [0, 0, DENIED];
const NOT_THEIRS: [i32; 3] = [DENIED | FALLS, DENIED, DENIED];

#[test]
fn both_the_player_and_the_prestige_must_match() {
    let mut rig = Rig::with(&[]);
    rig.join(1);
    rig.join(2);
    rig.staff("set P1 prestige 3");
    rig.staff("set P2 prestige 3");
    assert_eq!([2, 3, 4, ANY_PRESTIGE].map(|at| rig.rulings(1, at)), [NOT_THEIRS, THEIRS, NOT_THEIRS, THEIRS]);
    assert_eq!([3, ANY_PRESTIGE].map(|at| rig.rulings(2, at)), [NOT_THEIRS; 2]);
    assert_eq!(rig.rulings(0, 3), [DENIED; 3]);
}

#[test]
fn a_profile_that_is_not_loaded_uses_nothing_that_may_be_stale_and_loses_nothing_that_may_be_theirs() {
    let mut rig = Rig::with(&[]);
    rig.connect(1);
    rig.connect(2);
    assert_eq!([rig.rulings(1, 0), rig.rulings(1, ANY_PRESTIGE), rig.rulings(2, 0)], [[DENIED; 3], THEIRS, NOT_THEIRS]);
}

#[test]
fn the_switch_lifts_everything() {
    let mut rig = Rig::with(&[("soulbind.yml", "enabled: no")]);
    rig.join(2);
    assert_eq!([rig.rulings(2, 0), rig.rulings(0, 0)], [[0; 3]; 2]);
}
