//! What an enchant does, as the owner describes it.

use serde::Deserialize;

use super::Enchants;
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Wording, Written};
use crate::kernel::upgrades::UpgradeSettings;
use crate::kernel::{ADDON_ENCHANTS, Installer, LotSettings, Lottery, Pattern, Prize, PrizeSettings, Rules, Sound};
use crate::model::{Decimal, Factor, Fraction, Portion, Span};
use crate::stats::{Shape, StatId};

const WIDEST_RADIUS: u32 = 64;

with_upgrade_keys!(Entry, Actions {
    chance: Option<ChanceCurve>,
    reward: Option<PrizeSettings>,
    reward_growth: Option<Factor>,
    #[serde(default)]
    loot: Vec<LotSettings>,
    booster: Option<BoosterSettings>,
    shape: Option<Pattern>,
    radius: Option<At<u32>>,
    enchantment: Option<At<Name>>,
    potion: Option<At<Name>>,
    message: Option<At<Written>>,
    #[serde(default)]
    sound: Sound,
});

#[derive(Deserialize)]
pub struct Settings {
    sound: Sound,
    enchants: Entries<Key, Entry>,
}

#[derive(Clone, Copy, Deserialize)]
struct ChanceCurve {
    first: Portion,
    plus: Option<Portion>,
}

#[derive(Deserialize)]
struct BoosterSettings {
    stat: At<Name>,
    value: At<Fraction>,
    duration: Span,
}

pub struct Enchant {
    /// With the stat that scales it.
    chance: Option<(ChanceCurve, StatId)>,
    pub reward: Prize,
    /// The share of its currencies that each level after the first adds.
    pub reward_growth: Factor,
    pub loot: Lottery,
    /// An addon hears of each firing.
    pub is_addons: bool,
    pub booster: Option<(StatId, Fraction, Span)>,
    pub shape: Option<(Pattern, u8)>,
    /// One of the game's, at the enchant's level.
    pub enchantment: Option<String>,
    pub potion: Option<String>,
    pub message: Option<Wording>,
    pub sound: Sound,
}

type Sold = (At<Key>, UpgradeSettings);

impl Settings {
    pub fn read(self, install: &mut Installer<'_, '_, Enchants>) -> (Vec<Sold>, Vec<Enchant>, Sound) {
        let mut addons: Entries<Key, Entry> = install.reader.read(ADDON_ENCHANTS);
        let addons_keys: Vec<_> = addons.0.iter().map(|(key, _)| key.value.clone()).collect();
        addons.0.retain(|(key, _)| self.enchants.0.iter().all(|(owners, _)| owners.value != key.value));
        let read = |(key, entry): (At<Key>, Entry)| {
            let (upgrade, actions) = entry.split();
            let enchant = Enchant::read(&key, &upgrade.name, actions, addons_keys.contains(&key), install);
            ((key, upgrade), enchant)
        };
        let (upgrades, enchants) = self.enchants.into_iter().chain(addons).map(read).unzip();
        (upgrades, enchants, self.sound)
    }
}

