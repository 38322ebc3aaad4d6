//! Every rule of Cumbre. `docs/architecture.md` is the map.

#[macro_use]
pub mod model;
pub mod stats;
#[macro_use]
mod kernel;
mod bridge;
pub mod cli;
mod engine;
mod features;
#[cfg(test)]
mod network_tests;
mod runtime;
mod storage;
