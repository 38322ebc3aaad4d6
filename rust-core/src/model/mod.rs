//! Plain data: ids, amounts, time, and everything that crosses the boundary with Java.

mod effect;
mod event;
pub mod hot;
mod ids;
mod place;
mod query;

pub use effect::*;
pub use event::*;
pub use ids::*;
pub use place::*;
pub use query::*;