impl Enchant {
    fn read(
        key: &At<Key>,
        name: &Option<At<Written>>,
        actions: Actions,
        is_addons: bool,
        install: &mut Installer<'_, '_, Enchants>,
    ) -> Self {
        let fires = actions.reward.is_some()
            || actions.booster.is_some()
            || actions.shape.is_some()
            || !actions.loot.is_empty();
        if fires && actions.chance.is_none() {
            let cause = "a `reward`, `loot`, `booster` or `shape` needs a `chance`; for every block, write `chance: {first: 100%}`";
            install.reader.refuse(&key.origin, cause);
        }
        let has_radius = matches!(actions.shape, Some(Pattern::Ball | Pattern::Cube));
        if let Some(radius) =
            actions.radius.as_ref().filter(|radius| !has_radius || !(1..=WIDEST_RADIUS).contains(radius))
        {
            install.reader.refuse(&radius.origin, format!("only a ball or a cube has one, from 1 to {WIDEST_RADIUS}"));
        }
        let scaled = |curve| {
            let name = install.name(name.clone(), key);
            (curve, install.rules.stats.declare(&format!("enchant-chance:{}", key.0), Shape::Multiplier, name))
        };
        Self {
            chance: actions.chance.map(scaled),
            reward: actions.reward.map(|reward| Prize::read(reward, None, install)).unwrap_or_default(),
            loot: Lottery::read(actions.loot, None, install),
            is_addons,
            reward_growth: actions.reward_growth.unwrap_or(Factor::new(0.0)),
            booster: actions.booster.map(|BoosterSettings { stat, value, duration }| {
                if value.0 <= 0.0 {
                    install.reader.refuse(&value.origin, "a booster's value must be above 0");
                }
                (install.rules.stats.registry.refer(&stat), *value, duration)
            }),
            shape: actions.shape.map(|pattern| (pattern, actions.radius.map_or(1, |radius| *radius as u8))),
            enchantment: actions.enchantment.map(|name| install.enchantment(&name)),
            potion: actions.potion.map(|name| install.potion_effect(&name)),
            message: actions.message.map(|text| install.wording(text, &["reward"])),
            sound: actions.sound,
        }
    }

    /// The curve at `level` × `enchant-chance:<id>`, at most 1. `None` for an enchant that never fires.
    pub fn chance(&self, level: u32, stat: impl FnOnce(StatId) -> f64) -> Option<Fraction> {
        let (ChanceCurve { first, plus }, scale) = self.chance?;
        let curve = first.get().0 + plus.map_or(0.0, |plus| plus.get().0) * f64::from(level - 1);
        Some(Fraction((curve * stat(scale)).min(1.0)))
    }

    /// Whether it has to fire at the very block, and not with the rest of a haul.
    pub fn needs_its_block(&self) -> bool {
        self.shape.is_some() || self.is_addons || self.booster.is_some()
    }

    /// The owner's settings for an addon's enchant do nothing without the addon, nor does loot that is turned off.
    pub fn is_idle(&self, rules: &Rules) -> bool {
        let acts = self.is_addons
            || self.booster.is_some()
            || self.shape.is_some()
            || !self.reward.is_idle(rules)
            || !self.loot.is_idle(rules);
        self.chance.is_some() && !acts
    }

    /// Before the stats that scale its currencies.
    pub fn describe(&self, level: u32, chance: Option<Fraction>, rules: &Rules) -> Option<Text> {
        let growth = self.reward_growth.grown(level - 1);
        let amounts =
            self.reward.currencies.iter().map(|&(id, amount)| rules.currencies[id].show(amount.scale(growth)));
        let booster = self
            .booster
            .map(|(stat, value, time)| message!("boosters.lore", gain = rules.stats.gain(stat, value), time = time));
        let shape = self.shape.map(|(pattern, radius)| match pattern {
            Pattern::Ball | Pattern::Cube => message!("enchants.around", radius = u32::from(radius)),
            Pattern::Layer => message!("enchants.layer"),
            Pattern::Line => message!("enchants.line"),
            Pattern::Mine => message!("enchants.mine"),
        });
        let deeds = Text::listed(
            amounts.chain(self.reward.shown_items(1, rules)).chain(self.loot.shown(rules)).chain(booster).chain(shape),
        );
        let percent = |chance: Fraction| Text::figure(format!("{}%", Decimal::<4>(chance.0 * 100.0)));
        let fired = chance.map(|chance| match &deeds {
            Text::Joined(_, parts) if parts.is_empty() => message!("enchants.bare-chance", chance = percent(chance)),
            _ => message!("enchants.chance", chance = percent(chance), deeds = deeds),
        });
        let lasting = self.enchantment.iter().chain(&self.potion);
        let lasting = lasting.map(|name| message!("requirements.level", name = Text::game_name(name), level = level));
        let parts: Vec<_> = lasting.chain(fired).collect();
        (!parts.is_empty()).then(|| Text::listed(parts))
    }
}
