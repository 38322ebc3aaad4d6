use serde::Deserialize;

use crate::kernel::config::{At, Name};
use crate::kernel::{LevelId, Reading, Setup};
use crate::model::{Factor, Fraction, Portion};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct GapSettings {
    counts: Vec<At<Name>>,
    gain_per_reset: Portion,
    loss_per_reset: Portion,
    widest: u32,
}

/// How often a player has started over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Resets(pub u32);

/// How the difference in resets scales one player's damage to another.
pub struct ResetGap {
    counts: Vec<LevelId>,
    gain_per_reset: Fraction,
    loss_per_reset: Fraction,
    widest: u32,
}

impl ResetGap {
    pub fn read(settings: GapSettings, setup: &mut Setup<'_>) -> Self {
        let mut counts = Vec::new();
        for name in &settings.counts {
            let level = setup.rules.levels.refer(name);
            if counts.contains(&level) {
                setup.reader.refuse(&name.origin, format!("`{}` is listed twice; keep one", name.0));
            }
            counts.push(level);
        }
        let (gain_per_reset, loss_per_reset) = (settings.gain_per_reset.get(), settings.loss_per_reset.get());
        Self { counts, gain_per_reset, loss_per_reset, widest: settings.widest }
    }

    pub fn resets(&self, reading: Reading<'_>) -> Resets {
        Resets(self.counts.iter().map(|level| reading.level(*level)).fold(0, u32::saturating_add))
    }

    pub fn factor(&self, attacker: Resets, victim: Resets) -> Factor {
        let steps = attacker.0.abs_diff(victim.0).min(self.widest);
        if attacker < victim {
            Factor::minus(self.loss_per_reset * steps)
        } else {
            Factor::plus(self.gain_per_reset * steps)
        }
    }

    pub fn between(&self, attacker: Reading<'_>, victim: Reading<'_>) -> Factor {
        self.factor(self.resets(attacker), self.resets(victim))
    }
}
