//! Figures and sentences that the terminal and the page share.

use std::time::Duration;

use indexmap::IndexSet;

use super::habits::Habits;
use super::income::Income;
use super::life::{BETWEEN_LUCKY_BLOCKS, NEWCOMER, SMALL_CHANGE};
use super::scenario::Scenario;
use super::warnings::Trouble;
use crate::model::{Amount, Decimal, Fraction};

pub const NO_WARNINGS: &str = "No wall and no runaway.";

pub fn hours(duration: Duration) -> f64 {
    duration.as_secs_f64() / 3600.0
}

/// `40 s`, `2.5 min`, `3.4 h` or `1,612 h`.
pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..60.0 => format!("{seconds:.0} s"),
        seconds @ ..600.0 => format!("{:.1} min", seconds / 60.0),
        seconds @ ..3600.0 => format!("{:.0} min", seconds / 60.0),
        ..360_000.0 => format!("{:.1} h", hours(duration)),
        _ => format!("{} h", grouped(hours(duration).round() as u64)),
    }
}

pub fn grouped(count: u64) -> String {
    Amount::whole(count).readable(",")
}

/// `1.5M`, as players read it. Income can add up to more than a balance holds.
pub fn amount(value: f64) -> String {
    Amount::from_real(value).map_or_else(|| format!("{value:.1e}"), Amount::short)
}

/// `kills 91%, quests 9%`
pub fn sources(income: &Income) -> String {
    let shares = income.shares().into_iter().filter(|(_, share)| *share >= 0.005);
    shares.map(|(source, share)| format!("{} {:.0}%", source.name(), share * 100.0)).collect::<Vec<_>>().join(", ")
}

impl Trouble {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "Wall",
            Self::Runaway => "Runaway",
        }
    }
}

/// `Casual: 1 h a day, at 60 blocks or 1.5 kills a minute.`
pub fn player(habits: &Habits, scenario: &Scenario) -> String {
    let pace = |each: f64| Decimal::<1>(each * scenario.options.pace.get());
    let blocks = (scenario.mining.0 > 0.0).then(|| format!("{} blocks", pace(habits.blocks_a_minute)));
    let kills = (scenario.mining.0 < 1.0).then(|| format!("{} kills", pace(habits.kills_a_minute)));
    let paces = blocks.into_iter().chain(kills).collect::<Vec<_>>().join(" or ");
    let bosses = habits.bosses_a_day.min(scenario.rules.dungeons.len());
    let bosses = if bosses > 0 { format!(", and beats {bosses} of the bosses each day") } else { String::new() };
    format!("{}: plays {} h a day, at {paces} a minute{bosses}.", habits.name, hours(habits.daily_play))
}

/// What the players do with their time.
pub fn activities(scenario: &Scenario) -> Vec<String> {
    let prey: IndexSet<_> = scenario.prey.iter().map(|mob| mob.replace('_', " ")).collect();
    let prey = Vec::from_iter(prey).join(", ");
    let time = match scenario.mining {
        Fraction(0.0) => format!("Both only hunt ({prey})."),
        Fraction(1.0) => "Both only mine.".into(),
        share => format!("Both mine for {} of the time, and hunt for the rest ({prey}).", share.percent()),
    };
    let stand_in = scenario.stand_in.as_ref().map(|blocks| {
        let blocks: Vec<_> = blocks.iter().map(|(block, _)| block.replace('_', " ")).collect();
        format!("The config has no mine, so one stands in: 16 by 16 by 16, of {}.", blocks.join(", "))
    });
    [time].into_iter().chain(stand_in).collect()
}

/// What else the figures rest on.
pub fn assumptions(scenario: &Scenario) -> Vec<String> {
    let (mines, hunts) = (scenario.mining.0 > 0.0, scenario.mining.0 < 1.0);
    let newcomers = format!(
        "For up to {} a newcomer mines until their first enchant, and then hunts until rank 2.",
        time(NEWCOMER)
    );
    let miners = format!(
        "They dig the best-paying mine that is open to them, alone and from the top down, with auto-sell on. They \
         collect their robots daily, and open at most one lucky block in {} of mining. Efficiency and Haste do not \
         change their pace, and the market stays at 1.",
        time(BETWEEN_LUCKY_BLOCKS)
    );
    let buying = format!(
        "They buy each rank, prestige and rebirth as soon as they can. They buy enchants, attributes, research, \
         machines and skills cheapest first, but while they save for a step in the same currency, only what costs up \
         to 1/{SMALL_CHANGE} of it."
    );
    let left_out = "Left out, so real players can be faster: boosters from items, events, anomalies, abilities, crystals, \
                    skins, armors, the arsenal, senators, alliances, dragons, permissions such as VIP, payments between \
                    players, rarer mobs, and what your reward commands give.";
    [(mines && hunts).then_some(newcomers), mines.then_some(miners), Some(buying), Some(left_out.into())]
        .into_iter()
        .flatten()
        .collect()
}
