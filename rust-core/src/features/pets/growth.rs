//! Experience, levels and evolutions.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;

use super::dragon::Dragon;
use super::{Pets, Roost};
use crate::kernel::config::{ANY, At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::upgrades::CostCurve;
use crate::kernel::{Bracket, FlourishSettings, Gains, Installer, Turn};
use crate::model::hot::Topics;
use crate::model::{Amount, Factor, Flourish, Fraction, Look};

/// So that one kill never has more levels to roll.
const MOST_LEVELS: u32 = 10_000;
/// They break blocks, and fight by themselves whatever they are told.
const UNTAMABLE: [&str; 2] = ["ender_dragon", "wither"];

/// `30`, or `10 to 15` with both ends included.
#[derive(Clone, Copy, Default)]
pub struct Spread(u32, u32);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct GrowthSettings {
    max_level: At<u32>,
    curve: At<CostCurve>,
    points_per_level: Spread,
    fame_per_exp: At<Factor>,
    farmed_mobs_have_fame: bool,
    level_up: FlourishSettings,
    evolution: FlourishSettings,
    fame: Entries<Name, Amount>,
    boss_fame: Entries<Name, Amount>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct StageSettings {
    name: Option<At<Written>>,
    level: At<u32>,
    look: LookSettings,
    peaceful_look: Option<LookSettings>,
    #[serde(default)]
    bonus: Bonus,
    #[serde(default)]
    perks: Entries<Name, Fraction>,
}

#[derive(Deserialize)]
struct LookSettings {
    mob: At<Name>,
    scale: Option<At<Factor>>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Bonus {
    str: Spread,
    dex: Spread,
    int: Spread,
    ar: Spread,
}

pub struct Stage {
    key: String,
    name: Text,
    /// What `/stats` calls its perks.
    pub source: Arc<Text>,
    pub level: u32,
    pub look: Look,
    pub peaceful_look: Look,
    bonus: Bonus,
    pub perks: Gains,
}

pub struct Growth {
    pub highest: u32,
    /// Its first step is from level 1 to 2.
    curve: CostCurve,
    points: Spread,
    exp_per_fame: Factor,
    farmed_mobs_have_fame: bool,
    fame: HashMap<String, Amount>,
    boss_fame: HashMap<String, Amount>,
    /// By level. The first is at level 1.
    pub stages: Vec<Stage>,
    level_up: Flourish,
    evolution: Flourish,
}

impl FromStr for Spread {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (least, most) = text.split_once(" to ").or(text.split_once('-')).unwrap_or((text, text));
        match [least, most].map(|end| end.trim().parse().ok().and_then(Amount::to_whole)) {
            [Some(least), Some(most)] if least <= most => Ok(Self(least, most)),
            _ => Err(format!("`{text}` is neither a whole number nor a range like 10 to 15")),
        }
    }
}

deserialize_from_text!(Spread);

impl Spread {
    pub fn roll(self, dice: &mut fastrand::Rng) -> u32 {
        dice.u32(self.0..=self.1)
    }

    pub fn shown(self) -> Text {
        if self.0 == self.1 { self.0.into() } else { message!("pets.range", least = self.0, most = self.1) }
    }
}

impl LookSettings {
    fn read(self, install: &mut Installer<'_, '_, Pets>) -> Look {
        if UNTAMABLE.contains(&self.mob.0.as_str()) {
            install
                .reader
                .refuse(&self.mob.origin, "that mob breaks blocks, so it cannot be a look; try a large phantom");
        }
        if let Some(scale) = &self.scale {
            install.reader.limit(&scale.origin, scale.get(), 0.0625..=16.0);
        }
        Look { mob: install.mob(&self.mob), scale: self.scale.map_or(1.0, |scale| scale.get()).into() }
    }
}

impl Stage {
    fn read(key: &Key, settings: StageSettings, install: &mut Installer<'_, '_, Pets>) -> Self {
        let (look, name) = (settings.look.read(install), install.name(settings.name, key));
        Self {
            key: key.0.clone(),
            source: Arc::new(message!("pets.source", stage = name.clone())),
            name,
            level: *settings.level,
            peaceful_look: settings.peaceful_look.map_or(look.clone(), |look| look.read(install)),
            look,
            bonus: settings.bonus,
            perks: Gains::read(settings.perks, Bracket::Own, install),
        }
    }

    pub fn shown_name(&self) -> Text {
        self.name.clone()
    }

    /// Says what was rolled.
    pub fn grant(&self, dragon: &mut Dragon, dice: &mut fastrand::Rng) -> Text {
        dragon.evolutions.push(self.key.clone());
        let (Bonus { str, dex, int, ar }, gained) = (self.bonus, &mut dragon.gained);
        let parts = [
            (str, &mut gained.str, message!("pets.str")),
            (dex, &mut gained.dex, message!("pets.dex")),
            (int, &mut gained.int, message!("pets.int")),
            (ar, &mut dragon.ar, message!("pets.ar")),
        ];
        Text::listed(parts.into_iter().filter_map(|(spread, value, name)| {
            let rolled @ 1.. = spread.roll(dice) else { return None };
            *value = value.saturating_add(rolled);
            Some(message!("pets.gain", value = rolled, name = name))
        }))
    }
}

impl Growth {
    pub fn read(
        settings: GrowthSettings,
        stages: At<Entries<Key, StageSettings>>,
        install: &mut Installer<'_, '_, Pets>,
    ) -> Self {
        let GrowthSettings { max_level, curve, fame_per_exp, .. } = settings;
        install.reader.limit(&max_level.origin, *max_level, 1..=MOST_LEVELS);
        CostCurve::check_length(&curve, max_level.saturating_sub(1), &mut install.reader);
        if fame_per_exp.get() == 0.0 {
            install.reader.refuse(&fame_per_exp.origin, "it must be above 0");
        }
        let mut read: Vec<_> = stages.value.into_iter().map(|(key, stage)| Stage::read(&key, stage, install)).collect();
        read.sort_by_key(|stage| stage.level);
        if read.first().is_none_or(|first| first.level != 1)
            || read.windows(2).any(|pair| pair[0].level == pair[1].level)
        {
            install.reader.refuse(&stages.origin, "the lowest stage must be at level 1, and no two at the same level");
        }
        let mob = |(name, fame): (At<Name>, _)| (if name.0 == ANY { ANY.into() } else { install.mob(&name) }, fame);
        let fame = settings.fame.into_iter().map(mob).collect();
        let boss = |(name, fame): (At<Name>, _)| (if name.0 == ANY { ANY.into() } else { install.boss(&name) }, fame);
        Self {
            boss_fame: settings.boss_fame.into_iter().map(boss).collect(),
            highest: *max_level,
            curve: curve.value,
            points: settings.points_per_level,
            exp_per_fame: Factor::new(fame_per_exp.get().max(f64::MIN_POSITIVE).recip()),
            farmed_mobs_have_fame: settings.farmed_mobs_have_fame,
            level_up: settings.level_up.read(install),
            evolution: settings.evolution.read(install),
            stages: read,
            fame,
        }
    }

    /// A level above the highest counts as the highest, and is whole again if the owner raises the limit back.
    pub fn level(&self, dragon: &Dragon) -> u32 {
        dragon.level.clamp(1, self.highest)
    }

    pub fn stage(&self, dragon: &Dragon) -> &Stage {
        &self.stages[self.stages.partition_point(|stage| stage.level <= self.level(dragon)) - 1]
    }

    /// What its next level takes in all. `None` at the highest.
    pub fn needed(&self, dragon: &Dragon) -> Option<Amount> {
        let level = Some(self.level(dragon)).filter(|level| *level < self.highest)?;
        self.curve.price(level - 1, level)
    }

    fn exp_of(&self, table: &HashMap<String, Amount>, key: &str) -> Amount {
        table.get(key).or(table.get(ANY)).map_or(Amount::ZERO, |fame| fame.scale(self.exp_per_fame))
    }

    pub fn exp_for_mob(&self, mob: &str, is_farmed: bool) -> Amount {
        if is_farmed && !self.farmed_mobs_have_fame { Amount::ZERO } else { self.exp_of(&self.fame, mob) }
    }

    pub fn exp_for_boss(&self, boss: &str) -> Amount {
        self.exp_of(&self.boss_fame, boss)
    }
}

impl Pets {
    pub(super) fn gain_exp(&self, exp: Amount, roost: &mut Roost, turn: &mut Turn<'_>) {
        let (growth, Some(dragon)) = (&self.growth, roost.current_mut()) else { return };
        if exp == Amount::ZERO || growth.needed(dragon).is_none() {
            return;
        }
        let (level, held) = (growth.level(dragon), dragon.exp.plus(exp));
        let reached = growth.curve.reach(level - 1, growth.highest - 1, held) + 1;
        let left = growth.curve.price(level - 1, reached - 1).and_then(|spent| held.minus(spent));
        dragon.exp = left.filter(|_| reached < growth.highest).unwrap_or_default();
        if reached > level {
            self.grow_to(reached, roost, turn);
        }
        turn.changed(Topics::STATE);
    }

    /// Each level's points and each stage's bonus are rolled once, however often staff move the level.
    pub(super) fn grow_to(&self, level: u32, roost: &mut Roost, turn: &mut Turn<'_>) {
        let (growth, Some(dragon)) = (&self.growth, roost.current_mut()) else { return };
        let name = self.name_of(dragon);
        let points =
            (dragon.peak..level).fold(0u32, |sum, _| sum.saturating_add(growth.points.roll(&mut turn.server.dice)));
        (dragon.level, dragon.peak, dragon.points) =
            (level, level.max(dragon.peak), dragon.points.saturating_add(points));
        let mut news = Vec::from_iter(
            (points > 0).then(|| message!("pets.level-up", name = name, level = level, points = points)),
        );
        let mut show = &growth.level_up;
        for stage in growth.stages.iter().filter(|stage| stage.level <= level) {
            if !dragon.evolutions.contains(&stage.key) {
                let bonus = stage.grant(dragon, &mut turn.server.dice);
                news.push(message!("pets.evolved", stage = stage.shown_name(), bonus = bonus));
                show = &growth.evolution;
            }
        }
        let is_news = !news.is_empty();
        turn.say(Text::lines(news));
        self.settle(roost, turn);
        if is_news {
            turn.flourish(show);
        }
    }
}
