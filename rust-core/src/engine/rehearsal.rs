//! What a forecast may do that a host may not: look at a player, and hand the features many blocks as one fact.

use super::Engine;
use super::parsing::parse_unchecked;
use crate::kernel::{Blocks, CurrencyId, Fact, Game, Means, Outline, Reading, Rules, Site, Ware, Wares};
use crate::model::{Amount, Seat, Sender};

impl Game {
    pub fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        self.rules.on.for_each(|feature| self.features[feature].column.outline(&mut outline));
        outline
    }
}

impl Engine {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn look(&self, seat: Seat) -> Reading<'_> {
        self.reading(seat)
    }

    pub fn wares(&self, seat: Seat, batch: fn(u32) -> u32) -> Vec<Ware> {
        let (mut wares, reading) = (Wares { batch, all: Vec::new() }, self.reading(seat));
        self.rules.on.for_each(|feature| self.features[feature].column.list_wares(reading, &mut wares));
        wares.all
    }

    /// What each feature, by its name, has paid since the last call. Nothing is noted before the first.
    pub fn take_earnings(&mut self) -> impl Iterator<Item = (&'static str, CurrencyId, Amount)> {
        let earnings = self.server.earnings.get_or_insert_default().drain(..);
        earnings.map(|earning| (self.features[earning.feature].name, earning.currency, earning.amount))
    }

    /// Runs a player's command until it is refused, at most `times`, and says how often it was not.
    pub fn perform(&mut self, seat: Seat, line: &str, times: u32) -> u32 {
        let rules = self.rules.clone();
        let Ok((form, arguments)) = parse_unchecked(&rules, line) else { return 0 };
        let done = self.guarded(&line, |engine| {
            engine.sender = Sender::Player { id: engine.server.players[seat].id };
            (0..times).take_while(|_| engine.take_turn(seat, form, &arguments, line).is_ok()).count()
        });
        done.unwrap_or(0) as u32
    }

    pub fn suppose(&mut self, seat: Seat, facts: impl IntoIterator<Item = Fact>) {
        self.guarded(&"a forecast", |engine| engine.server.facts.extend(facts.into_iter().map(|fact| (seat, fact))));
    }

    /// The blasts and boosters that the blocks set off depend on where and when, so they are returned and not yet heard.
    pub fn suppose_dug(&mut self, seat: Seat, blocks: Blocks, site: Site) -> Vec<Fact> {
        let is_held = |(_, fact): &(Seat, Fact)| matches!(fact, Fact::Blasted(_) | Fact::Boosted { .. });
        let held = self.guarded(&"a forecast", |engine| {
            engine.announce(seat, &Fact::Mined { blocks, means: Means::Pickaxe(site) });
            let (held, others): (Vec<_>, Vec<_>) = engine.server.facts.drain(..).partition(is_held);
            engine.server.facts.extend(others);
            held.into_iter().map(|(_, fact)| fact).collect()
        });
        held.unwrap_or_default()
    }

    pub fn credit(&mut self, seat: Seat, currency: CurrencyId, amount: Amount) {
        self.guarded(&"a forecast", |engine| engine.scene().turn(seat).earn(currency, amount));
    }
}
