//! Every column is a whole number or a text, so one body of code can speak to every database.

use serde::{Deserialize, Serialize};

use smol_str::SmolStr;

use crate::model::{PlayerId, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Whole(i64),
    Text(String),
}

/// The parameters of a statement, or a row to insert.
macro_rules! values {
    ($($value:expr),* $(,)?) => { [$($crate::storage::value::Value::from($value)),*] };
}

macro_rules! conversions {
    ($($kind:ty: $value:ident => $converted:expr;)*) => {$(
        impl From<$kind> for Value {
            fn from($value: $kind) -> Self {
                $converted
            }
        }
    )*};
}

conversions! {
    u64: number => Self::Whole(i64::try_from(number).unwrap_or(i64::MAX));
    u32: number => Self::Whole(number.into());
    bool: flag => Self::Whole(flag.into());
    Timestamp: time => time.0.into();
    String: text => Self::Text(text);
    &String: text => Self::Text(text.clone());
    &SmolStr: text => text.as_str().into();
    &str: text => Self::Text(text.into());
    PlayerId: id => Self::Text(id.to_string());
}

pub struct Row(pub Vec<Value>);

impl Row {
    pub fn whole(&self, column: usize) -> u64 {
        if let Value::Whole(number) = self.0[column] { number.max(0) as u64 } else { 0 }
    }

    pub fn time(&self, column: usize) -> Timestamp {
        Timestamp(self.whole(column))
    }

    pub fn text(&self, column: usize) -> &str {
        if let Value::Text(text) = &self.0[column] { text } else { UNREADABLE }
    }

    pub fn player(&self, column: usize) -> Option<PlayerId> {
        PlayerId::parse(self.text(column))
    }
}

/// Stands for what is not text where text belongs. It is not JSON, so it fails whatever reads it.
pub const UNREADABLE: &str = "\u{fffd}";
