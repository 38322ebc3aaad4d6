//! The config as it is played, and what the players make of it.

use std::sync::Arc;
use std::time::Duration;

use super::{Failure, Options};
use crate::engine::read_game;
use crate::kernel::config::{Files, Problem};
use crate::kernel::text::Text;
use crate::kernel::{BUNDLED_VOCABULARY, CurrencyId, ECONOMY_FILE, Habitat, Outline, OwnFile, Rules, Seam, SeamId};
use crate::model::{Amount, Fraction, Span};
use crate::runtime::read_files;

/// What players meet on an ordinary night, as often as they meet it.
const NIGHT: [&str; 5] = ["zombie", "skeleton", "zombie", "spider", "creeper"];
/// The example in `mines.yml`.
const STAND_IN: [(&str, u32); 3] = [("stone", 60), ("coal_ore", 25), ("iron_ore", 15)];

pub struct Scenario {
    pub options: Options,
    pub files: Files,
    pub rules: Arc<Rules>,
    pub outline: Outline,
    /// What `cumbre check` warns of.
    pub remarks: Vec<String>,
    /// The blocks of the mine that stands in, if the config has none.
    pub stand_in: Option<Vec<(String, u32)>>,
    /// The best first.
    pub mines: Vec<SeamId>,
    /// They are hunted in turn.
    pub prey: Vec<String>,
    /// Of the time. The rest is hunting.
    pub mining: Fraction,
}

/// Each engine gets its own, and the same files give the same ids in each.
pub fn habitat() -> Habitat {
    Habitat { vocabulary: BUNDLED_VOCABULARY.clone(), ignores_schedules: true, ..Habitat::default() }
}

impl Scenario {
    pub fn read(options: &Options) -> Result<Self, Failure> {
        let refuse = |problems: Vec<Problem>| Failure::Config(problems.iter().map(Problem::to_string).collect());
        let mut files = options.config.as_deref().map(read_files).unwrap_or_default();
        let mut game = read_game(&files, &habitat()).map_err(refuse)?;
        let remarks = game.take_warnings();

        // There is no other plugin here to keep the money.
        files.remove(ECONOMY_FILE);
        let (chosen, mut stand_in) = (options.mining.map(|share| share.get()), None);
        if game.rules.seams.names().next().is_none() && chosen != Some(Fraction(0.0)) {
            let blocks = stand_in_blocks(&game.rules);
            add_mine(&mut files, &blocks);
            game = read_game(&files, &habitat()).map_err(refuse)?;
            stand_in = game.rules.seams.names().next().map(|_| blocks);
        }

        let (outline, rules) = (game.outline(), game.rules);
        let (mines, prey) = (rank_mines(&rules, &outline), choose_prey(&outline));
        let is_prison = outline.ranks.as_ref().zip(outline.prices.as_ref()).is_some_and(|(a, b)| a.0 == b.0);
        let mining = match (mines.is_empty(), prey.is_empty()) {
            (true, true) => return Err(Failure::Other("nothing to forecast: no mine is on, and no kill pays".into())),
            (true, false) => Fraction(0.0),
            (false, true) => Fraction(1.0),
            (false, false) => chosen.unwrap_or(Fraction(if is_prison { 1.0 } else { 0.5 })),
        };
        Ok(Self { options: options.clone(), files, rules, outline, remarks, stand_in, mines, prey, mining })
    }

    /// A quest pays at most once in a stretch of play, so a stretch is short beside its cooldown.
    pub fn longest_stretch(&self) -> Duration {
        if self.options.every_block {
            return Duration::from_secs(10);
        }
        let minutes = self.outline.cooldowns.iter().min().map(|least| least.in_units_of(Span::seconds(60)) / 2.0);
        Duration::from_mins(minutes.unwrap_or(60.0).clamp(2.0, 60.0) as u64)
    }

    /// An owner's text, on one line and without its colours.
    pub fn plain(&self, text: &Text) -> String {
        self.rules.plain(text).replace(char::is_control, " ")
    }

    pub fn currency_name(&self, currency: CurrencyId) -> String {
        self.plain(&(&self.rules.currencies[currency].name).into())
    }
}

/// The example's, unless the owner sells other blocks: then the first of those.
fn stand_in_blocks(rules: &Rules) -> Vec<(String, u32)> {
    let priced: Vec<_> = rules.priced.iter().map(|block| rules.blocks.name(*block)).collect();
    if priced.is_empty() || STAND_IN.iter().all(|(block, _)| priced.iter().any(|priced| priced == block)) {
        return STAND_IN.map(|(block, share)| (block.into(), share)).into();
    }
    priced.into_iter().zip(STAND_IN.map(|(_, share)| share)).collect()
}

fn add_mine(files: &mut Files, blocks: &[(String, u32)]) {
    let blocks: serde_json::Map<_, _> = blocks.iter().map(|(block, share)| (block.clone(), (*share).into())).collect();
    let mine = serde_json::json!({"world": "forecast", "from": [0, 40, 0], "to": [15, 55, 15], "blocks": blocks});
    let made = serde_json::json!({"mines": {"stand-in": mine}});
    files.insert(OwnFile::MINES.name.into(), Ok(made.to_string().into()));
    // They may name the mines that the owner has yet to make.
    files.insert("anomalies.yml".into(), Ok("enabled: false".into()));
}

/// By the average price of a block. Of two that are equal, the later is the better.
fn rank_mines(rules: &Rules, outline: &Outline) -> Vec<SeamId> {
    let prices = outline.prices.iter().flat_map(|(_, prices)| prices);
    let price = |block| prices.clone().find(|(own, _)| *own == block).map_or(0.0, |(_, price)| price.to_real());
    let worth = |seam: &Seam| {
        let add = |(sum, before), &(block, running)| (sum + price(block) * (running - before), running);
        seam.mix.iter().fold((0.0, 0.0), add).0
    };
    let seams = &rules.seams;
    let mut mines: Vec<_> = seams.iter().map(|(_, id)| id).filter(|id| !seams[*id].mix.is_empty()).collect();
    mines.sort_by(|a, b| worth(&seams[*a]).total_cmp(&worth(&seams[*b])));
    mines.reverse();
    mines
}

/// The night's mobs that pay. If none does, the cheaper half of those that do, since the dear ones are rare.
fn choose_prey(outline: &Outline) -> Vec<String> {
    let mut paying: Vec<_> = outline.bounties.iter().filter(|(_, reward)| *reward > Amount::ZERO).collect();
    let common: Vec<_> = NIGHT.into_iter().filter(|mob| paying.iter().any(|(own, _)| own == mob)).collect();
    if !common.is_empty() {
        return common.into_iter().map(String::from).collect();
    }
    paying.sort_by_key(|(mob, reward)| (reward, mob));
    paying.iter().take(paying.len().div_ceil(2)).map(|(mob, _)| mob.clone()).collect()
}
