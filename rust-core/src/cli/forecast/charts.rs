//! What the charts show.

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use plotters::style::RGBColor;

use super::income::Period;
use super::milestones::Rungs;
use super::panel::{Axis, Panel, Series, svg};
use super::wording::{amount, grouped, hours};
use super::{Career, Forecast, Milestone};
use crate::kernel::CurrencyId;
use crate::model::Decimal;

const PLAYER_COLOURS: [RGBColor; 2] = [RGBColor(230, 159, 0), RGBColor(0, 114, 178)];
/// In the order of [`super::Source`].
const SOURCE_COLOURS: [RGBColor; 10] = [
    RGBColor(78, 121, 167),
    RGBColor(242, 142, 43),
    RGBColor(176, 122, 161),
    RGBColor(237, 201, 72),
    RGBColor(89, 161, 79),
    RGBColor(156, 117, 95),
    RGBColor(225, 87, 89),
    RGBColor(118, 183, 178),
    RGBColor(73, 63, 115),
    RGBColor(186, 176, 172),
];

fn number(value: f64) -> String {
    if value < 1000.0 { Decimal::<2>(value).to_string() } else { grouped(value.round() as u64) }
}

/// Ticks between two whole numbers get no label.
fn whole(value: f64) -> String {
    if (value - value.round()).abs() < 1e-6 { number(value) } else { String::new() }
}

fn hours_played(is_logarithmic: bool) -> Axis {
    Axis { name: "hours played", is_logarithmic, label: number }
}

fn middle(period: &Period) -> f64 {
    hours((period.from + period.to) / 2)
}

fn height(milestone: &Milestone) -> f64 {
    match milestone {
        Milestone::Rank { rank: height, .. } | Milestone::Prestige(height) | Milestone::Rebirth(height) => {
            f64::from(*height)
        }
        _ => 0.0,
    }
}

impl Forecast {
    fn lines(&self, points: impl Fn(&Career) -> Vec<(f64, f64)>) -> Vec<Series> {
        let line = |(career, colour): (&Career, _)| Series { name: career.habits.name, colour, points: points(career) };
        self.careers.iter().zip(PLAYER_COLOURS).map(line).collect()
    }

    /// How long each step takes, for each ladder that someone has climbed.
    pub(super) fn ladder_charts(&self) -> Vec<Panel> {
        let ladders: [(_, _, Rungs); 3] = [
            ("rank, up to the first prestige", "rank", Milestone::is_an_early_rank),
            ("prestige", "prestige", Milestone::is_a_prestige),
            ("rebirth", "rebirth", Milestone::is_a_rebirth),
        ];
        let panels = ladders.map(|(title, name, is_on_it)| Panel {
            title: format!("Hours for each {title}"),
            x: Axis { name, is_logarithmic: false, label: whole },
            y: Axis { name: "hours since the one before", is_logarithmic: false, label: number },
            series: self.lines(|career| {
                let reached = career.ladder(is_on_it).into_iter().filter(|step| step.is_reached);
                reached.map(|step| (height(step.milestone), hours(step.took.unwrap_or(Duration::ZERO)))).collect()
            }),
            is_stacked: false,
        });
        panels.into_iter().filter(|panel| panel.series.iter().any(|series| !series.points.is_empty())).collect()
    }

    pub(super) fn income_chart(&self, key: &str, currency: CurrencyId) -> Panel {
        let points = |career: &Career| {
            let earning = career.income[key].periods.iter().filter(|period| period.total() > 0.0);
            earning.map(|period| (middle(period), period.hourly())).collect()
        };
        Panel {
            title: format!("Income in {}", self.scenario.currency_name(currency)),
            x: hours_played(true),
            y: Axis { name: "for each hour played", is_logarithmic: true, label: |value| amount(value * (1.0 + 1e-9)) },
            series: self.lines(points),
            is_stacked: false,
        }
    }

    pub(super) fn source_chart(&self, career: &Career, key: &str, currency: CurrencyId) -> Panel {
        let periods: Vec<_> = career.income[key].periods.iter().filter(|period| period.total() > 0.0).collect();
        let earning = periods.iter().flat_map(|period| &period.earned).filter(|(_, amount)| **amount > 0.0);
        let sources: BTreeSet<_> = earning.map(|(source, _)| *source).collect();
        let band = |source: super::Source| {
            let top = |period: &Period| period.earned.range(..=source).map(|(_, it)| it).sum::<f64>() / period.total();
            let points = periods.iter().map(|period| (middle(period), top(period) * 100.0)).collect();
            Series { name: source.name(), colour: SOURCE_COLOURS[source as usize], points }
        };
        Panel {
            title: format!("{} player's sources of {}", career.habits.name, self.scenario.currency_name(currency)),
            x: hours_played(true),
            y: Axis { name: "share of income", is_logarithmic: false, label: |value| format!("{value:.0}%") },
            series: sources.into_iter().map(band).collect(),
            is_stacked: true,
        }
    }
}

/// The last two ladders, and the first currency's income and sources.
pub fn picture(forecast: &Forecast) -> io::Result<String> {
    let mut panels = forecast.ladder_charts();
    panels.drain(..panels.len().saturating_sub(2));
    if let Some(((key, currency), career)) = forecast.earned_currencies().next().zip(forecast.careers.last()) {
        panels.extend([forecast.income_chart(key, currency), forecast.source_chart(career, key, currency)]);
    }
    svg(&panels, 2)
}
