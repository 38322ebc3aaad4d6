//! The shape of every level that rises with experience.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::config::{ANY, At, Entries, Name};
use super::text::Text;
use super::upgrades::CostCurve;
use super::{Blank, BlockId, Fact, Feature, Installer, Level, LevelId, Prize, PrizeSettings, Reading, Sound, Turn};
use crate::model::hot::Topics;
use crate::model::{Amount, Factor};
use crate::stats::StatId;

/// For a track that hands out items or commands, each of which takes work.
const MOST_REWARDED_LEVELS: u32 = 10_000;

/// The keys of a track, and those that one kind of it adds.
macro_rules! with_track_keys {
    ($($kind:tt)*) => {
        settings!(TrackSettings {
            max_level: At<u32>,
            curve: At<$crate::kernel::upgrades::CostCurve>,
            #[serde(default)] experience: $crate::kernel::SourceSettings,
            #[serde(default)] rewards: $crate::kernel::MilestoneSettings,
        } $($kind)*);
    };
}

with_track_keys!();

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SourceSettings {
    blocks: Entries<Name, Amount>,
    mobs: Entries<Name, Amount>,
    boss: Amount,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MilestoneSettings {
    every: Entries<u32, PrizeSettings>,
    at: Entries<u32, PrizeSettings>,
}

struct Milestone {
    first: u32,
    /// It comes again at each multiple of `first`.
    repeats: bool,
    prize: Prize,
}

pub struct Track {
    pub level: LevelId,
    stat: Option<StatId>,
    /// An enchant, each firing of which is worth 1.
    enchant: Option<LevelId>,
    /// Of the steps up from level 1.
    curve: CostCurve,
    blocks: Vec<Amount>,
    mobs: HashMap<String, Amount>,
    any_block: Amount,
    any_mob: Amount,
    boss: Amount,
    milestones: Vec<Milestone>,
    sound: Sound,
}

/// How far a player is toward their next level.
#[derive(Default, Serialize, Deserialize)]
pub struct Experience {
    exp: Amount,
    /// `None` at the highest level.
    #[serde(skip)]
    rate: Option<Factor>,
    #[serde(skip)]
    needed: Amount,
}

impl Blank for Experience {
    fn is_blank(&self) -> bool {
        self.exp == Amount::ZERO
    }
}

impl Experience {
    pub fn percent(&self) -> u32 {
        self.exp.percent_of(self.needed)
    }

    pub fn shown(&self) -> Text {
        match self.rate {
            Some(_) => message!("tracks.progress", exp = self.exp, needed = self.needed),
            None => message!("tracks.highest"),
        }
    }
}

impl Milestone {
    /// The levels above `from`, up to `to`, at which it is due.
    fn between(&self, from: u32, to: u32) -> impl ExactSizeIterator<Item = u32> {
        let reached = |level: u32| if self.repeats { level / self.first } else { u32::from(level >= self.first) };
        (reached(from)..reached(to)).map(|before| (before + 1) * self.first)
    }
}

impl Track {
    /// `key` names its level.
    pub fn read<F: Feature>(
        key: &str,
        name: Text,
        settings: TrackSettings,
        stat: Option<StatId>,
        sound: Sound,
        install: &mut Installer<'_, '_, F>,
    ) -> Self {
        let TrackSettings { max_level, curve, experience, rewards } = settings;
        let marks = rewards
            .every
            .into_iter()
            .map(|entry| (true, entry))
            .chain(rewards.at.into_iter().map(|entry| (false, entry)));
        let read = |(repeats, (first, prize)): (bool, (At<u32>, _))| {
            if *first < 2 - u32::from(repeats) {
                install.reader.refuse(&first.origin, "nobody reaches this level, since players start at 1");
            }
            Milestone { first: first.max(1), repeats, prize: Prize::read(prize, None, install) }
        };
        let milestones: Vec<_> = marks.map(read).collect();
        let is_laborious = milestones.iter().any(|milestone| milestone.repeats && milestone.prize.leaves_the_engine());
        if *max_level == 0 || is_laborious && *max_level > MOST_REWARDED_LEVELS {
            let cause =
                format!("it must be at least 1, and at most {MOST_REWARDED_LEVELS} if `every` has items or commands");
            install.reader.refuse(&max_level.origin, cause);
        }
        CostCurve::check_length(&curve, max_level.saturating_sub(1), &mut install.reader);

        let any =
            |entries: &Entries<Name, Amount>| entries.0.iter().find(|(name, _)| name.0 == ANY).map(|(_, exp)| *exp);
        let named = |entries: Entries<Name, Amount>| entries.into_iter().filter(|(name, _)| name.0 != ANY);
        let (any_block, any_mob) =
            (any(&experience.blocks).unwrap_or_default(), any(&experience.mobs).unwrap_or_default());
        let mut blocks = Vec::new();
        for (block, exp) in named(experience.blocks) {
            let index = install.block(&block).index();
            blocks.resize(blocks.len().max(index + 1), any_block);
            blocks[index] = exp;
        }
        Self {
            level: install.rules.levels.declare(key, Level { first: 1, ..Level::up_to(*max_level, name) }),
            mobs: named(experience.mobs).map(|(mob, exp)| (install.mob(&mob), exp)).collect(),
            curve: curve.value,
            boss: experience.boss,
            stat,
            enchant: None,
            blocks,
            any_block,
            any_mob,
            milestones,
            sound,
        }
    }

    /// `<stem>_exp` and `<stem>_progress`, and the level as `level_name`.
    pub fn declare_placeholders<F: Feature>(
        &self,
        (level_name, stem): (&str, &str),
        experience: impl Fn(&F::State) -> &Experience + Copy + Send + Sync + 'static,
        install: &mut Installer<'_, '_, F>,
    ) {
        let level = self.level;
        install.placeholder(level_name, Topics::VIEW, move |_, _, reading| reading.level(level));
        install.placeholder(format!("{stem}_exp"), Topics::STATE, move |_, state, _| experience(state).exp);
        install.placeholder(format!("{stem}_progress"), Topics::STATE, move |_, state, _| experience(state).percent());
    }

    pub fn fed_by(self, enchant: LevelId) -> Self {
        Self { enchant: Some(enchant), ..self }
    }

    pub fn is_fed_by_blocks(&self) -> bool {
        self.any_block > Amount::ZERO || !self.blocks.is_empty()
    }

    pub fn is_fed_by_kills(&self) -> bool {
        self.any_mob > Amount::ZERO || !self.mobs.is_empty() || self.boss > Amount::ZERO
    }

    pub fn prepare(&self, experience: &mut Experience, reading: Reading<'_>) {
        let level = reading.level(self.level);
        let is_rising = level < reading.rules.highest(reading.player, self.level);
        let needed = is_rising.then(|| self.curve.price(level - 1, level)).flatten();
        (experience.rate, experience.needed) = (
            needed.map(|_| self.stat.map_or(Factor::ONE, |stat| reading.player.multiplier(stat))),
            needed.unwrap_or_default(),
        );
    }

    #[inline]
    fn worth_of(&self, block: BlockId) -> Amount {
        self.blocks.get(block.index()).copied().unwrap_or(self.any_block)
    }

    /// Adds what the fact is worth on this track. Mobs from spawners are worth nothing.
    #[inline]
    pub fn feed(&self, experience: &mut Experience, turn: &mut Turn<'_>, fact: &Fact) {
        let worth = match fact {
            Fact::Mined { blocks, .. } => blocks
                .0
                .iter()
                .fold(Amount::ZERO, |sum, &(block, count)| sum.plus(self.worth_of(block).times(count.into()))),
            Fact::Killed { mob, farmed: false } => self.mobs.get(mob).copied().unwrap_or(self.any_mob),
            Fact::BossBeaten { .. } => self.boss,
            Fact::Fired { enchant, times } if self.enchant == Some(*enchant) => Amount::whole((*times).into()),
            _ => return,
        };
        let Some(rate) = experience.rate.filter(|_| worth > Amount::ZERO) else { return };
        experience.exp = experience.exp.plus(worth.scale(rate));
        turn.changed(Topics::STATE);
        if experience.exp >= experience.needed {
            self.rise(experience, turn);
        }
    }

    #[cold]
    fn rise(&self, experience: &mut Experience, turn: &mut Turn<'_>) {
        let (from, highest) = (turn.level(self.level), turn.rules.highest(turn.player(), self.level));
        let to = self.curve.reach(from - 1, highest - 1, experience.exp) + 1;
        let left = self.curve.price(from - 1, to - 1).and_then(|price| experience.exp.minus(price));
        experience.exp = left.filter(|_| to < highest).unwrap_or_default();
        turn.set_level(self.level, to);

        let mut shown = Vec::new();
        for milestone @ Milestone { prize, .. } in &self.milestones {
            let times @ 1.. = milestone.between(from, to).len() as u32 else { continue };
            prize.currencies.iter().for_each(|&(currency, amount)| turn.earn(currency, amount.times(times.into())));
            if prize.leaves_the_engine() {
                milestone.between(from, to).for_each(|level| prize.hand_out(turn, &[("$level", level)]));
            }
            shown.extend(prize.shown(times, turn.rules));
        }
        let risen = message!("tracks.risen", name = turn.rules.levels[self.level].name.clone(), level = to);
        let reward = (!shown.is_empty()).then(|| message!("tracks.reward", reward = Text::listed(shown)));
        turn.say(Text::lines([risen].into_iter().chain(reward)));
        turn.cue(&self.sound);
    }

    /// The next reward that has something to show.
    pub fn next_reward(&self, reading: Reading<'_>) -> Option<Text> {
        let (level, highest) = (reading.level(self.level), reading.rules.highest(reading.player, self.level));
        let next = |milestone: &Milestone| {
            milestone.between(level, highest).next().zip(milestone.prize.shown(1, reading.rules))
        };
        let (level, reward) = self.milestones.iter().filter_map(next).min_by_key(|(level, _)| *level)?;
        Some(message!("tracks.next-reward", level = level, reward = reward))
    }
}
