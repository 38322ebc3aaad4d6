//! Attributes: bought by levels, and always counting.

use serde::Deserialize;

use crate::kernel::commands::Usage;
use crate::kernel::config::{Entries, Key};
use crate::kernel::upgrades::{Kind, UpgradeSettings, Upgrades};
use crate::kernel::{Setup, Sound};

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    attributes: Entries<Key, UpgradeSettings>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature("attributes", "attributes.yml", |install, settings: Settings| {
        install.doorway("enchanted_book", "attributes", message!("attributes.doorway"));
        let kind = Kind::new("attribute", "attributes", message!("attributes.title"));
        let usages = [
            Usage::player("attributes", message!("attributes.help")),
            Usage::player("attributes show", message!("attributes.help-show")),
            Usage::player("attributes buy", message!("attributes.help-buy")),
        ];
        Upgrades::read(kind, usages, settings.attributes, settings.sound, install)
    });
}
