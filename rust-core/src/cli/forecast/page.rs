//! The forecast as one HTML page that loads nothing else.

use std::io;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::panel::{Panel, svg};
use super::table::{Row, Section};
use super::{Forecast, wording};

/// Keeps the page of an endless ladder small.
const MOST_ROWS: usize = 1_000;

pub fn render(forecast: &Forecast) -> io::Result<String> {
    let Forecast { careers, warnings, scenario } = forecast;
    let (sections, ladders, options) = (forecast.sections(), forecast.ladder_charts(), &scenario.options);
    let config =
        options.config.as_ref().map_or("The default config".into(), |it| format!("The config in {}", it.display()));
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Cumbre forecast" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "Cumbre forecast" }
                p.quiet {
                    (config) ", played for up to " (wording::grouped(options.days.into())) " days by Cumbre "
                    (env!("CARGO_PKG_VERSION")) " with seed " (options.seed) "."
                }
                @for remark in &scenario.remarks { p.warning { (remark) } }
                @for warning in warnings { p.warning { strong { (warning.trouble.name()) "! " } (warning.text) } }
                @if warnings.is_empty() { p.sound { (wording::NO_WARNINGS) } }
                ul {
                    @for career in careers { li { (wording::player(career.habits, scenario)) } }
                    @for line in wording::activities(scenario) { li { (line) } }
                    li { a href="#assumptions" { "What they buy, and what is left out" } }
                }

                @if !ladders.is_empty() {
                    h2 { "How long each step takes" }
                    p.quiet { "A line that shoots up is a wall. One that falls to nothing is a runaway." }
                    (charts(&ladders)?)
                }

                h2 { "Time played to each milestone" }
                @if let Some(note) = forecast.note_on_dashes(&sections) { p.quiet { (note) } }
                div.tables { @for section in &sections { (tables(forecast, section)) } }

                h2 { "Income, and where it comes from" }
                p.quiet { "The scales of hours and income are logarithmic, so that both the first hour and the years show." }
                @for (key, currency) in forecast.earned_currencies() {
                    h3 { (scenario.currency_name(currency)) }
                    @let earners = careers.iter().filter(|career| career.income[key].whole().total() > 0.0);
                    @for career in earners.clone() {
                        @let income = &career.income[key];
                        p.total {
                            (career.habits.name) ": " (wording::amount(income.whole().total())) " in "
                            (wording::time(career.played)) ", from " (wording::sources(income)) "."
                        }
                    }
                    @let sources = earners.map(|career| forecast.source_chart(career, key, currency));
                    (charts(&[forecast.income_chart(key, currency)].into_iter().chain(sources).collect::<Vec<_>>())?)
                }

                h2 #assumptions { "Assumptions" }
                ul { @for line in wording::assumptions(scenario) { li { (line) } } }
                p {
                    "If your players differ, run it again with " code { "--pace 2" } " for twice as fast, or "
                    code { "--mining 80%" } " for another share of mining."
                }
            }
        }
    };
    Ok(page.into_string())
}

/// The library that draws them escapes their text.
fn charts(panels: &[Panel]) -> io::Result<Markup> {
    Ok(html! {
        div.charts {
            @for panel in panels {
                figure role="img" aria-label=(panel.title) { (PreEscaped(svg(std::slice::from_ref(panel), 1)?)) }
            }
        }
    })
}

fn tables(forecast: &Forecast, section: &Section) -> Markup {
    let (rows, count) = (section.rows.iter(), section.rows.len().min(MOST_ROWS));
    html! {
        section {
            (table(forecast, section.title, rows.clone().filter(|row| !row.is_minor)))
            @if rows.clone().any(|row| row.is_minor) {
                details {
                    summary { @if count < section.rows.len() { "The first " } @else { "All " } (count) " steps" }
                    (table(forecast, section.title, rows.take(count)))
                }
            }
        }
    }
}

fn table<'a>(forecast: &Forecast, title: &str, rows: impl Iterator<Item = &'a Row>) -> Markup {
    html! {
        table {
            thead { tr { th { (title) } @for career in &forecast.careers { th { (career.habits.name) " " small {} } } } }
            tbody {
                @for row in rows {
                    tr.warned[row.has_warning] {
                        td { (row.name) }
                        @for cell in &row.cells {
                            td { @if let Some((time, day)) = cell { (time) " " small { (day) } } @else { "– " small {} } }
                        }
                    }
                }
            }
        }
    }
}
