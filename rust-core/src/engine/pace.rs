//! How fast one player may send commands and menu clicks.

use super::Engine;
use crate::model::{PlayerId, Span};

/// Twenty a second, which is a click on every tick.
const BETWEEN_COMMANDS: Span = Span::millis(50);
/// So a burst of 200 passes.
const MOST_AHEAD: Span = Span::seconds(10);

impl Engine {
    /// Counts one, unless that is too many.
    pub(super) fn keeps_pace(&mut self, player: PlayerId) -> bool {
        let now = self.server.now;
        let Some(seat) = self.server.players.find(player).filter(|_| self.limits_pace) else { return true };
        let Some(session) = &mut self.server.players[seat].session else { return true };
        let paid_until = session.commands_paid_until.max(now) + BETWEEN_COMMANDS;
        if paid_until > now + MOST_AHEAD {
            self.scene().explain(seat, || message!("commands.too-fast"));
            return false;
        }
        session.commands_paid_until = paid_until;
        true
    }
}
