//! One chart with its title and legend. It is narrow enough to be read on a phone.

use std::io;

use plotters::coord::Shift;
use plotters::coord::ranged1d::{AsRangedCoord, ValueFormatter};
use plotters::prelude::*;

const SIZE: (u32, u32) = (400, 310);
const LEGEND_COLUMNS: usize = 3;
const LONGEST_TITLE: usize = 46;
const FONT: &str = "sans-serif";
const INK: RGBColor = RGBColor(31, 41, 55);
const GRID: RGBColor = RGBColor(229, 231, 235);

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<io::Error>>;

pub struct Panel {
    pub title: String,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    /// Each series is the top of a band, and the one before it is the bottom.
    pub is_stacked: bool,
}

pub struct Axis {
    pub name: &'static str,
    pub is_logarithmic: bool,
    pub label: fn(f64) -> String,
}

pub struct Series {
    pub name: &'static str,
    pub colour: RGBColor,
    pub points: Vec<(f64, f64)>,
}

/// As one picture, in rows of `columns`.
pub fn svg(panels: &[Panel], columns: usize) -> io::Result<String> {
    let (mut text, columns) = (String::new(), columns.min(panels.len()).max(1));
    let rows = panels.len().div_ceil(columns).max(1);
    {
        let canvas = SVGBackend::with_string(&mut text, (SIZE.0 * columns as u32, SIZE.1 * rows as u32));
        let canvas = canvas.into_drawing_area();
        let draw = || {
            canvas.fill(&WHITE)?;
            panels.iter().zip(canvas.split_evenly((rows, columns))).try_for_each(|(panel, area)| panel.draw(&area))?;
            canvas.present()
        };
        draw().map_err(|error| io::Error::other(error.to_string()))?;
    }
    Ok(text)
}

impl Axis {
    fn range(&self, values: impl Iterator<Item = f64> + Clone) -> std::ops::Range<f64> {
        let (least, most) = (values.clone().reduce(f64::min).unwrap_or(1.0), values.reduce(f64::max).unwrap_or(1.0));
        if self.is_logarithmic { least..most.max(least * 10.0) } else { 0.0..if most > 0.0 { most } else { 1.0 } }
    }
}

impl Panel {
    fn draw(&self, canvas: &Canvas<'_>) -> Drawn {
        let cut = self.title.char_indices().nth(LONGEST_TITLE).map(|(at, _)| format!("{}…", &self.title[..at]));
        let title = (FONT, 18, FontStyle::Bold).into_font().color(&INK);
        canvas.draw_text(cut.as_ref().unwrap_or(&self.title), &title, (8, 8))?;
        for (index, series) in self.series.iter().enumerate() {
            let (x, y) = (8 + (index % LEGEND_COLUMNS) as i32 * 128, 32 + (index / LEGEND_COLUMNS) as i32 * 17);
            canvas.draw(&Rectangle::new([(x, y), (x + 11, y + 11)], series.colour.filled()))?;
            canvas.draw_text(series.name, &(FONT, 16).into_font().color(&INK), (x + 16, y + 1))?;
        }
        let plot = canvas.margin(42 + self.series.len().div_ceil(LEGEND_COLUMNS).max(2) as u32 * 17, 6, 2, 20);

        let points = self.series.iter().flat_map(|series| &series.points);
        let (x, y) = (self.x.range(points.clone().map(|(x, _)| *x)), self.y.range(points.map(|(_, y)| *y)));
        let powers_of_ten = 10f64.powf(y.start.log10().floor())..10f64.powf(y.end.log10().ceil());
        match (self.x.is_logarithmic, self.y.is_logarithmic) {
            (true, true) => self.plot(&plot, x.log_scale(), powers_of_ten.log_scale()),
            (true, false) => self.plot(&plot, x.log_scale(), y),
            (false, true) => self.plot(&plot, x, powers_of_ten.log_scale()),
            (false, false) => self.plot(&plot, x, y),
        }
    }

    fn plot<X, Y>(&self, canvas: &Canvas<'_>, x: X, y: Y) -> Drawn
    where
        X: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
        Y: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
    {
        let mut chart =
            ChartBuilder::on(canvas).x_label_area_size(40).y_label_area_size(66).build_cartesian_2d(x, y)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .axis_style(GRID)
            .label_style((FONT, 16).into_font().color(&INK))
            .x_labels(6)
            .y_labels(6)
            .x_desc(self.x.name)
            .y_desc(self.y.name)
            .x_label_formatter(&|value| (self.x.label)(*value))
            .y_label_formatter(&|value| (self.y.label)(*value))
            .draw()?;
        // The highest band first, so that each is painted over by those below it.
        for Series { colour, points, .. } in self.series.iter().rev() {
            if let (true, [(first, _), .., (last, _)]) = (self.is_stacked, &points[..]) {
                let outline: Vec<_> = points.iter().copied().chain([(*last, 0.0), (*first, 0.0)]).collect();
                chart.draw_series([Polygon::new(outline, colour.filled())])?;
            } else if let [only] = points[..] {
                chart.draw_series([Circle::new(only, 3, colour.filled())])?;
            } else {
                chart.draw_series(LineSeries::new(points.iter().copied(), colour.stroke_width(2)))?;
            }
        }
        Ok(())
    }
}
