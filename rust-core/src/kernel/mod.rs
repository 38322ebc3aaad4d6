//! What features share.

#[macro_use]
pub mod text;

mod blocks;
mod boards;
pub mod commands;
pub mod config;
mod debts;
mod facts;
mod feature;
mod installer;
mod items;
mod levels;
mod menu;
mod placeholders;
mod players;
mod record;
mod registry;
mod requirements;
mod rewards;
mod rules;
mod scene;
mod server;
mod setup;
mod stat_book;
mod turn;
pub mod upgrades;
mod wallet;

pub use blocks::*;
pub use boards::*;
pub use debts::*;
pub use facts::*;
pub use feature::*;
pub use installer::*;
pub use items::*;
pub use levels::*;
pub use menu::*;
pub use placeholders::*;
pub use players::*;
pub use record::*;
pub use registry::*;
pub use requirements::*;
pub use rewards::*;
pub use rules::*;
pub use scene::*;
pub use server::*;
pub use setup::*;
pub use stat_book::*;
pub use turn::*;
pub use wallet::*;
