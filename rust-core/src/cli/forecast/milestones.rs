use super::scenario::Scenario;
use crate::kernel::{LevelId, Reading, Rules};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Milestone {
    /// Of a kind such as `enchant` or `quest`.
    First(String),
    /// Every upgrade of such a kind is at its highest level.
    Maxed(String),
    /// By its place in the config.
    Mine(usize),
    Rank {
        prestige: u32,
        rank: u32,
    },
    Prestige(u32),
    Rebirth(u32),
}

/// Which milestones are the steps of one ladder.
pub type Rungs = fn(&Milestone) -> bool;

/// The levels that players climb, as far as the config has them.
pub struct Ladders {
    pub rank: Option<LevelId>,
    pub prestige: Option<LevelId>,
    pub rebirth: Option<LevelId>,
}

impl Ladders {
    pub fn of(rules: &Rules) -> Self {
        let [rank, prestige, rebirth] = ["rank", "prestige", "rebirth"].map(|name| rules.levels.find(name));
        Self { rank, prestige, rebirth }
    }

    pub fn has(&self, level: LevelId) -> bool {
        [self.rank, self.prestige, self.rebirth].contains(&Some(level))
    }

    /// The milestone that is `ahead` steps above the player on the ladder of `level`.
    pub fn step(&self, level: LevelId, ahead: u32, reading: Reading<'_>) -> Milestone {
        let height = reading.level(level) + ahead;
        let prestige = self.prestige.map_or(0, |prestige| reading.level(prestige));
        match Some(level) {
            level if level == self.rank => Milestone::Rank { prestige, rank: height },
            level if level == self.prestige => Milestone::Prestige(height),
            _ => Milestone::Rebirth(height),
        }
    }
}

/// `enchant` for the level `enchant:nuke`, and `autominer` for `autominers`.
pub fn kind_of(level: LevelId, rules: &Rules) -> String {
    let name = rules.levels.name(level);
    name.split_once(':').map_or(name.trim_end_matches('s'), |(kind, _)| kind).into()
}

impl Milestone {
    pub fn is_of_the_guild(&self) -> bool {
        matches!(self, Self::Rank { .. } | Self::Prestige(_))
    }

    /// Before the first prestige.
    pub fn is_an_early_rank(&self) -> bool {
        matches!(self, Self::Rank { prestige: 0, .. })
    }

    pub fn is_a_prestige(&self) -> bool {
        matches!(self, Self::Prestige(_))
    }

    pub fn is_a_rebirth(&self) -> bool {
        matches!(self, Self::Rebirth(_))
    }

    pub(super) fn name(&self, scenario: &Scenario) -> String {
        match self {
            Self::First(kind) => format!("First {kind}"),
            Self::Maxed(kind) => format!("Every {kind}"),
            Self::Mine(index) => {
                let seam = scenario.rules.seams.by_index()[*index].as_ref();
                format!("Mine {}", seam.map(|seam| scenario.plain(&seam.name)).unwrap_or_default())
            }
            Self::Rank { prestige: 0, rank } => {
                let name = scenario.outline.ranks.as_ref().and_then(|(_, names)| names.get(*rank as usize - 1));
                format!("Rank {rank}{}", name.map(|name| format!(" ({})", scenario.plain(name))).unwrap_or_default())
            }
            Self::Rank { prestige, rank } => format!("Prestige {prestige}, rank {rank}"),
            Self::Prestige(prestige) => format!("Prestige {prestige}"),
            Self::Rebirth(rebirth) => format!("Rebirth {rebirth}"),
        }
    }
}
