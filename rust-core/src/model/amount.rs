use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Factor, digits_of, write_digits};

/// A quantity of a currency: exact to 0.0001, never negative, and stopping at 10³⁰.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(i128);

const DECIMALS: u32 = 4;
const UNIT: i128 = 10i128.pow(DECIMALS);
const CENT: i128 = UNIT / 100;
/// Each stands for three more zeros.
const SUFFIXES: [&str; 10] = ["K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No"];

impl Amount {
    pub const ZERO: Self = Self(0);
    pub const LIMIT: Self = Self(10i128.pow(30) * UNIT);

    pub const fn whole(count: u64) -> Self {
        Self(count as i128 * UNIT)
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0).min(Self::LIMIT)
    }

    /// `None` if `other` is more.
    pub fn minus(self, other: Self) -> Option<Self> {
        (self >= other).then(|| Self(self.0 - other.0))
    }

    #[inline]
    pub fn times(self, count: u64) -> Self {
        Self((self.0 as u128).saturating_mul(count.into()).min(Self::LIMIT.0 as u128) as i128)
    }

    /// The one place where an amount meets a multiplier: rounded to the nearest 0.0001, and good to 15 digits.
    #[inline]
    pub fn scale(self, factor: Factor) -> Self {
        // Conversions between i128 and f64 are library calls, so everyday sums go through i64.
        const EXACT_BELOW: f64 = (1u64 << 52) as f64;
        if let Ok(small) = i64::try_from(self.0) {
            let product = small as f64 * factor.get();
            if product < EXACT_BELOW {
                return Self(i128::from((product + 0.5) as i64));
            }
        }
        if factor == Factor::ONE {
            return self;
        }
        Self((self.0 as f64 * factor.get()).round() as i128).min(Self::LIMIT)
    }

    /// Whole if `example` is, so that a curve that starts from a whole price gives whole prices.
    pub fn rounded_like(self, example: Self) -> Self {
        if example.0 % UNIT == 0 { Self((self.0 + UNIT / 2) / UNIT * UNIT) } else { self }
    }

    /// Economies keep two decimals.
    pub fn cents_down(self) -> Self {
        Self(self.0 / CENT * CENT)
    }

    pub fn cents_up(self) -> Self {
        Self(self.0 + CENT - 1).cents_down()
    }

    /// From another plugin's number. `None` if it is negative, past the limit, or no number.
    pub fn from_real(real: f64) -> Option<Self> {
        // The shortest decimal that gives this number is the one that its sender meant.
        real.to_string().parse().or_else(|_| format!("{real:.4}").parse()).ok()
    }

    pub fn to_real(self) -> f64 {
        self.0 as f64 / UNIT as f64
    }

    /// Digits that sort as text in the order of the amounts.
    pub fn sortable(self) -> String {
        format!("{:035}", self.0)
    }

    pub fn from_sortable(digits: &str) -> Option<Self> {
        digits.parse().ok().map(Self).filter(|amount| (Self::ZERO..=Self::LIMIT).contains(amount))
    }

    /// `None` unless it has no decimals and fits.
    pub fn to_whole<T: TryFrom<i128>>(self) -> Option<T> {
        (self.0 % UNIT == 0).then(|| T::try_from(self.0 / UNIT).ok())?
    }

    /// How much of `whole` this is, from 0 to 100, and never rounded up.
    pub fn percent_of(self, whole: Self) -> u32 {
        if self >= whole { 100 } else { (self.0 * 100 / whole.0) as u32 }
    }

    /// `1.5M`. The decimals are cut, never rounded up, so nobody seems to have more than they do.
    pub fn short(self) -> String {
        let thousands = (self.0 / UNIT).checked_ilog10().unwrap_or(0) / 3;
        let cut = Self(self.0 / 1000i128.pow(thousands) / 100 * 100);
        format!("{cut}{}", thousands.checked_sub(1).map_or("", |index| SUFFIXES[index as usize]))
    }

    /// `35,750` with a comma as `separator`, and the short form from a million up.
    pub fn readable(self, separator: &str) -> String {
        let whole = self.0 / UNIT;
        if whole >= 1_000_000 {
            return self.short();
        }
        let mut text = if whole == 0 { self } else { Self(self.0 / 100 * 100) }.to_string();
        if whole >= 1000 {
            text.insert_str(whole.ilog10() as usize - 2, separator);
        }
        text
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.0 / UNIT;
        write_digits(f, whole, (self.0 - whole * UNIT) as u64, UNIT as u64)
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = digits_of(text)?;
        if digits.starts_with('-') {
            return Err(format!("`{text}` is negative; write 0 or more"));
        }
        let unreadable = || format!("`{text}` is not a number; write it like 1500, 1_500, 1.5K or 0.25");
        let (number, tail) = digits.split_at(digits.find(|c: char| c.is_alphabetic()).unwrap_or(digits.len()));
        let zeros = match SUFFIXES.iter().position(|suffix| suffix.eq_ignore_ascii_case(tail)) {
            Some(index) => 3 * (index + 1),
            None if tail.is_empty() => 0,
            None => {
                tail.strip_prefix(['e', 'E']).and_then(|power| power.parse::<u8>().ok()).ok_or_else(unreadable)?.into()
            }
        };
        let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
        if whole.len() + decimals.len() == 0 || !whole.bytes().chain(decimals.bytes()).all(|b| b.is_ascii_digit()) {
            return Err(unreadable());
        }
        let (decimals, width) = (decimals.trim_end_matches('0'), zeros + DECIMALS as usize);
        if decimals.len() > width {
            return Err(format!("`{text}` has more than {DECIMALS} decimals"));
        }
        let amount = format!("{whole}{decimals:0<width$}").parse().ok().map(Self);
        amount.filter(|amount| *amount <= Self::LIMIT).ok_or_else(|| format!("`{text}` is above the limit of 1e30"))
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

deserialize_from_text!(Amount);
