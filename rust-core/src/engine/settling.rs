//! What follows every event: facts reach their listeners, stats are rebuilt, and the host hears of it.

use std::mem::take;

use super::Engine;
use super::alarms::EFFORT_OF_A_REBUILD;
use crate::kernel::{Alarm, Channel, Fact, LARGEST_HAUL, Mask, Reading, Turn};
use crate::model::hot::Topics;
use crate::model::{Effect, Seat};
use crate::stats::Calculation;

impl Engine {
    #[inline]
    pub(super) fn settle(&mut self) {
        if !(self.server.facts.is_empty() && self.server.news.is_empty() && self.server.wishes.is_empty()) {
            self.deliver();
        }
        if !self.server.touched.is_empty() {
            self.settle_players();
        }
    }

    fn settle_players(&mut self) {
        let mut index = 0;
        while let Some(&seat) = self.server.touched.get(index) {
            self.bring_in(seat);
            if self.server.players[seat].changes.needs_attention {
                self.attend(seat);
            }
            self.publish(seat);
            index += 1;
        }
        // Last, so that nothing is written of an event that panics.
        self.save_touched();
    }

    pub(super) fn deliver(&mut self) {
        loop {
            if let Some((seat, fact)) = self.server.facts.pop_front() {
                self.announce(seat, &fact);
            } else if let Some(news) = self.server.news.pop_front() {
                for feature in self.rules.on {
                    let (column, mut scene) = self.stage(feature);
                    column.hear(&mut scene, news);
                }
            } else if let Some(wish) = self.server.wishes.pop_front() {
                self.fulfil(wish);
            } else {
                return;
            }
        }
    }

    #[inline]
    pub(super) fn announce(&mut self, seat: Seat, fact: &Fact) {
        let muted =
            if fact.channel().is_heard_in_every_world() { Mask::default() } else { self.server.players[seat].muted };
        for feature in self.rules.listeners.on(fact.channel()).without(muted) {
            self.freshen(seat);
            let (column, scene) = self.stage(feature);
            column.react(&mut Turn::new(scene, seat), fact);
        }
    }

    #[cold]
    fn attend(&mut self, seat: Seat) {
        let is_held = |engine: &Self| {
            engine.server.players[seat].is_ready() && engine.server.players[seat].record.lease.is_some()
        };
        if is_held(self) {
            self.catch_up_with_season(seat);
            self.read_mail(seat);
            self.deliver();
        }
        if is_held(self) {
            self.send_debts(seat);
        }
        self.server.players[seat].changes.needs_attention = false;
    }

    #[inline]
    fn publish(&mut self, seat: Seat) {
        self.freshen(seat);
        let player = &mut self.server.players[seat];
        let topics = take(&mut player.changes.topics);
        if topics != Topics::default() && player.session.is_some() {
            self.server.effects.push(Effect::Stale { player: player.id, topics: topics.0 });
        }
    }

    /// Comes before any reading of a player's stats, balances or state.
    #[inline]
    pub(super) fn freshen(&mut self, seat: Seat) {
        self.announce_haul(seat);
        self.rebuild_if_outdated(seat);
    }

    /// The player's haul, and all that follows from it.
    pub(super) fn bring_in(&mut self, seat: Seat) {
        if self.announce_haul(seat) {
            self.deliver();
        }
    }

    /// Whether there was one.
    #[inline]
    fn announce_haul(&mut self, seat: Seat) -> bool {
        let player = &mut self.server.players[seat];
        let Some((blocks, means)) = player.haul.take().filter(|_| player.is_ready()) else { return false };
        player.haul.slack = LARGEST_HAUL;
        self.server.touch(seat);
        self.announce(seat, &Fact::Mined { blocks, means });
        true
    }

    #[inline]
    pub(super) fn rebuild_if_outdated(&mut self, seat: Seat) {
        let player = &self.server.players[seat];
        if player.outdated && player.is_ready() {
            self.rebuild(seat);
        }
    }

    #[cold]
    fn rebuild(&mut self, seat: Seat) {
        self.server.touch(seat);
        self.effort += EFFORT_OF_A_REBUILD;
        let (rules, now, player) = (&self.rules, self.server.now, &mut self.server.players[seat]);
        let mut lent = take(&mut player.lent_levels);
        lent.clear();
        for feature in rules.listeners.on(Channel::Lending) {
            self.features[feature].column.lend(Reading { player, rules, now }, &mut lent);
        }
        player.lent_levels = lent;
        let mut contributions = take(&mut player.contributions);
        contributions.clear();
        for feature in rules.on.without(player.muted) {
            self.features[feature].column.contribute(Reading { player, rules, now }, &mut contributions);
        }
        self.offerings.contribute(player.id, rules, &mut contributions);
        player.results = rules.stats.formula().calculate(&contributions).iter().map(Calculation::result).collect();
        let expiry = contributions.iter().filter_map(|contribution| contribution.until).min();
        contributions.shrink_to_fit();
        player.contributions = contributions;
        (player.outdated, player.changes.topics, player.haul.slack) = (false, Topics::default(), 0);
        for feature in rules.on {
            self.features[feature].column.prepare(Reading { player, rules, now });
        }

        if player.session.is_some() {
            let stats = player.results.iter().flat_map(|result| result.to_le_bytes()).collect();
            self.server.effects.push(Effect::View { player: player.id, seat, stats });
        }
        let body = rules.stats.body(&player.results);
        if let Some(before) = std::mem::replace(&mut player.expiry, expiry) {
            self.server.alarms.cancel(before, Alarm::Restat(seat));
        }
        expiry.into_iter().for_each(|time| self.server.alarms.set(time, Alarm::Restat(seat)));
        self.shape_body(seat, body);
    }

    pub(super) fn shape_body(&mut self, seat: Seat, (extra_health, speed_factor): (f64, f64)) {
        let player = &mut self.server.players[seat];
        let Some(session) = &mut player.session else { return };
        let one_row_of_hearts = self.rules.one_row_of_hearts && extra_health > 0.0;
        let body = (extra_health, speed_factor, one_row_of_hearts);
        if session.body.replace(body) != Some(body) {
            let (extra_health, speed_factor) = (extra_health.into(), speed_factor.into());
            self.server.effects.push(Effect::Body { player: player.id, extra_health, speed_factor, one_row_of_hearts });
        }
    }
}
