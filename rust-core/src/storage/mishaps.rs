//! Faults that tests put between storage and its database.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};

use super::connection::Fault;

#[derive(Clone, Default)]
pub struct Mishaps {
    pub is_down: Arc<AtomicBool>,
    /// A bit for each coming piece of work, the lowest first. One whose bit is set is done, and its reply is lost.
    pub lost_replies: Arc<AtomicU32>,
    /// How many replies have been lost.
    pub losses: Arc<AtomicU32>,
    /// Breaks storage on purpose, to show that a test would notice.
    pub ignores_generations: bool,
}

impl Mishaps {
    pub(super) fn before(&self) -> Result<(), Fault> {
        if self.is_down.load(SeqCst) { Err("the database is down".into()) } else { Ok(()) }
    }

    pub(super) fn after(&self) -> Result<(), Fault> {
        let coming = self.lost_replies.load(SeqCst);
        self.lost_replies.store(coming >> 1, SeqCst);
        self.losses.fetch_add(coming & 1, SeqCst);
        if coming & 1 == 1 { Err("the reply was lost".into()) } else { Ok(()) }
    }
}
