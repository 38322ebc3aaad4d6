//! Quests that are always under way: each pays when it is done, rests, and starts again.

mod quest;

use serde::{Deserialize, Serialize};

use self::quest::{Goal, Quest, QuestSettings, counts};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{Entries, Key};
use crate::kernel::text::Text;
use crate::kernel::{
    Blank, BlockId, Button, Channel, Fact, Feature, Hall, Keyed, Menu, Outcome, Outline, Reading, Setup, Sound, Turn,
};
use crate::model::Timestamp;
use crate::model::hot::Topics;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    count_farmed_mobs: bool,
    sound: Sound,
    quests: Entries<Key, QuestSettings>,
}

struct Quests {
    all: Vec<Quest>,
    /// For each block, the quests that it counts for. The last is for the blocks that no quest names.
    by_block: Vec<Vec<usize>>,
    count_farmed_mobs: bool,
    sound: Sound,
}

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    done: u32,
    rests_until: Timestamp,
    /// Whether the player meets its requirements.
    #[serde(skip)]
    is_open: bool,
}

impl Blank for Progress {
    fn is_blank(&self) -> bool {
        self.done == 0 && self.rests_until == Timestamp::default()
    }
}

type Journal = Keyed<Progress>;

/// Comes after the bosses, which quests name.
pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Quests>("quests", "quests.yml", |install, settings| {
        let all: Vec<_> = settings.quests.into_iter().map(|(key, quest)| Quest::read(key, quest, install)).collect();
        install.listen_to([Channel::Killed, Channel::Milestones]);
        if all.iter().any(|quest| matches!(quest.goal, Goal::Mine(_))) {
            install.listen(Channel::Mined);
        }
        install.command(Usage::player("quests", message!("quests.help")).with(Parameter::page()), Quests::open_menu);
        install.doorways(&[Hall::Main, Hall::Guild], "writable_book", "quests", message!("quests.doorway"));
        for (index, quest) in all.iter().enumerate() {
            install
                .placeholder(format!("quest_{}", quest.key), Topics::STATE, move |_, journal, _| journal[index].done);
        }
        let counting = |block| {
            let is_counted = |index: &usize| matches!(&all[*index].goal, Goal::Mine(blocks) if counts(blocks, &block));
            (0..all.len()).filter(is_counted).collect()
        };
        let by_block = (0..=install.rules.blocks.by_index().len()).map(BlockId::new).map(counting).collect();
        Quests { all, by_block, count_farmed_mobs: settings.count_farmed_mobs, sound: settings.sound }
    });
}

impl Quests {
    #[inline]
    fn advance(&self, index: usize, steps: u32, journal: &mut Journal, turn: &mut Turn<'_>) {
        let (quest, progress) = (&self.all[index], &mut journal[index]);
        if progress.is_open && progress.rests_until <= turn.now() {
            progress.done = progress.done.saturating_add(steps);
            turn.changed(Topics::STATE);
            if progress.done >= quest.count {
                (progress.done, progress.rests_until) = (0, turn.now() + quest.cooldown);
                self.pay(quest, turn);
            }
        }
    }

    #[cold]
    fn pay(&self, quest: &Quest, turn: &mut Turn<'_>) {
        quest.reward.give(turn, &[]);
        let reward = quest.reward.shown(1, turn.rules).map(|reward| message!("quests.reward", reward = reward));
        let done = message!("quests.done", name = quest.name.clone(), time = quest.cooldown);
        turn.say(Text::lines([done].into_iter().chain(reward)));
        turn.cue(&self.sound);
    }

    fn open_menu(&mut self, journal: &mut Journal, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let is_possible = |(quest, _): &(&Quest, _)| match &quest.goal {
            Goal::Kill(_) => true,
            Goal::Mine(None) => turn.rules.published.contains(&Channel::Mined),
            Goal::Mine(Some(blocks)) => blocks.iter().any(|block| turn.rules.is_mined(*block)),
            Goal::Beat(_) => turn.rules.published.contains(&Channel::Foes),
        };
        let button = |&(quest, progress): &(&Quest, &Progress)| {
            let state = match quest.requires.unmet(turn.player(), turn.rules) {
                Some(unmet) => unmet,
                None if progress.rests_until > turn.now() => {
                    message!("quests.resting", time = progress.rests_until.since(turn.now()))
                }
                None => message!(
                    "quests.progress",
                    done = Text::count(progress.done.min(quest.count)),
                    count = Text::count(quest.count)
                ),
            };
            let card = message!("quests.card", name = quest.name.clone(), description = quest.description.clone());
            let reward = quest.reward.shown(1, turn.rules).map(|reward| message!("quests.reward", reward = reward));
            Button::new(&quest.icon, Text::lines([card].into_iter().chain(reward).chain([state])))
                .glinting(progress.is_open && progress.rests_until <= turn.now())
        };
        let possible: Vec<_> = self.all.iter().zip(journal.iter()).filter(is_possible).collect();
        turn.open(Menu::paged(
            message!("quests.title"),
            "quests",
            arguments.page(),
            "menu",
            possible.iter().map(button),
        ));
        Ok(())
    }
}

impl Feature for Quests {
    type State = Journal;

    fn prepare(&self, journal: &mut Journal, reading: Reading<'_>) {
        journal.align(self.all.iter().map(|quest| &quest.key));
        for (quest, progress) in self.all.iter().zip(journal.iter_mut()) {
            progress.is_open = quest.requires.are_met(reading.player, reading.rules);
        }
    }

    fn react(&mut self, journal: &mut Journal, turn: &mut Turn<'_>, fact: &Fact) {
        let is_served = |goal: &Goal| match (goal, fact) {
            (Goal::Kill(mobs), Fact::Killed { mob, farmed }) => {
                counts(mobs, mob) && (!farmed || self.count_farmed_mobs)
            }
            (Goal::Beat(bosses), Fact::BossBeaten { boss }) => counts(bosses, boss),
            _ => false,
        };
        match fact {
            Fact::Mined { blocks, .. } => {
                for &(block, count) in &blocks.0 {
                    let counting = &self.by_block[block.index().min(self.by_block.len() - 1)];
                    counting.iter().for_each(|index| self.advance(*index, count, journal, turn));
                }
            }
            Fact::Prestiged => journal.iter_mut().for_each(|progress| progress.rests_until = Timestamp::default()),
            _ => {
                let served = (0..self.all.len()).filter(|index| is_served(&self.all[*index].goal));
                served.for_each(|index| self.advance(index, 1, journal, turn));
            }
        }
    }

    fn outline(&self, outline: &mut Outline) {
        outline.cooldowns.extend(self.all.iter().map(|quest| quest.cooldown));
    }
}
