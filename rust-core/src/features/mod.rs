//! One system in each folder. Each shows only its `install`, so none can import another.

pub mod attributes;
pub mod autominers;
pub mod balances;
pub mod bank;
pub mod boosters;
pub mod bosses;
pub mod combat;
pub mod drill;
pub mod enchants;
pub mod guild;
pub mod leaderboards;
pub mod levels;
pub mod lucky_blocks;
pub mod mines;
pub mod npcs;
pub mod overview;
pub mod pickaxe;
pub mod quests;
pub mod rebirth;
pub mod records;
pub mod robots;
pub mod selling;
pub mod skills;
pub mod soulbind;
pub mod staff;
pub mod upkeep;
