//! A panic costs its event, and nothing else.

use std::any::Any;
use std::cell::Cell;
use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};

use super::Engine;
use crate::kernel::News;
use crate::model::{Effect, Sender, Severity};

/// Bounds the memory of panics whose message differs each time.
const MOST_LOGGED: usize = 100;

thread_local!(static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) });

/// Keeps each panic's message and place for the server's log, in place of printing them.
pub fn record_panics() {
    panic::set_hook(Box::new(|panic| LAST_PANIC.set(Some(panic.to_string().replace('\n', " ")))));
}

pub(super) fn describe(payload: &(dyn Any + Send)) -> String {
    let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
    LAST_PANIC.take().unwrap_or_else(|| format!("panicked: {}", message.unwrap_or_default()))
}

impl Engine {
    /// Handles one event and settles what it leaves. `None` if that panicked.
    #[inline]
    pub(super) fn guarded<T>(&mut self, occasion: &dyn Debug, handle: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let effects_before = self.server.effects.len();
        let attempt = panic::catch_unwind(AssertUnwindSafe(|| {
            let outcome = handle(self);
            self.settle();
            outcome
        }));
        let outcome = attempt.map_err(|payload| self.recover(effects_before, occasion, &describe(&*payload))).ok();
        if self.urgent || self.sender != Sender::Console {
            (self.sender, self.urgent, self.server.parley) = (Sender::Console, false, Default::default());
        }
        outcome
    }

    #[cold]
    fn recover(&mut self, effects_before: usize, occasion: &dyn Debug, panic: &str) {
        let touched = self.server.touched.clone();
        self.server.parley = Default::default();
        let restoring = panic::catch_unwind(AssertUnwindSafe(|| {
            self.abandon_event(effects_before);
            touched.iter().for_each(|seat| self.restore(*seat));
            if self.sender != Sender::Console {
                self.scene().reply(message!("commands.failed"));
            }
            self.server.news.push_back(News::Started);
            self.settle();
        }));
        if restoring.is_err() {
            self.abandon_event(effects_before);
            self.server.touched.clear();
            for seat in touched {
                self.server.players[seat].changes = Default::default();
                self.pause(seat);
            }
        }
        if self.logged_panics.len() < MOST_LOGGED && self.logged_panics.insert(panic.into()) {
            let text = format!("A bug stopped {occasion:?}, which was undone. Please report this: {panic}");
            self.server.log(Severity::Error, text);
        } else if self.urgent && self.sender == Sender::Console {
            self.scene().reply(message!("commands.failed"));
        }
    }

    fn abandon_event(&mut self, effects_before: usize) {
        // The engine's picture of the world is not put back, so the world has to follow it.
        let is_of_the_world = |effect: &Effect| {
            matches!(
                effect,
                Effect::Puppet { .. } | Effect::Pet { .. } | Effect::RemovePuppet { .. } | Effect::Clear { .. }
            )
        };
        self.server.effects.extract_if(effects_before.., |effect| !is_of_the_world(effect)).for_each(drop);
        self.server.wishes.clear();
        self.server.facts.clear();
        self.server.news.clear();
    }
}
