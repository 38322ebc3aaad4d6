//! Tests that compute what they expect, or that need more than a transcript can say.

mod config_errors;
mod config_forms;
mod dragon_tables;
mod forecast;
mod guild_tables;
mod import;
mod limits;
mod manual;
mod menus;
mod messages;
mod mining_stats;
mod program;
mod random_input;
mod stat_tables;
mod storage;
mod table;
