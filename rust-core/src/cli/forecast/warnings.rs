//! Walls and runaways, which show in how long each step of a ladder takes beside those before it.

use std::time::Duration;

use super::career::Career;
use super::milestones::{Milestone, Rungs};
use super::scenario::Scenario;
use super::wording::time;

/// A step is a wall if it takes this many times the longest before it, and is long in itself.
const SUDDEN: (u32, Duration) = (5, Duration::from_hours(5));
/// So is a reset that takes this many times their median, which finds costs that outgrow income little by little.
const CREEPING: (u32, Duration) = (10, Duration::from_hours(24));
/// The first step has nothing before it.
const LONGEST_FIRST_STEP: Duration = Duration::from_hours(100);
/// A runaway is this many resets in a row, each of which takes less than this.
const FLEETING_RESETS: (usize, Duration) = (3, Duration::from_mins(5));
/// Or less than one part in this many of the longest before it.
const COLLAPSE: u32 = 20;
/// Ranks are meant to fly by after a prestige, so only those before the first count.
const FLEETING_RANKS: (usize, Duration) = (5, Duration::from_secs(15));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Wall,
    Runaway,
}

#[derive(Debug)]
pub struct Warning {
    pub trouble: Trouble,
    /// `None` for a balance that heads for the cap.
    pub at: Option<Milestone>,
    pub text: String,
}

/// A milestone, and how long it took from the one before it.
pub struct Step<'a> {
    pub milestone: &'a Milestone,
    /// `None` if it never comes.
    pub took: Option<Duration>,
    /// If it is not, `took` is the wait so far, and what paying for it takes at their last income.
    pub is_reached: bool,
}

impl Career {
    /// The steps of one ladder, and the one that would have come next.
    pub(super) fn ladder(&self, is_on_it: Rungs) -> Vec<Step<'_>> {
        let (mut steps, mut before) = (Vec::new(), Duration::ZERO);
        for (milestone, at) in self.steps.iter().filter(|(milestone, _)| is_on_it(milestone)) {
            steps.push(Step { milestone, took: Some(*at - std::mem::replace(&mut before, *at)), is_reached: true });
        }
        let next = self.ahead.iter().filter(|(milestone, _)| is_on_it(milestone));
        steps.extend(next.map(|(milestone, wait)| Step {
            milestone,
            took: wait.map(|wait| wait.saturating_add(self.played - before)),
            is_reached: false,
        }));
        steps
    }
}

type Finder = fn(&[Step<'_>]) -> Option<(usize, String)>;

/// For each ladder the first of each trouble, as the keenest player who has it meets it.
pub fn of(careers: &[Career], scenario: &Scenario) -> Vec<Warning> {
    let checks: [(Trouble, Rungs, &[Finder]); 6] = [
        (Trouble::Wall, Milestone::is_of_the_guild, &[sudden_wall]),
        (Trouble::Wall, Milestone::is_a_prestige, &[creeping_wall]),
        (Trouble::Wall, Milestone::is_a_rebirth, &[sudden_wall, creeping_wall]),
        (Trouble::Runaway, Milestone::is_an_early_rank, &[fleeting_ranks]),
        (Trouble::Runaway, Milestone::is_a_prestige, &[fleeting_resets]),
        (Trouble::Runaway, Milestone::is_a_rebirth, &[fleeting_resets]),
    ];
    let check = |(trouble, is_on_it, finders): (_, _, &[Finder])| {
        careers.iter().rev().find_map(|career| {
            let steps = career.ladder(is_on_it);
            let (index, finding) = finders.iter().filter_map(|find| find(&steps)).min_by_key(|(index, _)| *index)?;
            let (at, player) = (steps[index].milestone, career.habits.name.to_lowercase());
            let text = format!("{}: for the {player} player {finding}.", at.name(scenario));
            Some(Warning { trouble, at: Some(at.clone()), text })
        })
    };
    let capped = scenario.rules.currencies.iter().filter_map(|(key, currency)| {
        let (career, at) = careers.iter().rev().find_map(|it| Some((it, it.neared_the_cap.get(key)?)))?;
        let (name, player) = (scenario.currency_name(currency), career.habits.name.to_lowercase());
        let text = format!("The {player} player has over 1e27 {name} after {}, and balances stop at 1e30.", time(*at));
        Some(Warning { trouble: Trouble::Runaway, at: None, text })
    });
    checks.into_iter().filter_map(check).chain(capped).collect()
}

fn takes(step: &Step<'_>, took: Duration) -> String {
    let took = time(took);
    if step.is_reached { format!("it takes {took}") } else { format!("it is set to take {took} or more") }
}

fn sudden_wall(steps: &[Step<'_>]) -> Option<(usize, String)> {
    let mut longest = None::<Duration>;
    steps.iter().enumerate().find_map(|(index, step)| {
        let finding = match (step.took, longest) {
            (None, _) => Some("it never comes, since they earn too little of what it costs, or none".into()),
            (Some(took), None) => (took > LONGEST_FIRST_STEP).then(|| takes(step, took)),
            (Some(took), Some(longest)) => (took > (longest * SUDDEN.0).max(SUDDEN.1))
                .then(|| format!("{}, and no step before it took over {}", takes(step, took), time(longest))),
        };
        longest = longest.max(step.took);
        Some((index, finding?))
    })
}

fn creeping_wall(steps: &[Step<'_>]) -> Option<(usize, String)> {
    let mut before = Vec::<Duration>::new();
    steps.iter().enumerate().find_map(|(index, step)| {
        let (took, median) = (step.took?, before.get(before.len() / 2).copied());
        before.insert(before.partition_point(|other| *other < took), took);
        let median = median.filter(|median| took > (*median * CREEPING.0).max(CREEPING.1))?;
        Some((index, format!("{}, and half of those before it took {} or less", takes(step, took), time(median))))
    })
}

fn fleeting_resets(steps: &[Step<'_>]) -> Option<(usize, String)> {
    fleeting(steps, FLEETING_RESETS.0, |longest| (longest / COLLAPSE).max(FLEETING_RESETS.1))
}

fn fleeting_ranks(steps: &[Step<'_>]) -> Option<(usize, String)> {
    fleeting(steps, FLEETING_RANKS.0, |_| FLEETING_RANKS.1)
}

/// `limit` is given the longest step so far.
fn fleeting(steps: &[Step<'_>], count: usize, limit: fn(Duration) -> Duration) -> Option<(usize, String)> {
    let took: Vec<_> = steps.iter().filter(|step| step.is_reached).filter_map(|step| step.took).collect();
    let mut longest = Duration::ZERO;
    took.windows(count).enumerate().find_map(|(index, run)| {
        let (is_fleeting, total) = (run.iter().all(|took| *took < limit(longest)), run.iter().sum());
        let earlier = if index == 0 { String::new() } else { format!(", and one before took {}", time(longest)) };
        longest = longest.max(run[0]);
        is_fleeting.then(|| (index, format!("this and the next {} take {} together{earlier}", count - 1, time(total))))
    })
}
