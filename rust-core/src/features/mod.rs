//! One system in each folder. Each shows only its `install`, so none can import another.

pub mod attributes;
pub mod balances;
pub mod bank;
pub mod boosters;
pub mod bosses;
pub mod combat;
pub mod drill;
pub mod guild;
pub mod leaderboards;
pub mod mines;
pub mod npcs;
pub mod overview;
pub mod quests;
pub mod rebirth;
pub mod records;
pub mod selling;
pub mod soulbind;
pub mod staff;
pub mod upkeep;
