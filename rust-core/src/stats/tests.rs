use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const POWER: usize = 0;
const FAMILY: usize = 1;
const MEMBER: usize = 2;
const SIBLING: usize = 3;

fn results(shares: &[(usize, Share)]) -> Vec<f64> {
    let stat = |family| Some(Stat { family, shape: Shape::Multiplier });
    let stats = [stat(None), stat(None), stat(Some(Id::new(FAMILY))), stat(Some(Id::new(FAMILY)))];
    let contributions: Vec<_> = shares
        .iter()
        .map(|&(stat, share)| Contribution { stat: Id::new(stat), share, source: (), until: None })
        .collect();
    Formula { stats: &stats, power: Id::new(POWER) }.calculate(&contributions).iter().map(Calculation::result).collect()
}

#[test]
fn own_factors_multiply_separately_and_a_family_passes_its_own_down() {
    let own = |value| Share::Own(Factor::new(value));
    let bonus = Share::Added(Layer::Bonus, Fraction(0.5));
    let results = results(&[(FAMILY, own(2.0)), (FAMILY, own(1.5)), (MEMBER, own(4.0)), (MEMBER, bonus)]);
    assert_eq!([results[FAMILY], results[MEMBER], results[SIBLING]], [3.0, 18.0, 3.0]);
}

#[test]
fn upgrade_power_has_no_arsenal_layer() {
    let arsenal = Share::Added(Layer::Arsenal, Fraction(0.5));
    assert_eq!(results(&[(POWER, arsenal), (FAMILY, arsenal)])[..2], [1.0, 1.5]);
}

fn shares(stats: std::ops::Range<usize>) -> impl Strategy<Value = Vec<(usize, Share)>> {
    let layer = prop::sample::select(&[Layer::Bonus, Layer::General, Layer::Arsenal]);
    let share = prop_oneof![
        (layer, -3.0..3.0).prop_map(|(layer, value)| Share::Added(layer, Fraction(value))),
        (-1.0..3.0).prop_map(|value| Share::Own(Factor::new(value))),
    ];
    prop::collection::vec((stats, share), 0..12)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_multiplier_is_negative(shares in shares(0..4)) {
        prop_assert!(results(&shares).iter().all(|result| *result >= 0.0));
    }

    #[test]
    fn a_specific_stat_changes_neither_its_family_nor_its_siblings(shares in shares(MEMBER..MEMBER + 1)) {
        let results = results(&shares);
        prop_assert_eq!([results[FAMILY], results[SIBLING]], [1.0, 1.0]);
    }
}
