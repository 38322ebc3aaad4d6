//! One upgrade as the owner describes it.

use std::sync::Arc;

use super::{CostCurve, Kind, Purse};
use crate::kernel::config::{At, Entries, Key, Name, Origin, Reader};
use crate::kernel::text::{Text, Written};
use crate::kernel::{Contribution, CurrencyId, Feature, Gains, Installer, Level, LevelId, Requirements, Source};
use crate::model::hot::Topics;

/// The keys of an upgrade, and those that one kind of it adds.
macro_rules! with_upgrade_keys {
    ($($kind:tt)*) => {
        settings!(UpgradeSettings {
            name: Option<At<Written>>,
            icon: Option<At<Name>>,
            max_level: u32,
            currency: Option<At<Name>>,
            cost: At<$crate::kernel::upgrades::CostCurve>,
            #[serde(default)] per_level: Entries<Name, $crate::model::Fraction>,
            layer: Option<$crate::kernel::Bracket>,
            #[serde(default)] requires: $crate::kernel::RequirementSettings,
        } $($kind)*);
    };
}

with_upgrade_keys!();

pub struct Upgrade {
    pub key: String,
    origin: Origin,
    pub name: Arc<Text>,
    pub icon: String,
    pub level: LevelId,
    pub highest: u32,
    pub(super) purse: Purse,
    pub(super) cost: CostCurve,
    /// For each level.
    pub(super) gains: Gains,
    pub(super) requires: Requirements,
}

impl Upgrade {
    pub(super) fn read<F: Feature>(
        kind: &Kind,
        key: At<Key>,
        settings: UpgradeSettings,
        install: &mut Installer<'_, '_, F>,
    ) -> Self {
        let (name, highest) = (Arc::new(install.name(settings.name, &key)), settings.max_level);
        CostCurve::check_length(&settings.cost, highest, &mut install.reader);
        let level = Level { is_lent: kind.is_lent, ..Level::up_to(highest, Text::Shared(name.clone())) };
        let level = install.rules.levels.declare(&format!("{}:{}", kind.singular, key.0), level);
        install.placeholder(format!("{}_{}", kind.singular, key.0), Topics::VIEW, move |_, _, reading| {
            reading.level(level)
        });
        let purse = match (settings.currency, kind.points) {
            (Some(currency), _) => Purse::Currency(install.rules.currencies.refer(&currency)),
            (None, points) => {
                if points.is_none() {
                    install.reader.refuse(&key.origin, "`currency` is missing");
                }
                Purse::Points
            }
        };
        Self {
            gains: Gains::read(settings.per_level, settings.layer.unwrap_or(kind.bracket), install),
            icon: settings.icon.map_or("book".into(), |icon| install.item(&icon)),
            requires: Requirements::read(settings.requires, install),
            cost: settings.cost.value,
            key: key.value.0,
            origin: key.origin,
            purse,
            name,
            level,
            highest,
        }
    }

    /// `None` for one that costs points.
    pub fn currency(&self) -> Option<CurrencyId> {
        if let Purse::Currency(currency) = self.purse { Some(currency) } else { None }
    }

    pub fn contributions(&self, level: u32) -> impl Iterator<Item = Contribution> {
        self.gains.times(level.into(), Source::new(&self.name, level))
    }

    pub fn shown_name(&self) -> Text {
        Text::Shared(self.name.clone())
    }
}

/// Refuses upgrades that can never be bought, since what they require of each other is a circle or out of reach.
pub(super) fn refuse_dead_ends(all: &[Upgrade], reader: &mut Reader<'_>) {
    let sibling = |level: LevelId| all.iter().find(|upgrade| upgrade.level == level);
    for upgrade in all {
        for (other, least) in upgrade.requires.levels().filter_map(|(level, least)| Some((sibling(level)?, least))) {
            if least > other.highest {
                let cause =
                    format!("it requires level {least} of `{}`, whose `max-level` is {}", other.key, other.highest);
                reader.refuse(&upgrade.origin, cause);
            }
        }
    }
    let mut blocked: Vec<_> = all.iter().collect();
    let waits = |upgrade: &Upgrade, blocked: &[&Upgrade]| {
        upgrade.requires.levels().any(|(level, least)| least > 0 && blocked.iter().any(|other| other.level == level))
    };
    while let Some(free) = blocked.iter().position(|upgrade| !waits(upgrade, &blocked)) {
        blocked.remove(free);
    }
    if let Some(first) = blocked.first() {
        let keys: Vec<_> = blocked.iter().map(|upgrade| upgrade.key.as_str()).collect();
        let cause = format!("a cycle of requirements keeps these from ever being bought: {}", keys.join(", "));
        reader.refuse(&first.origin.key("requires"), cause);
    }
}
