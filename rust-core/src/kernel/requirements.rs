use super::config::{At, Entries, Name};
use super::text::Text;
use super::{LevelId, Player, Rules, Setup};
use crate::model::{Amount, Holders};

/// `requires: {rank: 5, attribute:merchant: 2, permission: shop.vip}`
pub type RequirementSettings = Entries<Name, At<String>>;

/// What a player must have reached before they may buy or enter something.
#[derive(Clone, Default)]
pub struct Requirements {
    levels: Vec<(LevelId, u32)>,
    permission: Option<String>,
}

impl Requirements {
    pub fn read(settings: RequirementSettings, setup: &mut Setup<'_>) -> Self {
        let mut requirements = Self::default();
        for (name, value) in settings {
            if name.0 == "permission" {
                requirements.permission = Some(setup.permission(&value.trim().to_lowercase(), Holders::Unregistered));
                continue;
            }
            match value.parse::<Amount>().ok().and_then(Amount::to_whole) {
                Some(least) => requirements.levels.push((setup.rules.levels.refer(&name), least)),
                None => setup.reader.refuse(&value.origin, format!("`{}` is not a whole number", value.value)),
            }
        }
        requirements
    }

    pub fn is_empty(&self) -> bool {
        self.levels.is_empty() && self.permission.is_none()
    }

    pub fn levels(&self) -> impl Iterator<Item = (LevelId, u32)> {
        self.levels.iter().copied()
    }

    pub fn are_met(&self, player: &Player, rules: &Rules) -> bool {
        self.levels().all(|(level, least)| rules.level(player, level) >= least)
            && self.permission.as_ref().is_none_or(|node| player.has(node))
    }

    /// What the player still lacks, if anything.
    pub fn unmet(&self, player: &Player, rules: &Rules) -> Option<Text> {
        let levels = self.levels().filter(|&(level, least)| rules.level(player, level) < least);
        let mut lacking: Vec<_> = levels
            .map(|(level, least)| {
                message!("requirements.level", name = rules.levels[level].name.clone(), level = least)
            })
            .collect();
        if self.permission.as_ref().is_some_and(|node| !player.has(node)) {
            lacking.push(message!("requirements.permission"));
        }
        (!lacking.is_empty()).then(|| message!("requirements.unmet", missing = Text::listed(lacking)))
    }
}
