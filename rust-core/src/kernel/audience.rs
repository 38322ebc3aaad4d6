//! Players other than the one whose turn it is.

use super::commands::known_player;
use super::text::Text;
use super::{Scene, chat};
use crate::model::{Inquiry, PlayerId, Who};

impl Scene<'_> {
    /// In the chat of everyone on this server.
    pub fn announce(&mut self, news: Text) {
        let lines = [news.into()];
        self.broadcast(|_| true, |voice| chat(voice, &lines));
    }

    /// The id and name of a player who may be anywhere. For one who is not here, it is the handler's one inquiry.
    pub fn identify(&mut self, who: &Who) -> Result<(PlayerId, String), Text> {
        if let Some(player) = self.server.players.find_online(who).map(|seat| &self.server.players[seat]) {
            return Ok((player.id, player.name.clone()));
        }
        known_player(who, self.inquire(Inquiry::Profile(who.clone()))?.profile).map(|it| (it.id, it.name))
    }
}
