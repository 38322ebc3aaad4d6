//! Players come, change and go.

use super::Engine;
use crate::kernel::{Alarm, Fact, ItemTag, Mask, STAFF, Standing};
use crate::model::{Circumstances, PlayerId, Seat, Span};

/// How long a profile is kept for a login that no join follows.
const LOGIN_HOLD: Span = Span::seconds(10);
/// A hop between servers takes less than this, and needs no explaining.
const UNNOTICED_PAUSE: Span = Span::seconds(3);

impl Engine {
    /// Starts loading a connecting player's profile.
    pub(super) fn login(&mut self, player: PlayerId, name: &str) {
        let (seat, until) = (self.seat(player, name), self.server.now + LOGIN_HOLD);
        self.server.players[seat].held_until = until;
        self.server.alarms.set(until, Alarm::Attend(seat));
    }

    pub fn is_loading(&self, player: PlayerId) -> bool {
        self.server.players.find(player).is_some_and(|seat| self.server.players[seat].standing == Standing::Loading)
    }

    fn seat(&mut self, id: PlayerId, name: &str) -> Seat {
        let seat = self.server.players.seat(id, name);
        let player = &mut self.server.players[seat];
        if !player.is_ready() && player.standing != Standing::Loading || player.name != name {
            player.standing = if player.is_ready() { Standing::Ready } else { Standing::Loading };
            player.name = name.into();
            self.claim_player(seat);
        }
        seat
    }

    pub(super) fn join(&mut self, id: PlayerId, name: &str, circumstances: Circumstances) {
        let seat = self.seat(id, name);
        self.bring_in(seat);
        self.server.players.connect(seat, name, circumstances, self.server.now + UNNOTICED_PAUSE);
        let player = &mut self.server.players[seat];
        player.held_until = self.server.now;
        if self.rules.broken && player.has(STAFF) {
            self.scene().tell(seat, message!("upkeep.broken-config"));
        }
        self.relocate(seat);
        self.arrive(seat);
    }

    pub(super) fn change(&mut self, id: PlayerId, circumstances: Circumstances) {
        let Some(seat) = self.server.players.find(id) else { return };
        self.bring_in(seat);
        if let Some(has_travelled) = self.server.players.note_circumstances(seat, circumstances) {
            self.server
                .facts
                .extend((has_travelled && self.server.players[seat].is_ready()).then_some((seat, Fact::Travelled)));
            self.relocate(seat);
            self.server.touch(seat);
        }
    }

    pub(super) fn dress(&mut self, id: PlayerId, tags: &[Option<String>]) {
        let key = |tag: &Option<String>| {
            tag.as_ref()?.parse::<ItemTag>().ok().filter(|tag| self.server.honours(tag)).map(|tag| tag.key)
        };
        let worn: Vec<_> = tags.iter().map(key).collect();
        if let Some(session) = self.session(id).filter(|session| session.worn != worn) {
            session.worn = worn;
            self.restat(Some(id));
        }
    }

    pub(super) fn quit(&mut self, id: PlayerId) {
        if let Some(seat) = self.server.players.find(id) {
            self.server.players.disconnect(seat);
            self.bring_in(seat);
            self.relocate(seat);
            let player = &mut self.server.players[seat];
            player.debts.deposit_after = self.server.now;
            self.server.facts.extend(player.is_ready().then_some((seat, Fact::Left)));
            self.server.attend(seat);
            self.urgent = true;
        }
    }

    /// Works out which features are off where the player is, and leaves their stats to be rebuilt.
    pub(super) fn relocate(&mut self, seat: Seat) {
        let player = &mut self.server.players[seat];
        let at = player.session.as_ref().map(|session| session.circumstances.world);
        (player.muted, player.outdated) = (Mask::default(), true);
        if let Some(world) = self.server.worlds.iter().find(|world| Some(world.id) == at) {
            let off = self.features.iter().enumerate().filter(|(_, feature)| feature.switch.is_off_in(&world.name));
            off.for_each(|(index, _)| player.muted.insert(index));
        }
    }
}
