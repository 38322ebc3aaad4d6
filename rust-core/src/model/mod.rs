//! Plain data: ids, amounts, time, and everything that crosses the boundary with Java.

/// Lets serde read types through their `FromStr`, so that a file and a command accept the same spellings.
macro_rules! deserialize_from_text {
    ($($kind:ty),+) => {$(
        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

mod addon;
mod amount;
mod effect;
mod event;
pub mod hot;
mod ids;
mod import;
mod item;
mod number;
mod pet;
mod place;
mod profile;
mod puppet;
mod query;
mod storage;
#[cfg(test)]
mod tests;
mod time;

pub use addon::*;
pub use amount::*;
pub use effect::*;
pub use event::*;
pub use ids::*;
pub use import::*;
pub use item::*;
pub use number::*;
pub use pet::*;
pub use place::*;
pub use profile::*;
pub use puppet::*;
pub use query::*;
pub use storage::*;
pub use time::*;
