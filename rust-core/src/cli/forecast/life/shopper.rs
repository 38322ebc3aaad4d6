//! What a player buys, and when.

use std::collections::BTreeMap;

use super::host::Host;
use crate::cli::forecast::milestones::Ladders;
use crate::kernel::{LevelId, Ware};
use crate::model::Amount;

/// While a player saves up, they buy only what costs at most one part in this many of their goal.
pub const SMALL_CHANGE: u64 = 10;
/// Bounds the work of a config in which everything is free. The rest is bought after the next stretch.
const MOST_PURCHASES: usize = 2_000;

/// High levels are bought several at a time, as with the menu's buttons.
fn batch(level: u32) -> u32 {
    1 + level / 8
}

#[derive(Default)]
pub struct Shopper {
    /// The next rank or prestige, and the next rebirth, as far as there are any.
    pub goals: Vec<Ware>,
    /// On ranks and prestiges, and on rebirths. Where one currency buys both, they get about as much each.
    spent: [Amount; 2],
    has_had_an_enchant: bool,
    /// The upgrades that they have ever been offered, by the index of their level.
    pub offered: BTreeMap<usize, LevelId>,
}

impl Shopper {
    /// Tells `bought` of each purchase as it is made.
    pub fn shop(&mut self, host: &mut Host, ladders: &Ladders, mut bought: impl FnMut(&Host, LevelId)) {
        let mut refused = Vec::new();
        for _ in 0..MOST_PURCHASES {
            let wares = host.engine.wares(host.seat, batch).into_iter().filter(|ware| !refused.contains(&ware.level));
            let (goals, upgrades): (Vec<_>, Vec<_>) = wares.partition(|ware| ladders.has(ware.level));
            self.offered.extend(upgrades.iter().map(|ware| (ware.level.index(), ware.level)));
            self.goals = goals;
            self.goals.sort_by_key(|goal| (!goal.is_open, self.spent[side(goal, ladders)].plus(goal.price)));

            let is_enchant = |ware: &Ware| host.engine.rules().levels.name(ware.level).starts_with("enchant:");
            let is_wanted = |ware: &&Ware| self.can_spare(ware) || !self.has_had_an_enchant && is_enchant(ware);
            let goal = self.savings().find(|goal| goal.is_open && goal.price <= goal.funds);
            let affordable = upgrades.iter().filter(|ware| ware.price <= ware.funds);
            let Some(ware) = goal.or_else(|| affordable.filter(is_wanted).min_by_key(|ware| ware.price)).cloned()
            else {
                return;
            };
            self.has_had_an_enchant = self.has_had_an_enchant || is_enchant(&ware);
            if !ware.lines.iter().all(|line| host.perform(line)) {
                refused.push(ware.level);
                continue;
            }
            if ladders.has(ware.level) {
                let spent = &mut self.spent[side(&ware, ladders)];
                *spent = spent.plus(ware.price);
            }
            bought(host, ware.level);
        }
    }

    /// The goals that they are saving for: the first in each currency.
    pub fn savings(&self) -> impl Iterator<Item = &Ware> {
        let is_first =
            |(index, goal): &(usize, &Ware)| self.goals[..*index].iter().all(|it| it.currency != goal.currency);
        self.goals.iter().enumerate().filter(is_first).map(|(_, goal)| goal)
    }

    fn can_spare(&self, upgrade: &Ware) -> bool {
        self.savings().filter(|goal| goal.currency == upgrade.currency).all(|goal| {
            upgrade.price.times(SMALL_CHANGE) <= goal.price || upgrade.price.plus(goal.price) <= upgrade.funds
        })
    }
}

fn side(goal: &Ware, ladders: &Ladders) -> usize {
    usize::from(Some(goal.level) == ladders.rebirth)
}
