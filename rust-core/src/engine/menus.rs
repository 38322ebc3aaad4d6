use super::Engine;
use crate::kernel::OpenMenu;
use crate::kernel::commands::ROOT;
use crate::model::{Effect, PlayerId, Seat, Sender, Ticket};

impl Engine {
    /// A click on a menu that has since been replaced does nothing.
    pub(super) fn click(&mut self, player: PlayerId, menu: Ticket, slot: u8) {
        let Some(open) = self.open_menu(player, menu) else { return };
        let Some((_, action)) = open.actions.iter().find(|(own, _)| *own == slot).cloned() else { return };
        open.clicked = Some(slot);
        let (sender, opener) = (Sender::Player { id: player }, open.opener.clone());
        self.command(sender, &format!("{ROOT} {}", action.command));
        if !action.closes && self.open_menu(player, menu).is_some() {
            self.command(sender, &format!("{ROOT} {opener}"));
        }
        if self.forget_menu(player, menu) {
            self.server.effects.push(Effect::CloseMenu { player });
        }
    }

    /// Runs a command whose answer has come, and draws the player's menu as it then is.
    pub(super) fn obey_again(&mut self, player: PlayerId, line: &str) {
        let menu =
            |engine: &mut Self| engine.session(player)?.menu.as_ref().map(|open| (open.ticket, open.opener.clone()));
        let (sender, before) = (Sender::Player { id: player }, menu(self));
        self.obey(sender, line);
        if let Some((_, opener)) = menu(self).filter(|open| Some(open) == before.as_ref()) {
            self.obey(sender, &format!("{ROOT} {opener}"));
        }
    }

    fn open_menu(&mut self, player: PlayerId, menu: Ticket) -> Option<&mut OpenMenu> {
        self.session(player)?.menu.as_mut().filter(|open| open.ticket == menu)
    }

    /// Whether that menu was the open one.
    pub(super) fn forget_menu(&mut self, player: PlayerId, menu: Ticket) -> bool {
        self.session(player).and_then(|session| session.menu.take_if(|open| open.ticket == menu)).is_some()
    }

    pub(super) fn close_menu(&mut self, seat: Seat) {
        let player = &mut self.server.players[seat];
        if player.session.as_mut().and_then(|session| session.menu.take()).is_some() {
            self.server.effects.push(Effect::CloseMenu { player: player.id });
        }
    }
}
