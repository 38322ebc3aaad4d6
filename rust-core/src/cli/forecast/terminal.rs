//! The forecast as text.

use std::io::{self, Write};

use super::{Forecast, wording};

pub fn print(forecast: &Forecast, lists_all: bool, out: &mut impl Write) -> io::Result<()> {
    let Forecast { careers, warnings, scenario } = forecast;
    let players = careers.iter().map(|career| wording::player(career.habits, scenario));
    for line in scenario.remarks.iter().cloned().chain(players).chain(wording::activities(scenario)) {
        writeln!(out, "{line}")?;
    }

    let sections = forecast.sections();
    let names = sections.iter().flat_map(|section| &section.rows).map(|row| row.name.chars().count());
    let width = names.max().unwrap_or(0).max(20);
    for section in &sections {
        let heads: String = careers.iter().map(|career| format!("{:>12}{:12}", career.habits.name, "")).collect();
        writeln!(out, "\n{:width$}  {}", section.title, heads.trim_end())?;
        for row in section.rows.iter().filter(|row| lists_all || !row.is_minor) {
            let cell = |cell: &Option<(String, String)>| match cell {
                Some((time, day)) => format!("{time:>12}  {day:10}"),
                None => format!("{:>12}{:12}", "-", ""),
            };
            let (mark, cells) =
                (if row.has_warning { '!' } else { ' ' }, row.cells.iter().map(cell).collect::<String>());
            writeln!(out, "{mark} {:width$}{}", row.name, cells.trim_end())?;
        }
    }
    forecast.note_on_dashes(&sections).into_iter().try_for_each(|note| writeln!(out, "\n{note}"))?;

    if let Some(career) = careers.last() {
        writeln!(out, "\nWhat the {} player earned", career.habits.name.to_lowercase())?;
        for (key, currency) in forecast.earned_currencies() {
            let (income, name) = (&career.income[key], scenario.currency_name(currency));
            writeln!(out, "  {} {name}: {}", wording::amount(income.whole().total()), wording::sources(income))?;
        }
    }

    writeln!(out)?;
    if warnings.is_empty() {
        writeln!(out, "{}", wording::NO_WARNINGS)?;
    }
    warnings.iter().try_for_each(|warning| writeln!(out, "{}! {}", warning.trouble.name(), warning.text))
}
