//! Ranks, and what they cost.

use serde::Deserialize;

use super::{Guild, Member};
use crate::kernel::commands::Arguments;
use crate::kernel::config::At;
use crate::kernel::text::{Text, Wording, Written};
use crate::kernel::{ConsoleCommand, Outcome, Reading, Setup, Sound, Turn};
use crate::model::{Amount, Factor, Intent};

/// Keeps `/rankup max` quick.
pub const MOST_RANKS: u32 = 10_000;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct RankSettings {
    pub highest: At<u32>,
    pub more_per_prestige: u32,
    cost: RankCost,
    names: Vec<At<Written>>,
    sound: Sound,
    commands: Vec<ConsoleCommand>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct RankCost {
    base: Amount,
    exponent: Factor,
    growth_per_prestige: Factor,
}

impl RankCost {
    /// base × (rank^exponent − 1) × (1 + growth × prestige)
    pub fn of(&self, rank: u32, prestige: u32) -> Amount {
        let steepness = (f64::from(rank).powf(self.exponent.get()) - 1.0).min(1e100);
        let cost = self.base.scale(Factor::new(steepness) * self.growth_per_prestige.grown(prestige));
        cost.rounded_like(self.base)
    }
}

pub struct Ladder {
    pub cost: RankCost,
    pub names: Vec<Wording>,
    sound: Sound,
    commands: Vec<ConsoleCommand>,
}

impl Ladder {
    pub fn read(settings: RankSettings, setup: &mut Setup<'_>) -> Self {
        let names = settings.names.into_iter().map(|name| Wording::read(name, &[], &mut setup.reader)).collect();
        Self { cost: settings.cost, names, sound: settings.sound, commands: settings.commands }
    }

    /// A rank past the list of names goes by its number.
    pub fn name(&self, rank: u32) -> Text {
        self.names.get(rank as usize - 1).map_or(rank.into(), Text::from)
    }
}

impl Guild {
    /// `None` at the highest rank.
    pub(super) fn next_cost(&self, reading: Reading<'_>) -> Option<Amount> {
        let place = self.place(reading);
        (place.rank < place.highest_rank).then(|| self.ladder.cost.of(place.rank + 1, place.prestige))
    }

    /// The rank that buying at most `count` ranks leads to within the player's balance, and what that costs.
    pub(super) fn reach(&self, reading: Reading<'_>, count: u32) -> (u32, Amount) {
        let (place, balance) = (self.place(reading), reading.balance(self.currency));
        let ranks = (place.rank + 1..=place.highest_rank).take(count as usize);
        let totals = ranks.scan(Amount::ZERO, |total, rank| {
            *total = total.plus(self.ladder.cost.of(rank, place.prestige));
            Some((rank, *total))
        });
        totals.take_while(|(_, total)| *total <= balance).last().unwrap_or((place.rank, Amount::ZERO))
    }

    pub(super) fn at_the_top(&self, reading: Reading<'_>) -> Text {
        if self.is_last_prestige(reading) { message!("guild.at-the-summit") } else { message!("guild.highest-rank") }
    }

    pub(super) fn rank_up(&mut self, _: &mut Member, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (place, next) = (self.place(turn.read()), self.next_cost(turn.read()));
        turn.afford(self.currency, next.ok_or_else(|| self.at_the_top(turn.read()))?)?;
        let (rank, price) = self.reach(turn.read(), arguments.optional("max").unwrap_or(1));
        turn.require_consent(Intent::RankUp { from: place.rank, to: rank })?;
        turn.pay(self.currency, price)?;
        turn.set_level(self.rank, rank);

        let price = turn.rules.currencies[self.currency].show(price);
        turn.reply(message!("guild.ranked-up", rank = rank, rank_name = self.ladder.name(rank), price = price));
        if rank == place.highest_rank && !self.is_last_prestige(turn.read()) {
            turn.reply(message!("guild.may-prestige"));
        }
        turn.cue(&self.ladder.sound);
        for reached in place.rank + 1..=rank {
            super::run_commands(turn, &self.ladder.commands, reached, place.prestige);
        }
        Ok(())
    }
}
