//! A number as a spreadsheet saves it: with a currency sign, groups of thousands, or a decimal comma.

use crate::model::Amount;

/// From here on, a spreadsheet saves six digits of a number unless its cell is formatted.
const FIRST_ROUNDED_POWER: i16 = 11;

/// Spreadsheets that write decimal commas put semicolons or tabs between cells.
pub fn amount(cell: &str, separator: u8) -> Result<Amount, String> {
    let bare: String = cell.chars().filter(|c| !c.is_whitespace() && !"$€£'’".contains(*c)).collect();
    if let Some((mantissa, exponent)) = bare.split_once(['E', 'e']).and_then(|(a, b)| Some((a, b.parse::<i16>().ok()?)))
    {
        if bare.contains("E+") && exponent >= FIRST_ROUNDED_POWER && mantissa.len() <= "1.23456".len() {
            return Err(format!("`{cell}` is rounded; format the column as a plain number, and save again"));
        }
        let plain = format!("{}e{exponent}", mantissa.replace(',', "."));
        return plain.parse::<f64>().ok().filter(|_| exponent < 0).map_or(plain, |small| small.to_string()).parse();
    }
    let Some(at) = bare.rfind(['.', ',']) else { return bare.parse() };
    let (head, mark, tail) = (&bare[..at], &bare[at..=at], &bare[at + 1..]);
    let is_group = |digits: &str| digits.len() == 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
    let ungrouped = |whole: &str, mark: &str| {
        let (first, rest) = whole.split_once(mark)?;
        ((1..=3).contains(&first.len()) && rest.split(mark).all(is_group)).then(|| whole.replace(mark, ""))
    };
    let other = if mark == "," { "." } else { "," };
    let plain = if head.contains(mark) {
        ungrouped(&bare, mark)
    } else if head.contains(other) {
        ungrouped(head, other).map(|whole| format!("{whole}.{tail}"))
    } else if ungrouped(&bare, mark).is_some() && !head.starts_with('0') && (mark == "," || separator != b',') {
        return Err(format!("`{cell}` could have decimals or thousands; save it without separators for thousands"));
    } else {
        Some(format!("{head}.{tail}"))
    };
    plain.ok_or_else(|| format!("`{cell}` is not a number"))?.parse()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_can_mean_one_number_is_read() {
        let cells = [
            ("1234.5", b',', "1234.5"),
            ("$1,234.50", b',', "1234.5"),
            ("1,234,567", b',', "1234567"),
            ("1.234", b',', "1.234"),
            ("1.5M", b',', "1500000"),
            ("1.5E+06", b',', "1500000"),
            ("2,5E-01", b';', "0.25"),
            ("1.5e+15", b',', "1.5Qa"),
            ("1234,5", b';', "1234.5"),
            ("1.234,50 €", b';', "1234.5"),
            ("1.234.567", b';', "1234567"),
            ("1\u{202f}234,567", b';', "1234.567"),
            ("0,125", b';', "0.125"),
            ("12.5", b'\t', "12.5"),
        ];
        for (cell, separator, plain) in cells {
            assert_eq!(amount(cell, separator), plain.parse(), "{cell}");
        }
    }

    #[test]
    fn the_rest_is_refused_with_its_cause() {
        let cells = [
            ("1,500", b',', "decimals or thousands"),
            ("1.500", b';', "decimals or thousands"),
            ("1.23457E+12", b',', "rounded"),
            ("1,23,456", b',', "not a number"),
            ("1.2.3", b',', "not a number"),
            ("-5", b',', "negative"),
            ("#REF!", b',', "not a number"),
        ];
        for (cell, separator, cause) in cells {
            assert!(amount(cell, separator).unwrap_err().contains(cause), "{cell}");
        }
    }
}
