use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::Factor;

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    pub fn of_system() -> Self {
        Self(UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
    }

    /// Zero if `earlier` is not.
    pub fn since(self, earlier: Self) -> Span {
        Span(self.0.saturating_sub(earlier.0))
    }

    /// How many whole `period`s it is since 1970, and when the last of them ended.
    pub fn beat(self, period: Span) -> (u64, Self) {
        (self.0 / period.0, Self(self.0 - self.0 % period.0))
    }

    /// The first time after `now` that is a whole number of `period`s after this one.
    pub fn next_beat(self, period: Span, now: Self) -> Self {
        Self(self.0 + (now.since(self).0 / period.0 + 1) * period.0)
    }

    /// Up to a quarter of a second earlier. What several players need each second is then done in one tick, with warm
    /// caches and in one commit.
    pub fn with_others(self) -> Self {
        const BEAT: Span = Span::millis(250);
        Self(self.0 - self.0 % BEAT.0)
    }
}

impl Add<Span> for Timestamp {
    type Output = Self;

    fn add(self, span: Span) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl Sub<Span> for Timestamp {
    type Output = Self;

    fn sub(self, span: Span) -> Self {
        Self(self.0.saturating_sub(span.0))
    }
}

/// A length of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(u64);

impl Span {
    const LONGEST: Self = Self::seconds(100 * 366 * 86_400);

    pub const fn millis(millis: u64) -> Self {
        Self(millis)
    }

    pub const fn seconds(seconds: u64) -> Self {
        Self(seconds * 1000)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0).min(Self::LONGEST)
    }

    /// `None` if nothing is left.
    pub fn minus(self, other: Self) -> Option<Self> {
        (self > other).then(|| Self(self.0 - other.0))
    }

    /// At least a millisecond, and at most the longest.
    pub fn scale(self, factor: Factor) -> Self {
        Self(((self.0 as f64 * factor.get()).round() as u64).max(1)).min(Self::LONGEST)
    }

    pub fn in_units_of(self, unit: Self) -> f64 {
        self.0 as f64 / unit.0 as f64
    }

    pub fn share_of(self, whole: Self) -> f64 {
        self.in_units_of(whole).min(1.0)
    }

    /// The next whole number of `step`s, which may be this.
    pub fn rounded_up(self, step: Self) -> Self {
        Self(self.0.next_multiple_of(step.0))
    }

    pub fn minutes_up(self) -> u64 {
        self.0.div_ceil(60_000)
    }

    /// One word that reads back as the same span.
    pub fn exact(self) -> String {
        humantime::format_duration(Duration::from_millis(self.0)).to_string().replace(' ', "")
    }
}

/// The two largest units, as in `1h 30m`.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.div_ceil(1000);
        let units =
            [(seconds / 86_400, 'd'), (seconds / 3600 % 24, 'h'), (seconds / 60 % 60, 'm'), (seconds % 60, 's')];
        let largest = units.iter().position(|(count, _)| *count > 0).unwrap_or(3);
        write!(f, "{}{}", units[largest].0, units[largest].1)?;
        match units.get(largest + 1) {
            Some((count @ 1.., unit)) => write!(f, " {count}{unit}"),
            _ => Ok(()),
        }
    }
}

/// Never gives zero.
impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // In lower case, because the library reads `M` as months.
        let duration = humantime::parse_duration(&text.to_ascii_lowercase())
            .map_err(|_| format!("`{text}` is not a duration; write it with units, like 30s, 1h30m or 7d"))?;
        match u64::try_from(duration.as_millis()).map(Self) {
            Ok(span) if span.0 > 0 && span <= Self::LONGEST => Ok(span),
            _ => Err(format!("`{text}` must be longer than zero and at most 100 years")),
        }
    }
}

impl Serialize for Span {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.exact())
    }
}

deserialize_from_text!(Span);
