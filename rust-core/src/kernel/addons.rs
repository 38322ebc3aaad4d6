//! What other plugins have added, and how features let them stop things.

use serde_json::{Map, Value, json};

use super::config::Files;
use super::{Outcome, Turn, Want};
use crate::model::{Extension, Intent, Vigil};

/// Addons' stats and enchants are read as two more files, so they pass the checks that the owner's do.
pub const ADDON_STATS: &str = "addons' stats";
pub const ADDON_ENCHANTS: &str = "addons' enchants";

/// Each with its addon.
#[derive(Clone, Default)]
pub struct Extensions(Vec<(String, Extension)>);

impl Extension {
    /// Its file, its key there, and its settings.
    fn entry(&self) -> (&'static str, String, Value) {
        match self {
            Self::Stat { key, name, base } => {
                let base = base.map(|base| base.get().to_string());
                (ADDON_STATS, key.to_lowercase(), json!({"name": name, "base": base}))
            }
            Self::Enchant {
                key,
                name,
                icon,
                max_level,
                currency,
                first_cost,
                cost_step,
                first_chance,
                chance_step,
            } => {
                let [first, plus] = [first_chance, chance_step].map(|chance| chance.get().to_string());
                let settings = json!({
                    "name": name, "icon": icon, "max-level": max_level, "currency": currency,
                    "cost": {"first": first_cost, "plus": cost_step}, "chance": {"first": first, "plus": plus},
                });
                (ADDON_ENCHANTS, key.to_lowercase(), settings)
            }
        }
    }
}

impl Extensions {
    /// An addon's second of one key takes the place of its first. Two addons can share a stat, but not an enchant.
    pub fn with(&self, addon: &str, extension: &Extension) -> Result<Self, String> {
        let (file, key, _) = extension.entry();
        let is_like =
            |other: &Extension| matches!(other.entry(), (own_file, own_key, _) if own_file == file && own_key == key);
        if let Some((owner, _)) =
            self.0.iter().find(|(owner, other)| owner != addon && file == ADDON_ENCHANTS && is_like(other))
        {
            return Err(format!("the enchant `{key}` belongs to {owner}"));
        }
        let kept = self.0.iter().filter(|(owner, other)| owner != addon || !is_like(other)).cloned();
        Ok(Self(kept.chain([(addon.into(), extension.clone())]).collect()))
    }

    /// `None` if it has none.
    pub fn without(&self, addon: &str) -> Option<Self> {
        let kept: Vec<_> = self.0.iter().filter(|(owner, _)| owner != addon).cloned().collect();
        (kept.len() < self.0.len()).then_some(Self(kept))
    }

    pub fn files(&self) -> Files {
        let file = |name: &str| {
            let entries = self.0.iter().map(|(_, extension)| extension.entry()).filter(|(file, ..)| *file == name);
            let entries: Map<_, _> = entries.map(|(_, key, settings)| (key, settings)).collect();
            (name.into(), Ok(Value::from(entries).to_string().into()))
        };
        [ADDON_STATS, ADDON_ENCHANTS].map(file).into()
    }
}

impl Vigil {
    fn covers(self, intent: &Intent) -> bool {
        match intent {
            Intent::RankUp { .. } => self.rank_up,
            Intent::Prestige { .. } => self.prestige,
            Intent::Rebirth { .. } => self.rebirth,
            Intent::Sale { .. } => self.sale,
            Intent::AreaBreak { .. } => self.area_break,
        }
    }
}

impl Turn<'_> {
    /// For a command, before it pays or changes anything: addons are asked, and the handler is then run again.
    pub fn require_consent(&mut self, intent: Intent) -> Outcome {
        // A withdrawal comes after the consent, so a command that is run again for one has had it.
        let (parley, is_watched) = (&self.server.parley, self.server.vigil.covers(&intent));
        if !is_watched || parley.is_answered || parley.consent.as_ref() == Some(&intent) {
            Ok(())
        } else {
            self.want(Want::Consent(intent))
        }
    }
}
