//! VIP tiers go by permission, and only the highest counts.

use serde::Deserialize;

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{
    Boon, Channel, Contribution, Feature, LentLevels, Level, LevelId, Menu, Outcome, Reading, Setup, Turn,
};
use crate::model::Holders;
use crate::model::hot::Topics;

#[derive(Deserialize)]
struct Settings {
    tiers: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Access { permission: Option<Name> });

struct Vip {
    /// From the lowest up, each with its permission.
    tiers: Vec<(Boon, String)>,
    level: LevelId,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Vip>("vip", "vip.yml", |install, settings| {
        install.listen(Channel::Lending);
        install.doorway("diamond", "vip", message!("vip.doorway"));
        install.command(Usage::player("vip", message!("vip.help")).with(Parameter::page()), Vip::open_menu);
        install.placeholder("vip", Topics::VIEW, |vip, _, reading| {
            vip.tier(reading).map_or(String::new(), |tier| tier.key.clone())
        });
        install.styled_placeholder("vip_name", |vip, _, reading| {
            vip.tier(reading).map_or(Text::lines([]), Boon::shown_name)
        });
        let read = |(key, entry): (At<Key>, Entry)| {
            let (boon, Access { permission }) = entry.split();
            let permission = permission.map_or(format!("cumbre.vip.{}", key.0), |node| node.0);
            (Boon::read(&key, boon, "diamond", install), install.permission(&permission, Holders::Nobody))
        };
        let tiers: Vec<_> = settings.tiers.into_iter().map(read).collect();
        let level = Level { is_lent: true, ..Level::up_to(tiers.len() as u32, message!("vip.title")) };
        Vip { tiers, level: install.rules.levels.declare("vip", level) }
    });
}

impl Vip {
    fn tier(&self, reading: Reading<'_>) -> Option<&Boon> {
        Some(&self.tiers[reading.level(self.level).checked_sub(1)? as usize].0)
    }

    fn open_menu(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (reading, own) = (turn.read(), self.tier(turn.read()).map(|tier| &tier.key));
        let buttons = self.tiers.iter().map(|(tier, _)| {
            let state = if own == Some(&tier.key) { message!("vip.yours") } else { message!("vip.not-yours") };
            tier.button(1.0, Text::lines([]), state, reading).glinting(own == Some(&tier.key))
        });
        turn.open(Menu::paged(message!("vip.title"), "vip", arguments.page(), "menu", buttons));
        Ok(())
    }
}

impl Feature for Vip {
    type State = ();

    fn lend(&self, reading: Reading<'_>, to: &mut LentLevels) {
        let highest = self.tiers.iter().rposition(|(_, permission)| reading.player.has(permission));
        to.extend(highest.map(|index| (self.level, index as u32 + 1)));
    }

    fn contribute(&self, _: &(), reading: Reading<'_>, to: &mut Vec<Contribution>) {
        to.extend(self.tier(reading).into_iter().flat_map(|tier| tier.contributions(1.0, reading)));
    }
}
