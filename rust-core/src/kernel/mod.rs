//! What features share.

#[macro_use]
pub mod text;
#[macro_use]
pub mod config;

mod addons;
mod audience;
mod blocks;
mod boards;
#[macro_use]
mod boons;
mod bonds;
pub mod commands;
mod confirmation;
mod debts;
mod facts;
mod feature;
mod haul;
mod installer;
mod items;
mod keyed;
mod levels;
mod mining;
mod tiers;
mod timers;
mod track_set;
#[macro_use]
mod tracks;
mod memos;
mod menu;
mod outlook;
mod own_files;
mod placeholders;
mod places;
mod players;
mod prizes;
mod puppets;
mod record;
mod registry;
mod requirements;
mod rewards;
mod rules;
mod sampling;
mod scene;
mod seasons;
mod server;
mod session;
mod setup;
mod stat_book;
mod turn;
#[macro_use]
pub mod upgrades;
mod wallet;

pub use addons::*;
pub use blocks::*;
pub use boards::*;
pub use bonds::*;
pub use boons::*;
pub use confirmation::*;
pub use debts::*;
pub use facts::*;
pub use feature::*;
pub use haul::*;
pub use installer::*;
pub use items::*;
pub use keyed::*;
pub use levels::*;
pub use menu::*;
pub use mining::*;
pub use outlook::*;
pub use own_files::*;
pub use placeholders::*;
pub use places::*;
pub use players::*;
pub use prizes::*;
pub use puppets::*;
pub use record::*;
pub use registry::*;
pub use requirements::*;
pub use rewards::*;
pub use rules::*;
pub use scene::*;
pub use seasons::*;
pub use server::*;
pub use session::*;
pub use setup::*;
pub use stat_book::*;
pub use tiers::*;
pub use timers::*;
pub use track_set::*;
pub use tracks::*;
pub use turn::*;
pub use upgrades::UpgradeSettings;
pub use wallet::*;
