use std::fmt;
use std::ops::Mul;
use std::str::FromStr;

use serde::Serialize;

/// A number as people type it, without its `_`, spaces around it, or a leading `+`.
pub(super) fn digits_of(text: &str) -> Result<String, String> {
    if text.contains(',') {
        return Err(format!(
            "`{text}` has a comma, which could mean thousands or decimals; write them like 1_000 or 0.05"
        ));
    }
    Ok(text.trim().trim_start_matches('+').replace('_', ""))
}

/// A part of a whole, or a change by one: 0.05 is 5%. For a flat stat it is the points that are added.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
#[serde(into = "String")]
pub struct Fraction(pub f64);

impl Fraction {
    /// Keeps every product of contributions finite.
    const LARGEST: f64 = 1e9;

    /// `15%`
    pub fn percent(self) -> String {
        format!("{}%", Decimal::<2>(self.0 * 100.0))
    }

    /// `+15%`
    pub fn signed_percent(self) -> String {
        format!("{:+}%", Decimal::<2>(self.0 * 100.0))
    }
}

impl Mul<u32> for Fraction {
    type Output = Self;

    fn mul(self, count: u32) -> Self {
        Self(self.0 * f64::from(count))
    }
}

impl From<Fraction> for String {
    fn from(fraction: Fraction) -> Self {
        fraction.0.to_string()
    }
}

impl FromStr for Fraction {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = digits_of(text)?;
        // Shifting the exponent rounds once, so that `7%` is exactly what `0.07` is.
        let spelling = digits.strip_suffix('%').map_or(digits.clone(), |percent| format!("{}e-2", percent.trim_end()));
        match spelling.parse::<f64>() {
            Ok(value) if value.abs() <= Self::LARGEST => Ok(Self(value)),
            Ok(value) if value.is_finite() => Err(format!("`{text}` is beyond the limit of 1_000_000_000")),
            _ => Err(format!("`{text}` is not a number; write it like 0.05 or 5%")),
        }
    }
}

/// What something is multiplied by. Never negative.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Factor(f64);

impl Factor {
    pub const ONE: Self = Self(1.0);

    pub fn new(value: f64) -> Self {
        Self(value.max(0.0))
    }

    pub fn plus(gain: Fraction) -> Self {
        Self::new(1.0 + gain.0)
    }

    pub fn minus(loss: Fraction) -> Self {
        Self::new(1.0 - loss.0)
    }

    /// 1, and this much more for each of `steps`.
    pub fn grown(self, steps: u32) -> Self {
        Self::plus(Fraction(self.0) * steps)
    }

    pub fn get(self) -> f64 {
        self.0
    }
}

impl Default for Factor {
    fn default() -> Self {
        Self::ONE
    }
}

impl Mul for Factor {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Decimal::<4>(self.0).fmt(f)
    }
}

impl FromStr for Factor {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Fraction(value) = text.parse()?;
        if value < 0.0 { Err(format!("`{text}` is negative; write 0 or more")) } else { Ok(Self(value)) }
    }
}

/// A fraction from 0 to 1. Refusing more catches `5` written for `5%`.
#[derive(Clone, Copy, Debug)]
pub struct Portion(Fraction);

impl Portion {
    pub fn get(self) -> Fraction {
        self.0
    }
}

impl FromStr for Portion {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse()? {
            fraction @ Fraction(0.0..=1.0) => Ok(Self(fraction)),
            _ => Err(format!("`{text}` is not from 0 to 1; write a share like 0.05 or 5%")),
        }
    }
}

deserialize_from_text!(Fraction, Factor, Portion);

/// The part of an item that earlier yields left over, in billionths so that 100 yields of 1.68 make exactly 168.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Carry(u32);

impl Carry {
    const WHOLE: u64 = 1_000_000_000;

    /// The whole items that this yield makes.
    pub fn add(&mut self, yielded: Factor) -> u64 {
        let whole = yielded.0 as u64;
        let parts =
            u64::from(self.0) + (((yielded.0 - whole as f64) * Self::WHOLE as f64 + 0.5) as u64).min(Self::WHOLE);
        self.0 = (parts % Self::WHOLE) as u32;
        whole.saturating_add(parts / Self::WHOLE)
    }
}

/// Prints with a dot, no grouping, at most `PLACES` decimals and no trailing zeros. `{:+}` forces a sign.
pub struct Decimal<const PLACES: usize = 4>(pub f64);

impl<const PLACES: usize> fmt::Display for Decimal<PLACES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const EXACT_BELOW: f64 = 1e15;
        let unit = 10u64.pow(PLACES as u32);
        let steps = (self.0 * unit as f64).round();
        if !(-EXACT_BELOW..EXACT_BELOW).contains(&steps) {
            return fmt::Display::fmt(&(steps / unit as f64), f);
        }
        f.write_str(if steps < 0.0 {
            "-"
        } else if f.sign_plus() {
            "+"
        } else {
            ""
        })?;
        let steps = steps.abs() as u64;
        write_digits(f, steps / unit, steps % unit, unit)
    }
}

/// `whole` and `parts` of a `unit`, which is a power of ten, with no trailing zeros.
pub(super) fn write_digits(
    f: &mut fmt::Formatter<'_>,
    whole: impl itoa::Integer,
    parts: u64,
    unit: u64,
) -> fmt::Result {
    let mut digits = itoa::Buffer::new();
    f.write_str(digits.format(whole))?;
    if parts > 0 {
        f.write_str(".")?;
        f.write_str(digits.format(unit + parts)[1..].trim_end_matches('0'))?;
    }
    Ok(())
}
