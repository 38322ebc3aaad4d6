use super::text::Text;
use super::{AnyColumn, CurrencyId, Placeholder, Reading, Render, Rules, Scene, Season, Server};
use crate::model::{Amount, Effect, Id, Inquiry, Leader, PAGE_OF_ROWS};

/// The database has to step over every row before a page.
const LAST_PAGE: u32 = 100;

type Score = dyn Fn(&dyn AnyColumn, Reading<'_>) -> Amount + Send + Sync;

pub type BoardId = Id<Board>;

/// A leaderboard.
pub struct Board {
    pub feature: usize,
    pub name: Text,
    /// What its scores are amounts of, if they are money.
    pub currency: Option<CurrencyId>,
    pub score: Box<Score>,
}

impl Rules {
    /// With the placeholders of its first page.
    pub(super) fn declare_board(&mut self, key: String, board: Board) {
        let key = if self.boards.find(&key).is_some() { format!("currency:{key}") } else { key };
        self.declare_leaders(&key, board.feature);
        self.boards.declare(&key, board);
    }

    /// The placeholders of what [`Server::leaders`] has under `key`.
    pub(super) fn declare_leaders(&mut self, key: &str, feature: usize) {
        type Part = (&'static str, fn(Option<&Leader>) -> String);
        let parts: [Part; 3] = [
            ("name", |leader| leader.map(|leader| leader.name.clone()).unwrap_or_default()),
            ("value", |leader| leader.map_or(Amount::ZERO, |leader| leader.score).to_string()),
            ("short", |leader| leader.map_or(Amount::ZERO, |leader| leader.score).short()),
        ];
        for (place, (part, show)) in (0..PAGE_OF_ROWS as usize).flat_map(|place| parts.map(|part| (place, part))) {
            let (name, key) = (format!("top_{key}_{}_{part}", place + 1), key.to_string());
            let render = move |server: &Server| show(server.leaders.get(&key).and_then(|leaders| leaders.get(place)));
            let render = Render::Shared(Box::new(render));
            self.placeholders
                .declare(&name, Placeholder { feature, topics: Default::default(), styled: false, render });
        }
    }
}

impl Scene<'_> {
    /// One page of it, with its heading.
    pub fn leaderboard(&mut self, id: BoardId, season: Season, page: u32) -> Result<Text, Text> {
        let (rules, page) = (self.rules, page.min(LAST_PAGE));
        let (board, stored_as) =
            (&rules.boards[id], self.server.seasons.board_in(season, &rules.boards.name(id)).into());
        let leaders = self.inquire(Inquiry::Leaders(stored_as, page))?.leaders;

        let mut lines = vec![message!("top.header", board = board.name.clone(), page = page)];
        lines.extend(((page - 1) * PAGE_OF_ROWS + 1..).zip(&leaders).map(|(place, leader)| {
            let score =
                board.currency.map_or(leader.score.into(), |currency| rules.currencies[currency].show(leader.score));
            message!("top.line", place = place, player = Text::literal(&leader.name), score = score)
        }));
        lines.extend(leaders.is_empty().then(|| message!("top.empty")));
        Ok(Text::lines(lines))
    }
}

impl Server {
    pub fn set_leaders(&mut self, board: String, leaders: Vec<Leader>) {
        if self.leaders.get(&board) != Some(&leaders) {
            self.leaders.insert(board, leaders);
            self.effects.extend((self.effects.last() != Some(&Effect::SharedStale)).then_some(Effect::SharedStale));
        }
    }
}
