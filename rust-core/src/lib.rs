//! Every rule of Cumbre. `docs/architecture.md` is the map.

#[macro_use]
pub mod model;
pub mod stats;
#[macro_use]
mod kernel;
mod features;
mod storage;
mod engine;
mod runtime;
mod bridge;
pub mod cli;
