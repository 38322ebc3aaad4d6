//! The milestones, in sections, as the terminal and the page list them.

use std::collections::BTreeSet;
use std::time::Duration;

use super::milestones::Milestone;
use super::wording::{grouped, time};
use super::{Career, Forecast};

/// A longer section is thinned out.
const MOST_ROWS: usize = 30;
/// Thinning keeps this many of the first rows, and about as many of the rest.
const KEPT: usize = 10;

pub struct Section {
    pub title: &'static str,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub name: String,
    /// For each player, the time played and the day, if they got there.
    pub cells: Vec<Option<(String, String)>>,
    pub has_warning: bool,
    /// It is left out of a short list.
    pub is_minor: bool,
}

impl Forecast {
    pub(super) fn sections(&self) -> Vec<Section> {
        let mines = self.scenario.mines.iter().map(|mine| Milestone::Mine(mine.index()));
        let met = self.careers.iter().flat_map(|it| it.reached.keys().chain(it.ahead.iter().map(|(next, _)| next)));
        let all: BTreeSet<_> = met.cloned().chain(mines.filter(|_| self.scenario.mines.len() > 1)).collect();
        let section = |title, belongs: &dyn Fn(&Milestone) -> bool, by_time: bool| {
            let mut milestones: Vec<_> = all.iter().filter(|milestone| belongs(milestone)).collect();
            milestones.sort_by_key(|milestone| self.order(milestone, by_time));
            Section { title, rows: self.rows(&milestones) }
        };
        let is_later_step = |it: &Milestone| it.is_of_the_guild() && !it.is_an_early_rank();
        let sections = [
            section("First steps", &|it| matches!(it, Milestone::First(_)), true),
            section("Mines opened", &|it| matches!(it, Milestone::Mine(_)) && self.scenario.mines.len() > 1, true),
            section("Ranks", &Milestone::is_an_early_rank, false),
            section("Prestiges", &is_later_step, false),
            section("Rebirths", &Milestone::is_a_rebirth, false),
            section("Fully upgraded", &|it| matches!(it, Milestone::Maxed(_)), true),
        ];
        sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
    }

    /// A prestige comes before its ranks.
    fn order(&self, milestone: &Milestone, by_time: bool) -> (Duration, u32) {
        let keenest = self.careers.iter().rev().find_map(|career| career.reached.get(milestone));
        let prestige = if let Milestone::Rank { prestige, .. } | Milestone::Prestige(prestige) = milestone {
            prestige * 2 + u32::from(matches!(milestone, Milestone::Rank { .. }))
        } else {
            0
        };
        (if by_time { keenest.copied().unwrap_or(Duration::MAX) } else { Duration::ZERO }, prestige)
    }

    fn rows(&self, milestones: &[&Milestone]) -> Vec<Row> {
        let is_listed = |milestone: &Milestone| !matches!(milestone, Milestone::Rank { prestige: 1.., .. });
        let listed = milestones.iter().filter(|milestone| is_listed(milestone)).count();
        let stride = if listed > MOST_ROWS { (listed / KEPT).next_multiple_of(5) } else { 1 };
        let mut number = 0;
        let row = |(index, milestone): (usize, &&Milestone)| {
            number += usize::from(is_listed(milestone));
            let has_warning = self.warnings.iter().any(|warning| warning.at.as_ref() == Some(milestone));
            let is_kept = is_listed(milestone) && (number <= KEPT || number % stride == 0 || number == listed);
            Row {
                name: milestone.name(&self.scenario),
                cells: self.careers.iter().map(|career| cell(career, milestone)).collect(),
                is_minor: !(is_kept || has_warning || index + 1 == milestones.len()),
                has_warning,
            }
        };
        milestones.iter().enumerate().map(row).collect()
    }

    /// What a dash in the table means, if there is one.
    pub(super) fn note_on_dashes(&self, sections: &[Section]) -> Option<String> {
        let has_dash = sections.iter().flat_map(|section| &section.rows).any(|row| row.cells.contains(&None));
        let spans = self.careers.iter().map(|it| format!("{} ({})", time(it.played), it.habits.name.to_lowercase()));
        has_dash.then(|| format!("A dash means not within {}.", spans.collect::<Vec<_>>().join(" or ")))
    }
}

fn cell(career: &Career, milestone: &Milestone) -> Option<(String, String)> {
    career.reached.get(milestone).map(|at| (time(*at), format!("day {}", grouped(career.day_of(*at)))))
}
