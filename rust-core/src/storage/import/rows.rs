//! From the bytes of a CSV file to each player's values.

use std::collections::HashMap;

use csv::{ReaderBuilder, StringRecord, Trim};
use unicode_normalization::UnicodeNormalization;

use super::cell;
use crate::kernel::config::{nearest, unknown};
use crate::kernel::{MONEY, raised};
use crate::model::{Field, FieldKind, Who, name_key};

/// The headings that say whose a row is. A UUID goes before a name.
const IDENTITIES: [&str; 4] = ["uuid", "player", "name", "username"];

const MOST_ROWS: usize = 1_000_000;
const MOST_COLUMNS: usize = 1000;
/// The rest of the file is then left unread.
const MOST_PROBLEMS: usize = 1000;

pub struct Row {
    pub who: Who,
    /// Like `money=12.5 rank=3`, in the order of the fields.
    pub values: String,
}

struct Layout<'a> {
    separator: u8,
    headings: Vec<String>,
    left_out: Vec<String>,
    identities: Vec<usize>,
    columns: Vec<(usize, &'a Field)>,
    fields: &'a [Field],
}

/// Every row and the headings that were left out, or else every problem.
pub fn parse(bytes: &[u8], fields: &[Field]) -> Result<(Vec<Row>, Vec<String>), Vec<String>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(vec!["the file is not UTF-8; save it as CSV UTF-8".into()]);
    }
    // No heading holds one of these, and Excel's optional first line is `sep=` and one of them.
    let separator = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
    let mut builder = ReaderBuilder::new();
    let reader = builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let records =
        reader.from_reader(text.as_bytes()).into_records().map(|record| record.expect("it is text in memory"));
    let mut records = records.filter(|record| record.iter().any(|cell| !cell.is_empty()) && &record[0] != "sep=");
    let layout = Layout::read(&records.next().unwrap_or_default(), separator, fields)?;

    let (mut rows, mut problems, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
    for (count, record) in (1..).zip(records) {
        problems.extend((count > MOST_ROWS).then(|| format!("the file has more than {MOST_ROWS} rows; split it")));
        if count > MOST_ROWS || problems.len() == MOST_PROBLEMS {
            break;
        }
        let number = record.position().map_or(0, |position| position.record() + 1);
        let row = layout.row(&record).and_then(|row| match seen.insert(name_key(&row.who.to_string()), number) {
            Some(first) => Err(format!("{} is in row {first} too", row.who)),
            None => Ok(row),
        });
        match row {
            Ok(row) => rows.extend((!row.values.is_empty()).then_some(row)),
            Err(cause) => problems.push(format!("row {number}: {cause}")),
        }
    }
    problems
        .extend((rows.is_empty() && problems.is_empty()).then(|| "the file has no values under its headings".into()));
    if problems.is_empty() { Ok((rows, layout.left_out)) } else { Err(problems) }
}

/// A letter too many, too few or out of place.
fn is_a_slip(written: &str, meant: &str) -> bool {
    strsim::damerau_levenshtein(written, meant) <= 1
}

impl<'a> Layout<'a> {
    fn read(first_row: &StringRecord, separator: u8, fields: &'a [Field]) -> Result<Self, Vec<String>> {
        if first_row.len() > MOST_COLUMNS {
            return Err(vec![format!("the file has more than {MOST_COLUMNS} columns")]);
        }
        let mut headings: Vec<_> = first_row.iter().map(str::to_lowercase).collect();
        if !fields.iter().any(|field| field.name == "balance") {
            headings.iter_mut().filter(|heading| *heading == "balance").for_each(|heading| *heading = MONEY.into());
        }
        let position = |name: &str| headings.iter().position(|heading| heading == name);
        let identities: Vec<_> = IDENTITIES.into_iter().filter_map(position).collect();
        if identities.is_empty() {
            return Err(vec!["the first row has to name the columns, one of which is `player` or `uuid`".into()]);
        }
        let known = || fields.iter().map(|field| field.name.as_str()).chain(IDENTITIES);
        let problem = |(index, heading): (usize, &String)| match fields.iter().find(|field| field.name == *heading) {
            _ if heading.is_empty() => None,
            _ if position(heading) != Some(index) => Some(format!("the column `{heading}` is there twice")),
            Some(Field { kind: FieldKind::OutsideMoney, .. }) => {
                Some(format!("another plugin keeps `{heading}`; delete that column, or see economy.yml"))
            }
            None if !identities.contains(&index)
                && nearest(heading, known()).is_some_and(|near| is_a_slip(heading, near)) =>
            {
                Some(unknown("column", heading, known()))
            }
            _ => None,
        };
        let problems: Vec<_> = headings.iter().enumerate().filter_map(problem).collect();
        let mut columns: Vec<_> = fields.iter().filter_map(|field| Some((position(&field.name)?, field))).collect();
        columns.sort_by_key(|(_, field)| &field.name);
        let left_out = headings
            .iter()
            .filter(|heading| !heading.is_empty() && known().all(|name| name != *heading))
            .cloned()
            .collect();
        let layout = Self { separator, headings, left_out, identities, columns, fields };
        if problems.is_empty() { Ok(layout) } else { Err(problems) }
    }

    fn row(&self, record: &StringRecord) -> Result<Row, String> {
        let cell = |index: usize| record.get(index).filter(|cell| !cell.is_empty());
        if (0..record.len()).any(|index| cell(index).is_some() && self.headings.get(index).is_none_or(String::is_empty))
        {
            return Err("it has a cell under no heading; a number with a comma needs quotes".into());
        }
        let identity = self.identities.iter().find_map(|index| cell(*index)).ok_or("it names no player")?;
        let who = Who::parse(&identity.nfc().collect::<String>());
        let who = who.filter(|_| !identity.contains(char::is_whitespace));
        let who = who.ok_or_else(|| format!("`{identity}` is neither a player's name nor a UUID"))?;

        let read = |(index, field): &(usize, &'a Field)| {
            let amount = cell::amount(cell(*index)?, self.separator);
            Some(amount.map(|amount| (*field, amount)).map_err(|cause| format!("{}: {cause}", field.name)))
        };
        let values: Vec<_> = self.columns.iter().filter_map(read).collect::<Result<_, _>>()?;
        let level = |name: &str| values.iter().find(|(field, _)| field.name == name)?.1.to_whole::<u32>();
        for (field, amount) in &values {
            let FieldKind::Level { first, highest, raised_by } = &field.kind else { continue };
            let by = raised_by.as_ref().map(|(other, step)| (level(other).unwrap_or(self.highest(other)), *step));
            let highest = raised(*highest, by);
            if !level(&field.name).is_some_and(|level| (*first..=highest).contains(&level)) {
                return Err(format!("{}: `{amount}` is not a whole number from {first} to {highest}", field.name));
            }
        }
        let pairs: Vec<_> = values.iter().map(|(field, amount)| format!("{}={amount}", field.name)).collect();
        Ok(Row { who, values: pairs.join(" ") })
    }

    fn highest(&self, level: &str) -> u32 {
        match self.fields.iter().find(|field| field.name == level).map(|field| &field.kind) {
            Some(FieldKind::Level { highest, .. }) => *highest,
            _ => 0,
        }
    }
}
