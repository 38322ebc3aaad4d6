use std::panic::{AssertUnwindSafe, catch_unwind};

use super::guard::describe;
use crate::features::*;
use crate::kernel::config::{BUNDLED, Files, Layout, Origin, Problem};
use crate::kernel::{ADDON_STATS, Game, Habitat, Misfit, Setup};
use crate::storage::Settings;

const ON: &str = "\nenabled: true";

/// Every feature. Their order is that of `/cumbre`'s menu and help, and of their reactions to a fact.
const FEATURES: [fn(&mut Setup<'_>); 41] = [
    guild::install,
    bosses::install,
    quests::install,
    npcs::install,
    soulbind::install,
    attributes::install,
    mines::install,
    selling::install,
    pickaxe::install,
    enchants::install,
    crystals::install,
    skins::install,
    masteries::install,
    levels::install,
    lucky_blocks::install,
    autominers::install,
    robots::install,
    rebirth::install,
    skills::install,
    armors::install,
    abilities::install,
    pets::install,
    research::install,
    senators::install,
    arsenal::install,
    vip::install,
    happenings::install,
    alliances::install,
    combat::install,
    guide::install,
    boosters::install,
    balances::install,
    bank::install,
    leaderboards::install,
    overview::install,
    upkeep::install,
    staff::install,
    records::install,
    import::install,
    season::install,
    drill::install,
];

fn assemble(files: &Files, habitat: &Habitat, broken: bool) -> (Game, Vec<Problem>) {
    let mut setup = Setup::new(files, habitat);
    setup.rules.broken = broken;
    FEATURES.iter().for_each(|install| install(&mut setup));
    Settings::read_with(&mut setup.reader);
    setup.finish()
}

/// The JSON Schema of each config file.
pub fn schemas(habitat: &Habitat) -> Vec<(&'static str, serde_json::Value)> {
    assemble(&Files::new(), habitat, false).0.layouts.iter().filter_map(Layout::schema).collect()
}

/// Reads the owner's files over the bundled ones.
pub fn read_game(files: &Files, habitat: &Habitat) -> Result<Game, Vec<Problem>> {
    let problems = match read_as_written(files, habitat) {
        Ok(game) => return Ok(game),
        Err(problems) => problems,
    };
    // A new release's file may name a currency or a stat that the owner has removed, which must not stop their server.
    let absent = BUNDLED.iter().filter(|(name, text)| !files.contains_key(*name) && text.contains(ON));
    let misfit = |&(file, text): &(&'static str, &str)| {
        let problem = problems.iter().find(|problem| problem.origin.is_in(file))?;
        let warning = format!("The default {file} does not fit your config, so it is turned off: {problem}");
        Some(Misfit { file, text: text.replace(ON, "\nenabled: false"), warning })
    };
    let (misfits, mut files): (Vec<_>, _) = (absent.filter_map(misfit).collect(), files.clone());
    if misfits.is_empty() {
        return Err(problems);
    }
    files.extend(misfits.iter().map(|misfit| (misfit.file.into(), Ok(misfit.text.clone().into()))));
    read_as_written(&files, habitat).map(|game| Game { misfits, ..game })
}

fn read_as_written(files: &Files, habitat: &Habitat) -> Result<Game, Vec<Problem>> {
    let (game, problems) = catch_unwind(AssertUnwindSafe(|| assemble(files, habitat, false))).map_err(|payload| {
        let cause = format!("a bug stopped it from being read. Please report this: {}", describe(&*payload));
        vec![Problem { origin: Origin::file("The config"), cause }]
    })?;
    if problems.is_empty() { Ok(game) } else { Err(problems) }
}

/// What runs in place of a config that has errors: soulbind, and what it takes to reload.
pub fn broken_game(files: &Files, problems: &[Problem], habitat: &Habitat) -> Game {
    let is_kept = |name: &str| {
        [soulbind::FILE, ADDON_STATS].contains(&name) && !problems.iter().any(|problem| problem.origin.is_in(name))
    };
    let kept = files.iter().filter(|(name, _)| is_kept(name)).map(|(name, bytes)| (name.clone(), bytes.clone()));
    assemble(&kept.collect(), habitat, true).0
}
