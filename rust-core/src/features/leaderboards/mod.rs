//! `/top`.

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{BoardId, Feature, MONEY, Outcome, Scene, Setup};

struct Leaderboards;

impl Feature for Leaderboards {
    type State = ();
}

pub fn install(setup: &mut Setup<'_>) {
    setup.install("leaderboards", Switch::ON, |install| {
        let board = Parameter::declared("board", |rules| &rules.boards).optional();
        install.server_command(Usage::player("top", message!("top.help")).with(board).with(Parameter::page()), show);
        install.doorway("golden_helmet", "top", message!("top.doorway"));
        Leaderboards
    });
}

fn show(_: &mut Leaderboards, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let rules = scene.rules;
    let first = || rules.boards.iter().map(|(_, id)| id).next();
    let id: BoardId =
        arguments.optional("board").or(rules.boards.find(MONEY)).or_else(first).expect("rebirth has a board");
    let page = scene.leaderboard(id, scene.server.seasons.current(), arguments.page())?;
    let footer = message!("top.footer", boards = Text::listed(rules.boards.names().map(Text::literal)));
    scene.reply(Text::lines([page, footer]));
    Ok(())
}
