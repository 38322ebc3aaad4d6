//! One system in each folder. Each shows only its `install`, so none can import another.

pub mod attributes;
pub mod balances;
pub mod combat;
pub mod drill;
pub mod guild;
pub mod mines;
pub mod overview;
pub mod rebirth;
pub mod selling;
pub mod staff;
pub mod upkeep;
