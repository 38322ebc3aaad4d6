use serde::Deserialize;

use crate::kernel::config::{At, Reader};
use crate::model::{Amount, Factor, Fraction};

/// What each level of something costs.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Settings")]
pub enum CostCurve {
    Linear {
        first: Amount,
        plus: Amount,
    },
    Exponential {
        first: Amount,
        times: f64,
    },
    /// The running totals of a list of prices.
    Listed(Vec<Amount>),
}

#[derive(Deserialize)]
#[serde(rename = "$forms")]
struct Settings {
    first: Option<Amount>,
    plus: Option<Amount>,
    times: Option<Fraction>,
    list: Option<Vec<Amount>>,
}

impl TryFrom<Settings> for CostCurve {
    type Error = &'static str;

    fn try_from(settings: Settings) -> Result<Self, Self::Error> {
        match (settings.first, settings.plus, settings.times, settings.list) {
            (Some(first), plus, None | Some(Fraction(1.0)), None) => {
                Ok(Self::Linear { first, plus: plus.unwrap_or_default() })
            }
            (Some(first), None, Some(Fraction(times @ 1.0..)), None) => Ok(Self::Exponential { first, times }),
            (Some(_), None, Some(_), None) => Err("`times` must be at least 1; for 15% more at each level, write 1.15"),
            (None, None, None, Some(prices)) => {
                let running = |total: &mut Amount, price| {
                    *total = total.plus(price);
                    Some(*total)
                };
                Ok(Self::Listed(prices.into_iter().scan(Amount::ZERO, running).collect()))
            }
            _ => Err("write `first` with either `plus` or `times`, or else a `list` of prices"),
        }
    }
}

impl CostCurve {
    /// More prices than levels are refused too, since to YAML `[1,000]` is two of them.
    pub fn check_length(curve: &At<Self>, levels: u32, reader: &mut Reader<'_>) {
        if let Self::Listed(totals) = &curve.value
            && totals.len() != levels as usize
        {
            let cause = format!(
                "list one price for each of its {levels} levels, not {}, with no comma inside a price",
                totals.len()
            );
            reader.refuse(&curve.origin, cause);
        }
    }

    /// Levels 1 to `level` together. Prices are differences of this, so buying in bulk costs what one by one does.
    fn total(&self, level: u32) -> Amount {
        let count = u64::from(level);
        match *self {
            _ if level == 0 => Amount::ZERO,
            Self::Linear { first, plus } => first.times(count).plus(plus.times(count * (count - 1) / 2)),
            Self::Exponential { first, times } => {
                let growth = (f64::from(level) * (times - 1.0).ln_1p()).exp_m1() / (times - 1.0);
                first.scale(Factor::new(if level == 1 { 1.0 } else { growth.min(f64::MAX) })).rounded_like(first)
            }
            Self::Listed(ref totals) => totals[level as usize - 1],
        }
    }

    /// The price of going from level `from` up to `to`, or `None` if it is past what a balance can hold.
    pub fn price(&self, from: u32, to: u32) -> Option<Amount> {
        Some(self.total(to)).filter(|total| *total < Amount::LIMIT)?.minus(self.total(from))
    }

    /// The highest level, from `from` to `highest`, that `budget` reaches.
    pub fn reach(&self, from: u32, highest: u32, budget: Amount) -> u32 {
        let (mut affordable, mut limit) = (from, highest);
        while affordable < limit {
            let middle = affordable + (limit - affordable).div_ceil(2);
            if self.price(from, middle).is_some_and(|price| price <= budget) {
                affordable = middle;
            } else {
                limit = middle - 1;
            }
        }
        affordable
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn curves() -> impl Strategy<Value = CostCurve> {
        let amount = || (0..1_000_000u64).prop_map(Amount::whole);
        prop_oneof![
            (amount(), amount()).prop_map(|(first, plus)| CostCurve::Linear { first, plus }),
            (amount(), 1.0001..1.5).prop_map(|(first, times)| CostCurve::Exponential { first, times }),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

        #[test]
        fn buying_in_bulk_costs_what_buying_one_by_one_does(curve in curves(), from in 0..50u32, count in 1..50u32) {
            let singly = (from..from + count).map(|level| curve.price(level, level + 1).unwrap()).fold(Amount::ZERO, Amount::plus);
            prop_assert_eq!(curve.price(from, from + count), Some(singly));
        }

        #[test]
        fn the_most_that_is_bought_is_affordable_and_one_more_is_not(curve in curves(), budget in any::<u64>()) {
            let (budget, highest) = (Amount::whole(budget), u32::MAX);
            let level = curve.reach(3, highest, budget);
            prop_assert!(curve.price(3, level).unwrap() <= budget);
            prop_assert!(level == highest || curve.price(3, level + 1).is_none_or(|price| price > budget));
        }
    }
}
