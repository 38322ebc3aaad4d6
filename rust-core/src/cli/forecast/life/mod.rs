//! A player's days. Each is a session, and a session is stretches of mining and hunting with shopping between them.

mod earning;
mod host;
mod machines;
mod miner;
mod pits;
mod shopper;
mod spending;

use std::collections::BTreeMap;
use std::time::Duration;

pub use self::earning::{BETWEEN_LUCKY_BLOCKS, NEWCOMER};
use self::host::{Host, after};
use self::machines::Machines;
use self::miner::Miner;
pub use self::shopper::SMALL_CHANGE;
use self::shopper::Shopper;
use super::career::Career;
use super::habits::Habits;
use super::income::{Income, Source};
use super::milestones::Ladders;
use super::progress::Progress;
use super::scenario::Scenario;
use crate::kernel::{CurrencyId, Ware};
use crate::model::{Amount, Carry, Timestamp};

const DAY: Duration = Duration::from_hours(24);
const FIRST_MOMENT: Timestamp = Timestamp(1_893_456_000_000);
/// Ends a forecast of ladders that are endless and free.
const MOST_STEPS: usize = 20_000;

pub struct Life<'a> {
    scenario: &'a Scenario,
    career: Career,
    host: Host,
    ladders: Ladders,
    miner: Miner,
    machines: Machines,
    shopper: Shopper,
    dice: fastrand::Rng,
    today: u32,
    last_reset: Duration,
    autominers: u32,
    kills: usize,
    /// How many upgrades of each kind they had been offered by yesterday.
    kinds_offered: BTreeMap<String, usize>,
    /// The parts of a block, a kill and a lucky block that are left over from the stretches before.
    carries: [Carry; 3],
    /// These two are by the currency's index.
    income: Vec<Income>,
    recent_income: Vec<f64>,
    recent_time: Duration,
}

impl<'a> Life<'a> {
    pub fn begin(scenario: &'a Scenario, habits: &'static Habits) -> Self {
        let (options, currencies) = (&scenario.options, scenario.rules.currencies.by_index().len());
        Self {
            career: Career::new(habits),
            host: Host::start(scenario, FIRST_MOMENT),
            ladders: Ladders::of(&scenario.rules),
            miner: Miner::new(!options.every_block, options.seed),
            machines: Machines::default(),
            shopper: Shopper::default(),
            dice: fastrand::Rng::with_seed(options.seed).fork(),
            today: 0,
            last_reset: Duration::ZERO,
            autominers: 0,
            kills: 0,
            kinds_offered: BTreeMap::new(),
            carries: Default::default(),
            income: vec![Income::default(); currencies],
            recent_income: vec![0.0; currencies],
            recent_time: Duration::ZERO,
            scenario,
        }
    }

    /// It fails if the engine does.
    pub fn play(mut self, progress: &Progress) -> Result<Career, String> {
        let days = self.scenario.options.days;
        loop {
            self.play_session();
            self.today += 1;
            progress.advance(1);
            if let Some(fault) = self.host.fault {
                return Err(fault);
            }
            if self.today == days || self.has_finished() {
                progress.advance(days - self.today);
                return Ok(self.end());
            }
            self.host.quit();
        }
    }

    fn has_finished(&self) -> bool {
        let steps = self.career.steps.len();
        steps >= MOST_STEPS || steps > 0 && self.shopper.goals.is_empty()
    }

    fn play_session(&mut self) {
        let (dawn, daily_play) = (after(FIRST_MOMENT, DAY * self.today), self.career.habits.daily_play);
        self.host.jump_to(dawn);
        self.host.join();
        if self.today == 0 {
            self.host.perform("autosell on");
        }
        self.host.perform("robots collect");
        self.book(&[(Source::Robots, 1.0)]);
        self.shop();

        let mut session = Duration::ZERO;
        while session < daily_play && !self.has_finished() {
            let stretch = self.next_stretch().min(daily_play - session);
            self.pass_time(after(dawn, session), stretch);
            (session, self.career.played) = (session + stretch, self.career.played + stretch);
            self.work(stretch);
            if session == daily_play {
                self.fight_bosses();
            }
            self.income.iter_mut().for_each(|income| income.pass_to(self.career.played));
            self.shop();
        }
        if !self.scenario.options.every_block {
            self.machines.end_day(self.today, session);
        }
        self.note_maxed();
    }

    /// Short while upgrades come quickly, as they do after a reset, and over when the next goal should be affordable.
    fn next_stretch(&self) -> Duration {
        let shortest = (self.career.played / 200).clamp(Duration::from_secs(2), Duration::from_mins(1));
        let rate = |currency: CurrencyId| self.recent_income[currency.index()] / self.recent_time.as_secs_f64();
        let waits = self.shopper.savings().filter_map(|goal| time_to_afford(goal, rate));
        let until_a_goal = waits.filter(|wait| !wait.is_zero()).min().unwrap_or(Duration::MAX);
        let stretch = ((self.career.played - self.last_reset) / 16).min(until_a_goal).max(shortest);
        Duration::from_secs(stretch.min(self.scenario.longest_stretch()).as_secs())
    }

    fn end(mut self) -> Career {
        self.income.iter_mut().for_each(Income::close);
        let last_period = |currency: CurrencyId| self.income[currency.index()].periods.last();
        let rate = |currency| last_period(currency).map_or(0.0, |period| period.hourly() / 3600.0);
        let ahead = |goal: &Ware| (self.ladders.step(goal.level, 1, self.host.look()), time_to_afford(goal, rate));
        self.career.ahead = self.shopper.goals.iter().map(ahead).collect();
        let currencies = self.scenario.rules.currencies.iter();
        self.career.income = currencies.map(|(key, id)| (key.into(), self.income[id.index()].clone())).collect();
        self.career
    }
}

/// At so much a second. `None` is never.
fn time_to_afford(goal: &Ware, rate: impl Fn(CurrencyId) -> f64) -> Option<Duration> {
    match goal.price.minus(goal.funds).filter(|lacking| *lacking > Amount::ZERO) {
        Some(lacking) => Duration::try_from_secs_f64(lacking.to_real() / rate(goal.currency?)).ok(),
        None => Some(Duration::ZERO),
    }
}
