use std::time::{Duration, Instant};

/// Reading the clock costs as much as a hot call, so only one call in this many is timed. It is prime, so as not to
/// keep in step with a pattern of calls.
const SAMPLING: u32 = 61;
const TICKS_AVERAGED: u32 = 200;

/// Estimates the engine's time in a tick.
#[derive(Default)]
pub struct Meter {
    calls: u32,
    ticks: u32,
    sampled: Duration,
}

impl Meter {
    #[inline]
    pub fn time<T>(&mut self, call: impl FnOnce() -> T) -> T {
        self.calls += 1;
        let start = (self.calls == SAMPLING).then(Instant::now);
        let outcome = call();
        if let Some(start) = start {
            (self.calls, self.sampled) = (0, self.sampled + start.elapsed());
        }
        outcome
    }

    /// Counts a tick, and now and then gives the average since the last time.
    pub fn tick(&mut self) -> Option<Duration> {
        self.ticks = (self.ticks + 1) % TICKS_AVERAGED;
        (self.ticks == 0).then(|| std::mem::take(&mut self.sampled) * SAMPLING / TICKS_AVERAGED)
    }
}
