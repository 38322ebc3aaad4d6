//! What the guild pays for a kill.

use std::collections::HashMap;

use serde::Deserialize;

use crate::kernel::Setup;
use crate::kernel::config::{Entries, Name};
use crate::model::{Amount, Factor};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct BountySettings {
    growth_per_prestige: Factor,
    pay_for_farmed_mobs: bool,
    rewards: Entries<Name, Amount>,
}

pub struct Bounties {
    pub growth_per_prestige: Factor,
    pay_for_farmed_mobs: bool,
    pub rewards: HashMap<String, Amount>,
}

impl Bounties {
    pub fn read(settings: BountySettings, setup: &mut Setup<'_>) -> Self {
        let BountySettings { growth_per_prestige, pay_for_farmed_mobs, rewards } = settings;
        let rewards = rewards.into_iter().map(|(mob, reward)| (setup.mob(&mob), reward)).collect();
        Self { growth_per_prestige, pay_for_farmed_mobs, rewards }
    }

    /// Before `kill-reward`.
    pub fn reward(&self, mob: &str, farmed: bool) -> Option<Amount> {
        self.rewards.get(mob).copied().filter(|reward| *reward > Amount::ZERO && (!farmed || self.pay_for_farmed_mobs))
    }
}
