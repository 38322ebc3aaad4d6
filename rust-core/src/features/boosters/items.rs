use serde::Deserialize;

use super::{Boost, Boosters};
use crate::kernel::config::{At, Key, Name};
use crate::kernel::text::Written;
use crate::kernel::{Binding, Installer, ItemKind, Nature};
use crate::model::{Fraction, Span};

#[derive(Deserialize)]
pub struct ItemSettings {
    name: Option<At<Written>>,
    icon: Option<At<Name>>,
    stat: At<Name>,
    value: At<Fraction>,
    duration: Span,
    #[serde(default)]
    global: bool,
}

pub fn declare(key: &Key, settings: ItemSettings, install: &mut Installer<'_, '_, Boosters>) -> Boost {
    let ItemSettings { stat, value, duration: time, global, .. } = settings;
    if value.0 <= 0.0 {
        install.reader.refuse(&value.origin, "a booster's value must be above 0");
    }
    install.rules.stats.registry.refer(&stat);
    let boost = Boost { stat: stat.0.clone(), value: *value };
    let Some(gain) = boost.gain(&install.rules) else { return boost };
    let item = ItemKind {
        material: settings.icon.map_or("experience_bottle".into(), |icon| install.item(&icon)),
        name: install.name(settings.name, key),
        lore: if global {
            message!("boosters.global-lore", gain = gain, time = time)
        } else {
            message!("boosters.lore", gain = gain, time = time)
        },
        gains: Default::default(),
        weakest: None,
        binding: Binding::None,
        nature: Nature::Grant {
            command: "booster",
            arguments: format!("{} {} {}", stat.0, value.0, time.exact()),
            is_global: global,
        },
    };
    install.offer_item(format!("booster:{}", key.0), item);
    boost
}
