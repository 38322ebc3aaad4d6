//! A quest as the owner describes it.

use serde::Deserialize;

use super::Quests;
use crate::kernel::config::{ANY, At, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{Binding, BlockId, Installer, Prize, PrizeSettings, RequirementSettings, Requirements};
use crate::model::Span;

#[derive(Deserialize)]
pub struct QuestSettings {
    name: Option<At<Written>>,
    description: Option<At<Written>>,
    icon: Option<At<Name>>,
    kill: Option<Vec<At<Name>>>,
    mine: Option<Vec<At<Name>>>,
    beat: Option<Vec<At<Name>>>,
    count: Option<At<u32>>,
    cooldown: Span,
    #[serde(default)]
    requires: RequirementSettings,
    reward: PrizeSettings,
}

/// What counts. `None` is anything of its kind.
pub enum Goal {
    Kill(Option<Vec<String>>),
    Mine(Option<Vec<BlockId>>),
    Beat(Option<Vec<String>>),
}

pub struct Quest {
    pub key: String,
    pub name: Text,
    pub description: Text,
    pub icon: String,
    pub goal: Goal,
    pub count: u32,
    pub cooldown: Span,
    pub requires: Requirements,
    pub reward: Prize,
}

pub fn counts<T: PartialEq>(targets: &Option<Vec<T>>, target: &T) -> bool {
    targets.as_ref().is_none_or(|targets| targets.contains(target))
}

fn targets<T>(names: &[At<Name>], read: impl FnMut(&At<Name>) -> T) -> Option<Vec<T>> {
    let targets = names.iter().filter(|name| name.0 != ANY).map(read).collect::<Vec<_>>();
    (targets.len() == names.len()).then_some(targets)
}

impl Quest {
    pub fn read(key: At<Key>, settings: QuestSettings, install: &mut Installer<'_, '_, Quests>) -> Self {
        let count = settings.count.as_ref().map_or(1, |count| **count);
        if let Some(written) = settings.count.filter(|_| count == 0) {
            install.reader.refuse(&written.origin, "it must be at least 1");
        }
        let listed = |names: &[At<Name>]| Text::listed(names.iter().map(|name| Text::game_name(&name.0)));
        let (goal, icon, description) = match (&settings.kill, &settings.mine, &settings.beat) {
            (Some(mobs), None, None) if !mobs.is_empty() => {
                let description = message!("quests.kill", count = count, targets = listed(mobs));
                (Goal::Kill(targets(mobs, |mob| install.mob(mob))), "iron_sword", description)
            }
            (None, Some(blocks), None) if !blocks.is_empty() => {
                let description = message!("quests.mine", count = count, targets = listed(blocks));
                (Goal::Mine(targets(blocks, |block| install.block(block))), "iron_pickaxe", description)
            }
            (None, None, Some(bosses)) if !bosses.is_empty() => {
                let description = message!("quests.beat", count = count, targets = listed(bosses));
                (Goal::Beat(targets(bosses, |boss| install.boss(boss))), "skeleton_skull", description)
            }
            _ => {
                install.reader.refuse(&key.origin, "write one of `kill`, `mine` and `beat`, with a list or `any`");
                (Goal::Kill(None), "", Text::lines([]))
            }
        };
        let written = |text| install.wording(text, &["count"]).with(vec![("count", Text::count(count))]);
        Self {
            description: settings.description.map_or(description, written),
            name: install.name(settings.name, &key),
            icon: settings.icon.map_or(icon.into(), |icon| install.item(&icon)),
            cooldown: settings.cooldown,
            requires: Requirements::read(settings.requires, install),
            reward: Prize::read(settings.reward, Some(Binding::Prestige), install),
            key: key.value.0,
            goal,
            count,
        }
    }
}
