use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn amount(text: &str) -> Amount {
    text.parse().unwrap()
}

#[test]
fn an_amount_times_a_multiplier_is_rounded_once() {
    let scaled = |text, factor| amount(text).scale(Factor::new(factor)).to_string();
    assert_eq!(scaled("100", 1.15), "115");
    assert_eq!(scaled("0.0001", 0.5), "0.0001");
    assert_eq!(scaled("1e30", 2.0), Amount::LIMIT.to_string());
    assert_eq!(scaled("123456789012345678901234567", 1.0), "123456789012345678901234567");
    assert!(scaled("123456789012345678901234567", 2.0).starts_with("246913578024691"));
}

#[test]
fn short_amounts_are_cut_and_never_rounded_up() {
    let shorts = ["0", "999.999", "1000", "1500000", "999999999", "1e30"].map(|text| amount(text).short());
    assert_eq!(shorts, ["0", "999.99", "1K", "1.5M", "999.99M", "1No"]);
}

#[test]
fn durations_show_their_two_largest_units() {
    let shown = ["1ms", "90s", "1H30M", "1d 5m", "7d"].map(|text| text.parse::<Span>().unwrap().to_string());
    assert_eq!(shown, ["1s", "1m 30s", "1h 30m", "1d", "7d"]);
}

fn corner() -> impl Strategy<Value = BlockPos> {
    (-20..20, -20..20, -20..20).prop_map(|(x, y, z)| BlockPos { x, y, z })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_amount_reads_back_as_it_is_written(whole in 0..10u128.pow(30), decimals in 0..10_000u32) {
        let text = format!("{whole}.{decimals:04}");
        prop_assert_eq!(amount(&text).to_string(), text.trim_end_matches('0').trim_end_matches('.'));
    }

    #[test]
    fn any_text_is_an_amount_within_the_limits_or_is_refused(text in "[0-9eEkKMN._,+ é-]{0,40}") {
        prop_assert!(text.parse::<Amount>().ok().is_none_or(|amount| (Amount::ZERO..=Amount::LIMIT).contains(&amount)));
    }

    #[test]
    fn carried_fractions_add_up_exactly(hundredths in 0..1000u32, hundreds in 1..5u32) {
        let (mut carry, each) = (Carry::default(), Factor::new(f64::from(hundredths) / 100.0));
        prop_assert_eq!((0..hundreds * 100).map(|_| carry.add(each)).sum::<u64>(), u64::from(hundredths * hundreds));
    }

    #[test]
    fn sections_cover_each_block_of_a_box_once(a in corner(), b in corner()) {
        let area = Cuboid::between(a, b);
        let mut covered: Vec<_> = area.sections().into_iter().flat_map(Cuboid::blocks).map(|at| area.index_of(at)).collect();
        covered.sort_unstable();
        prop_assert!(covered.into_iter().eq(0..area.volume()));
    }
}
