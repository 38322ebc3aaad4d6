//! Passing time, which is when autominers earn. On most days the clock jumps, so that they run one cycle in each stretch.
//! That cycle is then counted as often as they ran, batteries allowing, on the last day that was not skipped.

use std::time::Duration;

use super::host::Host;
use crate::kernel::CurrencyId;
use crate::model::{Amount, Factor, Timestamp};

#[derive(Default)]
pub struct Machines {
    /// `None` while the clock stops for every cycle.
    cycles_a_second: Option<f64>,
    /// The next day on which it does.
    sample_day: u32,
    /// The cycles that have paid today.
    cycles: u32,
    /// The cycles that have been skipped, and not yet paid.
    owed: f64,
}

impl Machines {
    /// Today may have begun with fewer machines, so tomorrow is measured.
    pub fn measure_again(&mut self, today: u32) {
        (self.cycles_a_second, self.sample_day) = (None, today + 1);
    }

    pub fn end_day(&mut self, today: u32, played: Duration) {
        let cycles = std::mem::take(&mut self.cycles);
        if self.cycles_a_second.is_none() && today >= self.sample_day && cycles > 0 {
            (self.cycles_a_second, self.sample_day) = (Some(f64::from(cycles) / played.as_secs_f64()), today * 2 + 1);
        }
        if today + 1 == self.sample_day {
            self.cycles_a_second = None;
        }
    }

    /// Moves the clock to `until`, which is `stretch` away, and says what that earned.
    pub fn run(&mut self, host: &mut Host, until: Timestamp, stretch: Duration) -> Vec<(CurrencyId, Amount)> {
        let mut earned = Vec::new();
        let mut collect = |host: &mut Host| {
            let before = earned.len();
            earned.extend(host.engine.take_earnings().map(|(_, currency, amount)| (currency, amount)));
            earned.len() > before
        };
        let Some(pace) = self.cycles_a_second else {
            while host.now < until {
                host.step_toward(until);
                self.cycles += u32::from(collect(host));
            }
            return earned;
        };
        self.owed += pace * stretch.as_secs_f64();
        host.jump_to(until);
        if collect(host) {
            let repeats = (self.owed - 1.0).max(0.0);
            self.owed = (self.owed - 1.0 - repeats).max(-1.0);
            for (currency, amount) in &mut earned {
                let more = amount.scale(Factor::new(repeats));
                host.engine.credit(host.seat, *currency, more);
                *amount = amount.plus(more);
            }
            host.engine.take_earnings().for_each(drop);
        }
        earned
    }
}
