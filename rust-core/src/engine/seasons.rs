//! What a new season does on this server, and to each profile.

use super::Engine;
use crate::kernel::{DOUBTS, Errand, SEASON, section_of};
use crate::model::{Effect, Leader, PlayerId, Request, Revision, Seat};

impl Engine {
    pub(super) fn watch_boards(&mut self) {
        let boards = self.rules.boards.names().map(|board| self.server.seasons.board(board).into());
        self.server.errands.push(Errand::Storage(Request::Watch { boards: boards.chain([DOUBTS.into()]).collect() }));
    }

    /// Those of a season that has ended since they were asked for are dropped.
    pub(super) fn note_leaders(&mut self, stored_as: &str, leaders: Vec<Leader>) {
        let board = stored_as.split('@').next().unwrap_or(stored_as);
        if board == DOUBTS || self.server.seasons.board(board) == stored_as {
            self.server.set_leaders(board.into(), leaders);
        }
    }

    /// This server has heard of a reset. Those who are here catch up over the coming ticks.
    pub(super) fn open_season(&mut self) {
        self.watch_boards();
        self.fetch_balances();
        self.attend_everyone();
        let online = self.server.players.online().map(|player| Effect::CheckGear { player: player.id });
        self.server.effects.extend(online.collect::<Vec<_>>());
    }

    /// Resets a held profile that is from an earlier season.
    pub(super) fn catch_up_with_season(&mut self, seat: Seat) {
        let (season, player) = (self.server.seasons.current(), &self.server.players[seat]);
        if player.season >= season || player.id == PlayerId::EVERYONE || !player.is_ready() {
            return;
        }
        self.bring_in(seat);
        self.commit(seat);
        let player = &mut self.server.players[seat];
        if player.record.stored.is_empty() {
            player.season = season;
            return self.write(
                seat,
                Revision { sections: [(SEASON.into(), section_of(&season))].into(), ..Revision::default() },
            );
        }
        let (left, reason) =
            (self.server.seasons.carry_over(player.record.stored.clone()), format!("season {}", season.number()));
        player.record.log(self.server.now, false, &reason);
        if self.replace_sections(seat, &reason, left, true).is_ok() {
            self.scene().tell(seat, message!("season.begun", season = season.number()));
        }
        self.urgent = true;
    }
}
