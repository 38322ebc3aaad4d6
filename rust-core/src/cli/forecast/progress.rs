//! How far the forecast is, on standard error: a bar on a terminal, and a line for each quarter elsewhere.

use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use super::habits::PLAYERS;

pub struct Progress {
    bar: ProgressBar,
    quarters_told: AtomicU64,
}

impl Progress {
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), quarters_told: 0.into() }
    }

    pub fn shown(days: u32) -> Self {
        let style = ProgressStyle::with_template("Playing {bar:40} {percent}%").expect("a valid template");
        Self { bar: ProgressBar::new(u64::from(days) * PLAYERS.len() as u64).with_style(style), ..Self::hidden() }
    }

    /// By days of one player.
    pub fn advance(&self, days: u32) {
        self.bar.inc(days.into());
        if let Some(length) = self.bar.length().filter(|_| self.bar.is_hidden()) {
            let quarters = self.bar.position() * 4 / length;
            if self.quarters_told.fetch_max(quarters, Ordering::Relaxed) < quarters {
                eprintln!("Played {}%", quarters * 25);
            }
        }
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }
}
