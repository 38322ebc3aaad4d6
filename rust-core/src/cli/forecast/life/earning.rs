//! What a player does in one stretch, and what that earns.

use std::time::Duration;

use super::Life;
use super::host::after;
use crate::cli::forecast::income::Source;
use crate::cli::forecast::milestones::{Milestone, kind_of};
use crate::kernel::{CurrencyId, Fact};
use crate::model::{Factor, Timestamp};

/// For at most this long, a newcomer does one thing at a time.
pub const NEWCOMER: Duration = Duration::from_mins(15);
/// Each has to be walked to and hit.
pub const BETWEEN_LUCKY_BLOCKS: Duration = Duration::from_secs(30);
/// How much of its weight the recent income keeps with each stretch.
const MEMORY: f64 = 0.8;

impl Life<'_> {
    /// Boosters start at a random time in the stretch, so that one counts for its blocks as often as it would be running.
    pub(super) fn pass_time(&mut self, from: Timestamp, stretch: Duration) {
        self.recent_income.iter_mut().for_each(|earned| *earned *= MEMORY);
        self.recent_time = self.recent_time.mul_f64(MEMORY) + stretch;
        let mut before = Duration::ZERO;
        if !self.miner.boosts.is_empty() {
            before = stretch.mul_f64(self.dice.f64());
            self.run_machines(after(from, before), before);
            self.host.engine.suppose(self.host.seat, self.miner.boosts.drain(..));
        }
        self.run_machines(after(from, stretch), stretch - before);
    }

    fn run_machines(&mut self, until: Timestamp, stretch: Duration) {
        for (currency, amount) in self.machines.run(&mut self.host, until, stretch) {
            self.note_income(currency, Source::Autominers, amount.to_real());
        }
    }

    /// Of the time. A newcomer mines up to their first enchant, and then hunts up to their second rank.
    fn mining_share(&self) -> f64 {
        let (usual, lacks) = (self.scenario.mining.0, |milestone| !self.career.reached.contains_key(&milestone));
        match self.miner.mine {
            None => 0.0,
            Some(_) if usual == 0.0 || usual == 1.0 || self.career.played > NEWCOMER => usual,
            Some(_) if lacks(Milestone::First("enchant".into())) && self.is_offered("enchant") => 1.0,
            Some(_) if lacks(Milestone::Rank { prestige: 0, rank: 2 }) => 0.0,
            Some(_) => usual,
        }
    }

    fn is_offered(&self, kind: &str) -> bool {
        self.shopper.offered.values().any(|level| kind_of(*level, &self.scenario.rules) == kind)
    }

    pub(super) fn work(&mut self, stretch: Duration) {
        let (habits, share, prey) = (self.career.habits, self.mining_share(), &self.scenario.prey);
        let effort = stretch.as_secs_f64() / 60.0 * self.scenario.options.pace.get();
        let due = [
            effort * share * habits.blocks_a_minute,
            effort * (1.0 - share) * habits.kills_a_minute,
            stretch.div_duration_f64(BETWEEN_LUCKY_BLOCKS) * share,
        ];
        let [blocks, kills, lucky_blocks] = [0, 1, 2].map(|at| self.carries[at].add(Factor::new(due[at])) as u32);

        let blasted = self.miner.dig(&mut self.host, blocks) as f64;
        self.host.engine.perform(self.host.seat, "lucky", lucky_blocks);
        let mobs = prey.iter().cycle().skip(self.kills % prey.len().max(1)).take(kills as usize);
        self.host.engine.suppose(self.host.seat, mobs.map(|mob| Fact::Killed { mob: mob.clone(), farmed: false }));
        self.kills += kills as usize;

        let by_hand = f64::from(blocks) / (f64::from(blocks) + blasted).max(1.0);
        self.book(&[(Source::Digging, by_hand), (Source::AreaEnchants, 1.0 - by_hand)]);
    }

    pub(super) fn fight_bosses(&mut self) {
        let (rules, daily) = (&self.scenario.rules, self.career.habits.bosses_a_day);
        let (count, dungeons) = (rules.dungeons.len(), rules.dungeons.iter().cycle());
        let todays = dungeons.skip(self.today as usize * daily % count.max(1)).take(daily.min(count));
        let wins = todays.map(|wins| Fact::BossBeaten { boss: rules.levels.name(*wins).replace("dungeon:", "") });
        self.host.engine.suppose(self.host.seat, wins);
        self.book(&[(Source::Bosses, 1.0)]);
    }

    /// Notes what the features have paid since the last time. `sales` shares out what selling paid.
    pub(super) fn book(&mut self, sales: &[(Source, f64)]) {
        for (feature, currency, amount) in self.host.engine.take_earnings().collect::<Vec<_>>() {
            let own = Source::of_feature(feature).map(|source| [(source, 1.0)]);
            for &(source, share) in own.as_ref().map_or(sales, |own| own) {
                self.note_income(currency, source, amount.to_real() * share);
            }
            if feature == "quests" {
                self.career.reach(Milestone::First("quest".into()));
            }
        }
    }

    fn note_income(&mut self, currency: CurrencyId, source: Source, amount: f64) {
        self.income[currency.index()].add(source, amount);
        self.recent_income[currency.index()] += amount;
    }
}
