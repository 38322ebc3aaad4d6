//! The arsenal: upgrades that rise by one with each module that is found and installed.

use serde::Deserialize;

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{
    Binding, Boon, BoonSettings, Bracket, Button, Contribution, Feature, Installer, ItemKind, Level, LevelId, Menu,
    Nature, Outcome, Reading, Setup, Sound, Source, Turn,
};
use crate::model::hot::Topics;
use crate::stats::StatId;

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    upgrades: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Limit { max_level: u32 });

struct Arsenal {
    /// Each with what one module gives.
    upgrades: Vec<(Boon, LevelId)>,
    power: StatId,
    sound: Sound,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Arsenal>("arsenal", "arsenal.yml", |install, settings| {
        install.doorway("smithing_table", "arsenal", message!("arsenal.doorway"));
        let upgrades: Vec<_> =
            settings.upgrades.into_iter().map(|(key, entry)| read_upgrade(&key, entry, install)).collect();
        install.command(Usage::player("arsenal", message!("arsenal.help")).with(Parameter::page()), Arsenal::open_menu);
        let module = Parameter::boon("module", upgrades.iter().map(|(boon, _)| boon));
        install.command(
            Usage::grant("install", message!("arsenal.help-install"), Parameter::player()).with(module),
            Arsenal::fit,
        );
        Arsenal { upgrades, power: install.applies("upgrade-power"), sound: settings.sound }
    });
}

fn read_upgrade(key: &Key, entry: Entry, install: &mut Installer<'_, '_, Arsenal>) -> (Boon, LevelId) {
    let (boon, Limit { max_level }) = entry.split();
    let boon =
        Boon::read(key, BoonSettings { layer: boon.layer.or(Some(Bracket::Arsenal)), ..boon }, "echo_shard", install);
    let level = install.rules.levels.declare(&format!("arsenal:{}", key.0), Level::up_to(max_level, boon.shown_name()));
    install.placeholder(format!("arsenal_{}", key.0), Topics::VIEW, move |_, _, reading| reading.level(level));
    let item = ItemKind {
        material: boon.icon.clone(),
        name: message!("arsenal.item", name = boon.shown_name()),
        lore: message!("arsenal.lore", highest = max_level),
        gains: boon.gains.clone(),
        binding: Binding::None,
        nature: Nature::Grant { command: "install", arguments: key.0.clone(), is_global: false },
        weakest: None,
    };
    install.offer_item(format!("module:{}", key.0), item);
    (boon, level)
}

impl Arsenal {
    /// The item is spent by now, so one that cannot go in is handed back.
    fn fit(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (boon, level) = &self.upgrades[arguments.required::<usize>("module")];
        let (name, reached) = (boon.shown_name(), turn.level(*level));
        let maxed =
            (reached == turn.rules.levels[*level].highest).then(|| message!("upgrades.maxed", name = name.clone()));
        let news =
            maxed.or(boon.allows(turn.read()).err()).inspect(|_| turn.give(&format!("module:{}", boon.key), 1, None));
        let news = news.unwrap_or_else(|| {
            turn.set_level(*level, reached + 1);
            turn.cue(&self.sound);
            let gains = Text::listed(boon.gains.shown((reached + 1).into(), turn.rules));
            message!("arsenal.installed", name = name, level = reached + 1, gains = gains)
        });
        turn.report(news.clone(), news);
        Ok(())
    }

    fn open_menu(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let reading = turn.read();
        let button = |(boon, level): &(Boon, LevelId)| {
            let (level, highest) = (reading.level(*level), reading.rules.levels[*level].highest);
            let [each, now] = [1, level].map(|times| Text::listed(boon.gains.shown(times.into(), reading.rules)));
            let card = message!(
                "upgrades.card",
                name = boon.shown_name(),
                level = level,
                highest = highest,
                each = each,
                now = now
            );
            let hint = boon.allows(reading).err().or((level < highest).then(|| message!("arsenal.how-to-raise")));
            Button::new(&boon.icon, Text::lines([card].into_iter().chain(hint))).glinting(level > 0)
        };
        let buttons = Boon::offered(&self.upgrades, |(boon, _)| boon, reading.rules).map(button);
        let power = Button::new("beacon", message!("arsenal.power", power = reading.player.multiplier(self.power)));
        let menu = Menu::paged(message!("arsenal.title"), "arsenal", arguments.page(), "menu", buttons);
        turn.open(menu.with_footer(4, power.leaves_for("stats upgrade-power")));
        Ok(())
    }
}

impl Feature for Arsenal {
    type State = ();

    fn contribute(&self, _: &(), reading: Reading<'_>, to: &mut Vec<Contribution>) {
        for (boon, level) in &self.upgrades {
            let level @ 1.. = reading.level(*level) else { continue };
            let source = Source::new(&boon.name, level);
            to.extend(
                boon.contributions(level.into(), reading).map(|it| Contribution { source: source.clone(), ..it }),
            );
        }
    }
}
