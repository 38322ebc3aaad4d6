use crate::kernel::text::Text;
use crate::kernel::{Contribution, Reading};
use crate::model::{Decimal, Factor};
use crate::stats::{Calculation, Layer, Shape, Share, StatId};

/// A hover that is taller than this leaves the screen.
const SOURCES_IN_A_HOVER: usize = 12;

/// Explains one stat of one player, from the calculation that the game itself uses.
pub struct Breakdown<'a> {
    pub stat: StatId,
    pub calculation: Calculation,
    pub reading: Reading<'a>,
}

impl Breakdown<'_> {
    /// Its line in the list.
    pub fn summary(&self, key: &str) -> Text {
        let (stats, calculation) = (&self.reading.rules.stats, &self.calculation);
        let (name, key, total) = (stats.name(self.stat), Text::figure(key), self.total());
        let result = calculation.result();
        match calculation.shape {
            Shape::Flat { .. } if result == calculation.total().0 => {
                message!("stats.line", name = name, key = key, total = total)
            }
            Shape::Flat { .. } => {
                let value = Text::figure(stats.value(self.stat, result));
                message!("stats.flat-line", name = name, key = key, total = total, value = value)
            }
            Shape::Multiplier if result == 1.0 + calculation.total().0 => {
                message!("stats.line", name = name, key = key, total = total)
            }
            Shape::Multiplier => {
                message!("stats.multiplied-line", name = name, key = key, total = total, multiplier = Decimal(result))
            }
        }
    }

    pub fn hover(&self) -> Text {
        let mut sources = self.sources();
        let mut lines: Vec<_> = sources.by_ref().take(SOURCES_IN_A_HOVER).map(|source| self.source(source)).collect();
        match (lines.len(), sources.count()) {
            (0, _) => lines.push(message!("stats.no-sources")),
            (_, 0) => {}
            (_, more) => lines.push(message!("stats.more-sources", count = more)),
        }
        lines.push(message!("stats.click"));
        Text::lines(lines)
    }

    pub fn in_full(&self) -> Text {
        let (name, player) = (self.reading.rules.stats.name(self.stat), self.reading.player.shown_name());
        let mut lines = vec![message!("stats.breakdown-header", name = name, player = player)];
        lines.extend(self.sources().map(|source| self.source(source)));
        if lines.len() == 1 {
            lines.push(message!("stats.no-sources"));
        }
        lines.push(message!("stats.total", total = self.total()));
        match self.calculation.shape {
            Shape::Multiplier => self.multiply(&mut lines),
            Shape::Flat { base, .. } => self.add_up(base, &mut lines),
        }
        Text::lines(lines)
    }

    fn total(&self) -> Text {
        Text::figure(self.reading.rules.stats.change(self.stat, self.calculation.total()))
    }

    fn sources(&self) -> impl Iterator<Item = &Contribution> {
        let formula = self.reading.rules.stats.formula();
        self.reading.player.contributions.iter().filter(move |contribution| formula.feeds(contribution.stat, self.stat))
    }

    fn source(&self, contribution: &Contribution) -> Text {
        let (stats, name) = (&self.reading.rules.stats, Text::Shared(contribution.source.name.clone()));
        let source = match contribution.source.level {
            0 => name,
            level => message!("stats.levelled-source", name = name, level = level),
        };
        let (value, layer) = match contribution.share {
            Share::Added(layer, value) => (stats.change(self.stat, value), name_of(layer)),
            Share::Own(factor) => (format!("×{factor}"), message!("stats.layer-own")),
        };
        let family =
            (contribution.stat != self.stat).then(|| message!("stats.through", family = stats.name(contribution.stat)));
        let time = contribution.until.map(|until| message!("stats.time-left", time = until.since(self.reading.now)));
        let notes = Text::listed([layer].into_iter().chain(family).chain(time));
        message!("stats.source", value = Text::figure(value), source = source, notes = notes)
    }

    fn multiply(&self, lines: &mut Vec<Text>) {
        let calculation = &self.calculation;
        let mut factors = Vec::new();
        for layer in [Layer::Bonus, Layer::General, Layer::Arsenal] {
            let (sum, bracket) = (calculation.sums.layer(layer), calculation.bracket(layer));
            if sum.0 == 0.0 && layer != Layer::Bonus {
                continue;
            }
            if layer == Layer::Arsenal && calculation.power != Factor::ONE {
                lines.push(message!(
                    "stats.powered",
                    sum = Text::figure(sum.signed_percent()),
                    power = calculation.power
                ));
            }
            if bracket.get() == 0.0 {
                lines.push(message!("stats.floored", layer = name_of(layer)));
            }
            factors.push(message!("stats.factor", factor = bracket, layer = name_of(layer)));
        }
        if calculation.sums.own != Factor::ONE {
            factors.push(message!("stats.factor", factor = calculation.sums.own, layer = message!("stats.layer-own")));
        }
        let multiplier = Decimal(calculation.result());
        lines.push(message!("stats.product", factors = Text::Joined(" × ", factors), multiplier = multiplier));
        lines.extend(self.reading.rules.stats.footnote(self.stat));
    }

    fn add_up(&self, base: f64, lines: &mut Vec<Text>) {
        let shown = |value| Text::figure(self.reading.rules.stats.value(self.stat, value));
        let (unlimited, result) = (self.calculation.unlimited(), self.calculation.result());
        if unlimited != result {
            lines.push(message!("stats.capped", unlimited = shown(unlimited), limit = shown(result)));
        }
        lines.push(message!("stats.sum", base = shown(base), value = shown(result)));
    }
}

fn name_of(layer: Layer) -> Text {
    match layer {
        Layer::Bonus => message!("stats.layer-bonus"),
        Layer::General => message!("stats.layer-general"),
        Layer::Arsenal => message!("stats.layer-arsenal"),
    }
}
