//! `/top`.

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{BoardId, Feature, MONEY, Outcome, Scene, Setup};
use crate::model::{Inquiry, PAGE_OF_ROWS};

/// The database has to step over every row before a page.
const LAST_PAGE: u32 = 100;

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
    let (rules, page) = (scene.rules, arguments.page().min(LAST_PAGE));
    let first = || rules.boards.iter().map(|(_, id)| id).next();
    let id: BoardId =
        arguments.optional("board").or(rules.boards.find(MONEY)).or_else(first).expect("rebirth has a board");
    let (board, leaders) = (&rules.boards[id], scene.inquire(Inquiry::Leaders(rules.boards.name(id), page))?.leaders);

    let mut lines = vec![message!("top.header", board = board.name.clone(), page = page)];
    lines.extend(((page - 1) * PAGE_OF_ROWS + 1..).zip(&leaders).map(|(place, leader)| {
        let score =
            board.currency.map_or(leader.score.into(), |currency| rules.currencies[currency].show(leader.score));
        message!("top.line", place = place, player = Text::literal(&leader.name), score = score)
    }));
    lines.extend(leaders.is_empty().then(|| message!("top.empty")));
    lines.push(message!("top.footer", boards = Text::listed(rules.boards.names().map(Text::literal))));
    scene.reply(Text::lines(lines));
    Ok(())
}
