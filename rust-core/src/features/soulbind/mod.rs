//! Who may do what with a bound item.

use serde::Deserialize;

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{
    Binding, Channel, Fact, Feature, LevelId, Outcome, Player, Ruling, Scene, Setup, Tie, Turn, Use, Way,
};
use crate::model::{Effect, Holders, Question, Response};

pub const FILE: &str = "soulbind.yml";
const BYPASS: [&str; 2] = ["cumbre.soulbind.bypass", "elitemobs.soulbind.bypass"];

#[derive(Deserialize)]
struct Settings {
    enabled: bool,
}

struct Soulbind {
    prestige: LevelId,
}

type Refusal = (Ruling, fn() -> Text);

/// Comes after the guild, which declares `prestige`. It has no `disabled-worlds`, where a bond could be laundered.
pub fn install(setup: &mut Setup<'_>) {
    let Settings { enabled } = setup.reader.read(FILE);
    setup.install("soulbind", Switch::everywhere(enabled), |install| {
        install.essential();
        install.listen_to([Channel::Bonds, Channel::Presence, Channel::Milestones]);
        for node in BYPASS {
            install.permission(node, Holders::Nobody);
        }
        let bond = Parameter::choice("prestige|player", [("prestige", Binding::Prestige), ("player", Binding::Player)]);
        install.command(
            Usage::staff("bind", message!("soulbind.help")).with(Parameter::player()).with(bond.optional()),
            bind,
        );
        let prestige = install.rules.levels.find("prestige").expect("the guild is installed");
        install.rules.binding_level = enabled.then_some(prestige);
        Soulbind { prestige }
    });
}

fn bind(_: &mut Soulbind, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let binding = arguments.optional("prestige|player").unwrap_or(Binding::Prestige);
    let tie = turn.rules.tie(turn.player(), binding).filter(|_| turn.player().is_online);
    let tie = tie.ok_or_else(|| message!("soulbind.not-here", player = turn.player().shown_name()))?;
    turn.ask(Question::Bind { bond: turn.rules.draw_bond(turn.player(), tie) });
    Ok(())
}

fn refusal(user: &Player, intended: &Use, scene: &Scene<'_>) -> Option<Refusal> {
    let loss = if intended.way == Way::Wield { Ruling::Falls } else { Ruling::Denied };
    match intended.tie {
        _ if intended.way == Way::Dissolve => Some((Ruling::Denied, || message!("soulbind.no-ingredient"))),
        _ if BYPASS.iter().any(|node| user.has(node)) => None,
        _ if user.id != intended.owner => Some((loss, || message!("soulbind.not-yours"))),
        _ if intended.season < scene.server.seasons.current() => Some((loss, || message!("season.void"))),
        Tie::Player => None,
        // It may well be theirs, so an outage must not strip them.
        Tie::Prestige(_) if !user.is_ready() => Some((Ruling::Denied, || message!("storage.paused"))),
        tie if scene.rules.tie(user, Binding::Prestige) == Some(tie) => None,
        Tie::Prestige(_) => Some((loss, || message!("soulbind.other-prestige"))),
    }
}

impl Feature for Soulbind {
    type State = ();

    fn react(&mut self, _: &mut (), turn: &mut Turn<'_>, fact: &Fact) {
        if matches!(fact, Fact::Arrived) || matches!(fact, Fact::Levelled(level) if *level == self.prestige) {
            turn.effect(|player| Effect::CheckGear { player });
        }
    }

    fn judge_use(&mut self, _: &mut [()], scene: &mut Scene<'_>, intended: &Use) -> Ruling {
        let Some(seat) = intended.by else { return Ruling::Denied };
        refusal(&scene.server.players[seat], intended, scene).map_or(Ruling::Allowed, |(ruling, reason)| {
            scene.explain(seat, reason);
            ruling
        })
    }

    fn answered(&mut self, _: &mut (), turn: &mut Turn<'_>, _: &Question, response: Response) {
        let player = turn.player().shown_name();
        turn.reply(match response {
            Response::Yes => message!("soulbind.bound", player = player),
            _ => message!("soulbind.empty-hand", player = player),
        });
    }
}
