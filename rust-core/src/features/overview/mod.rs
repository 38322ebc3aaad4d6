//! `/stats`, and the placeholders of each stat.

mod breakdown;

use self::breakdown::Breakdown;
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::Switch;
use crate::kernel::{Feature, Installer, Line, Outcome, Reading, Setup, Turn};
use crate::model::Decimal;
use crate::model::hot::Topics;
use crate::stats::{Calculation, Shape, StatId};

struct Overview;

impl Feature for Overview {
    type State = ();
}

/// Comes after every feature that declares a stat.
pub fn install(setup: &mut Setup<'_>) {
    setup.install("overview", Switch::ON, |install| {
        let usage = Usage::player("stats", message!("stats.help"))
            .or_another_player(&["cumbre.stats.others", "pulseprison.stats.others"])
            .with(Parameter::declared("stat", |rules| &rules.stats.registry).optional());
        install.command(usage, show);
        install.doorway("nether_star", "stats", message!("stats.doorway"));
        let stats: Vec<_> = install.rules.stats.registry.iter().map(|(key, stat)| (key.to_string(), stat)).collect();
        stats.into_iter().for_each(|(key, stat)| declare_placeholders(install, &key, stat));
        Overview
    });
}

fn declare_placeholders(install: &mut Installer<'_, '_, Overview>, key: &str, stat: StatId) {
    install.placeholder(format!("stat_{key}"), Topics::VIEW, move |_, _, reading| {
        reading.rules.stats.change(stat, calculate(reading)[stat.index()].total())
    });
    let kind = if install.rules.stats.shape(stat) == Shape::Multiplier { "multiplier" } else { "value" };
    install.placeholder(format!("{kind}_{key}"), Topics::VIEW, move |_, _, reading| {
        Decimal::<4>(reading.player.stat(stat))
    });
}

fn calculate(reading: Reading<'_>) -> Vec<Calculation> {
    reading.rules.stats.formula().calculate(&reading.player.contributions)
}

fn show(_: &mut Overview, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let (reading, player) = (turn.read(), turn.player());
    let calculations = calculate(reading);
    let breakdown = |stat: StatId| Breakdown { stat, calculation: calculations[stat.index()], reading };
    if let Some(stat) = arguments.optional("stat") {
        let text = breakdown(stat).in_full();
        turn.reply(text);
        return Ok(());
    }

    let stats = &reading.rules.stats;
    let mut has_source = vec![false; calculations.len()];
    player.contributions.iter().for_each(|contribution| has_source[contribution.stat.index()] = true);
    let is_listed =
        |(key, stat): &(&str, StatId)| has_source[stat.index()] || !key.contains(':') && stats.is_in_use(*stat);
    let mut listed: Vec<_> = stats.registry.iter().filter(is_listed).collect();
    listed.sort_by_key(|(_, stat)| stats.registry[*stat].family.unwrap_or(*stat).index());

    let (header, name) = (message!("stats.header", player = player.shown_name()), player.command_word());
    let lines = listed.into_iter().map(|(key, stat)| Line {
        text: breakdown(stat).summary(key),
        hover: Some(breakdown(stat).hover()),
        click: Some(["stats", &name, key].join(" ")),
    });
    let answer = turn.answer([header.into()].into_iter().chain(lines).chain([message!("stats.footer").into()]));
    turn.server.effects.extend(answer);
    Ok(())
}
