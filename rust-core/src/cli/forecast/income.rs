//! What a player earned, when, and from what.

use std::collections::BTreeMap;
use std::time::Duration;

const FIRST_PERIOD: Duration = Duration::from_mins(10);
/// Each period ends this much later than the one before, so that they are evenly spaced on a chart.
const GROWTH: f64 = 1.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Digging,
    AreaEnchants,
    EnchantRewards,
    LuckyBlocks,
    Autominers,
    Robots,
    Kills,
    Quests,
    Bosses,
    Levels,
}

impl Source {
    /// Sales are not among these: what was sold decides their source.
    pub(super) fn of_feature(name: &str) -> Option<Self> {
        match name {
            "enchants" => Some(Self::EnchantRewards),
            "lucky-blocks" => Some(Self::LuckyBlocks),
            "guild" => Some(Self::Kills),
            "quests" => Some(Self::Quests),
            "bosses" => Some(Self::Bosses),
            "pickaxe" | "tracks" | "masteries" => Some(Self::Levels),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Digging => "blocks dug",
            Self::AreaEnchants => "area enchants",
            Self::EnchantRewards => "enchant rewards",
            Self::LuckyBlocks => "lucky blocks",
            Self::Autominers => "autominers",
            Self::Robots => "robots",
            Self::Kills => "kills",
            Self::Quests => "quests",
            Self::Bosses => "bosses",
            Self::Levels => "level rewards",
        }
    }
}

/// A part of a player's time, and what they earned of one currency in it.
#[derive(Clone, Default)]
pub struct Period {
    pub from: Duration,
    pub to: Duration,
    pub earned: BTreeMap<Source, f64>,
}

impl Period {
    pub fn total(&self) -> f64 {
        self.earned.values().sum()
    }

    pub fn hourly(&self) -> f64 {
        self.total() / super::wording::hours(self.to - self.from)
    }

    fn absorb(&mut self, next: &Self) {
        self.to = next.to;
        next.earned.iter().for_each(|(source, amount)| *self.earned.entry(*source).or_default() += amount);
    }
}

/// Of one currency.
#[derive(Clone)]
pub struct Income {
    pub periods: Vec<Period>,
}

impl Default for Income {
    fn default() -> Self {
        Self { periods: vec![Period::default()] }
    }
}

impl Income {
    fn open(&mut self) -> &mut Period {
        self.periods.last_mut().expect("there is always one")
    }

    pub(super) fn add(&mut self, source: Source, amount: f64) {
        *self.open().earned.entry(source).or_default() += amount;
    }

    /// What is added next was earned after `played`.
    pub(super) fn pass_to(&mut self, played: Duration) {
        let open = self.open();
        open.to = played;
        if played >= open.from.mul_f64(GROWTH).max(open.from + FIRST_PERIOD) {
            self.periods.push(Period { from: played, to: played, earned: BTreeMap::new() });
        }
    }

    /// The last period is cut short, and would be all noise by itself.
    pub(super) fn close(&mut self) {
        if let [.., before, last] = &mut self.periods[..] {
            before.absorb(last);
            self.periods.pop();
        }
    }

    /// All the periods as one.
    pub fn whole(&self) -> Period {
        let mut whole = Period::default();
        self.periods.iter().for_each(|period| whole.absorb(period));
        whole
    }

    /// Each source with its share of the whole, the largest first.
    pub fn shares(&self) -> Vec<(Source, f64)> {
        let whole = self.whole();
        let earning = whole.earned.iter().filter(|(_, amount)| **amount > 0.0);
        let mut shares: Vec<_> = earning.map(|(source, amount)| (*source, amount / whole.total())).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }
}
