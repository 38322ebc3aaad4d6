//! Shopping between two stretches, and what follows from it.

use std::collections::BTreeMap;

use super::Life;
use super::host::Host;
use crate::cli::forecast::career::Career;
use crate::cli::forecast::milestones::{Milestone, kind_of};
use crate::cli::forecast::scenario::Scenario;
use crate::kernel::{Reading, SeamId};
use crate::model::Amount;

impl Life<'_> {
    pub(super) fn shop(&mut self) {
        let (rules, career) = (&self.scenario.rules, &mut self.career);
        for (key, currency) in rules.currencies.iter() {
            if self.host.look().balance(currency).times(1_000) == Amount::LIMIT {
                career.neared_the_cap.entry(key.into()).or_insert(career.played);
            }
        }
        self.shopper.shop(&mut self.host, &self.ladders, |host, level| {
            if !self.ladders.has(level) {
                return career.reach(Milestone::First(kind_of(level, rules)));
            }
            let step = self.ladders.step(level, 0, host.look());
            if Some(level) != self.ladders.rank {
                self.last_reset = career.played;
            }
            career.steps.push((step.clone(), career.played));
            career.reach(step);
            // A prestige may follow at once, and close them again.
            note_open_mines(self.scenario, host, career);
        });
        self.host.settle();
        self.choose_mine();
    }

    /// The best that is open, for the player and for their autominers.
    fn choose_mine(&mut self) {
        note_open_mines(self.scenario, &self.host, &mut self.career);
        let (reading, seams) = (self.host.look(), &self.scenario.rules.seams);
        let best = open_mines(self.scenario, &self.host).next();
        let autominers = self.host.level(reading.rules.levels.find("autominers"));
        let (has_moved, has_more) = (best != self.miner.mine, autominers != self.autominers);
        if has_moved {
            self.miner.move_to(best);
        }
        if has_more {
            self.machines.measure_again(self.today);
        }
        self.autominers = autominers;
        if let Some(mine) = best.filter(|_| has_moved || has_more).map(|mine| seams.name(mine)) {
            for number in 1..=autominers {
                self.host.perform(&format!("autominers send {number} {mine}"));
            }
        }
    }

    /// Of the upgrades that they have been offered, so one that is unlocked later takes the milestone back.
    pub(super) fn note_maxed(&mut self) {
        let (reading, rules) = (self.host.look(), &self.scenario.rules);
        let mut kinds = BTreeMap::new();
        for &level in self.shopper.offered.values() {
            let is_maxed = reading.level(level) == reading.rules.highest(reading.player, level);
            let (count, are_maxed) = kinds.entry(kind_of(level, rules)).or_insert((0, true));
            (*count, *are_maxed) = (*count + 1, *are_maxed && is_maxed);
        }
        for (kind, (count, are_maxed)) in kinds {
            let milestone = Milestone::Maxed(kind.clone());
            if self.kinds_offered.insert(kind, count) != Some(count) {
                self.career.reached.remove(&milestone);
            }
            if are_maxed {
                self.career.reach(milestone);
            }
        }
    }
}

/// The best first.
fn open_mines(scenario: &Scenario, host: &Host) -> impl Iterator<Item = SeamId> {
    let Reading { player, rules, .. } = host.look();
    scenario.mines.iter().copied().filter(move |mine| rules.seams[*mine].requires.are_met(player, rules))
}

fn note_open_mines(scenario: &Scenario, host: &Host, career: &mut Career) {
    open_mines(scenario, host).for_each(|mine| career.reach(Milestone::Mine(mine.index())));
}
