use super::Upkeep;
use crate::kernel::commands::Arguments;
use crate::kernel::text::Text;
use crate::kernel::{DOUBTS, News, Outcome, Scene};
use crate::model::{Decimal, Economy};

pub fn show(_: &mut Upkeep, scene: &mut Scene<'_>, _: &Arguments) -> Outcome {
    let (server, rules) = (&*scene.server, scene.rules);
    let version = Text::figure(env!("CARGO_PKG_VERSION"));
    let mut lines = vec![message!("upkeep.status", version = version, players = server.players.online().count())];
    lines.push(match &server.storage_fault {
        Some(fault) => message!("storage.failing", cause = Text::literal(fault)),
        None => message!("storage.working", place = Text::literal(&server.storage_place)),
    });
    if let Some(hooks) = &server.hooks {
        let plugins = Text::listed(hooks.plugins.iter().map(Text::literal));
        lines.extend((!hooks.plugins.is_empty()).then(|| message!("upkeep.hooks", plugins = plugins)));
        lines.extend(match (rules.economy, &hooks.economy) {
            (Economy::Own, _) => Some(message!("upkeep.own-economy")),
            (Economy::Outside, Some(name)) => Some(message!("upkeep.outside-economy", name = Text::literal(name))),
            (Economy::Outside, None) => Some(message!("upkeep.missing-economy")),
            (Economy::Undecided | Economy::Absent, _) => None,
        });
    }
    lines.extend(
        server.time_per_tick.map(|time| message!("upkeep.time", milliseconds = Decimal(time.as_secs_f64() * 1000.0))),
    );

    let paused: Vec<_> =
        server.players.online().filter(|player| !player.is_ready()).map(|player| player.shown_name()).collect();
    lines.extend((!paused.is_empty()).then(|| message!("upkeep.paused-players", players = Text::listed(paused))));
    lines.extend(server.leaders.get(DOUBTS).filter(|players| !players.is_empty()).map(|_| message!("upkeep.doubts")));
    lines.extend(if rules.broken { vec![message!("upkeep.broken-config")] } else { rules.hints.clone() });
    lines.extend(
        rules.commands.taken.read().iter().map(|label| message!("upkeep.label-taken", label = Text::literal(label))),
    );
    scene.reply(Text::lines(lines));
    scene.server.news.push_back(News::StatusAsked);
    Ok(())
}
