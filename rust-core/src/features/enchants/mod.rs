//! The pickaxe's enchants: bought by levels, and rolled for each block that it breaks.

mod enchant;

use smallvec::SmallVec;

use self::enchant::{Enchant, Settings};
use crate::kernel::commands::Usage;
use crate::kernel::text::Text;
use crate::kernel::upgrades::{Kind, Shop, Upgrades, list_wares};
use crate::kernel::{
    Blast, Channel, Contribution, CurrencyId, Fact, Feature, Hall, Likeness, Means, Reading, Rules, Setup, Site, Turn,
    Unsaved, Wares,
};
use crate::model::{Effect, Enchantment, Factor, Span, Timestamp};
use crate::stats::StatId;

/// A potion effect is renewed while the player mines, and so ends soon after they stop.
const POTION_SECONDS: u8 = 10;
const BETWEEN_POTIONS: Span = Span::seconds(4);
/// The currencies that have a stat of their own name, to which `currency:<id>` is added.
const FINDS: [&str; 2] = ["tokens", "gems"];

struct Enchants {
    upgrades: Upgrades,
    /// In the order of the upgrades.
    all: Vec<Enchant>,
    /// The stats that scale each currency that an enchant pays.
    scales: Vec<(CurrencyId, Vec<StatId>)>,
}

/// An enchant that can fire. The wait until it does is drawn once, which gives the same odds as a roll for each block.
struct Fuse {
    /// The logarithm of its chance not to fire.
    miss: f64,
    /// It fires at the last of this many blocks. 0 until it is drawn.
    blocks_left: u32,
    enchant: usize,
    level: u32,
}

impl Fuse {
    /// How often it fires in this many blocks.
    #[inline]
    fn burn(&mut self, mut blocks: u32, dice: &mut fastrand::Rng) -> u32 {
        let mut draw = || (((1.0 - dice.f64()).ln() / self.miss) as u32).saturating_add(1);
        let (mut left, mut times) = (if self.blocks_left == 0 { draw() } else { self.blocks_left }, 0);
        while left <= blocks {
            (blocks, left, times) = (blocks - left, draw(), times + 1);
        }
        self.blocks_left = left - blocks;
        times
    }
}

#[derive(Default)]
#[repr(C, align(64))]
struct Armed {
    potions_at: Timestamp,
    fuses: SmallVec<[Fuse; 8]>,
    /// In the order of `scales`. Empty until one is needed after the stats change.
    factors: Vec<Factor>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature("enchants", "enchants.yml", |install, settings: Settings| {
        install.dormant_without_all([Channel::Mined, Channel::Pickaxe, Channel::Sales]);
        install.publishes(Channel::Fired);
        install.listen_to([Channel::Mined, Channel::Resets, Channel::Pickaxe]);
        install.doorways(&[Hall::Pickaxe], "enchanting_table", "enchants", message!("enchants.doorway"));
        install.applies("enchant-chance");
        install.applies("pickaxe-fortune");
        let (entries, all, sound) = settings.read(install);
        let mut scales = Vec::new();
        for &(currency, _) in all.iter().flat_map(|enchant| &enchant.reward.currencies) {
            let key = install.rules.currencies.name(currency);
            let find = FINDS.contains(&key.as_str()).then(|| install.applies(&key));
            if scales.iter().all(|(scaled, _)| *scaled != currency) {
                scales.push((currency, install.applies_to(currency).into_iter().chain(find).collect()));
            }
        }
        let kind = Kind { parent: "pickaxe", ..Kind::new("enchant", "enchants", message!("enchants.title")) };
        let usages = [
            Usage::player("enchants", message!("enchants.help")),
            Usage::player("enchants show", message!("enchants.help-show")),
            Usage::player("enchants buy", message!("enchants.help-buy")),
        ];
        Enchants { upgrades: Upgrades::read(kind, usages, entries, sound, install), all, scales }
    });
}

impl Enchants {
    /// The player's enchants, by index and with their levels.
    fn owned<'a>(&'a self, reading: Reading<'a>) -> impl Iterator<Item = (usize, &'a Enchant, u32)> {
        let levels = self.upgrades.all.iter().map(move |upgrade| reading.level(upgrade.level));
        self.all
            .iter()
            .zip(levels)
            .enumerate()
            .filter(|(_, (_, level))| *level > 0)
            .map(|(index, (enchant, level))| (index, enchant, level))
    }

    fn factor(&self, currency: CurrencyId, factors: &mut Vec<Factor>, reading: Reading<'_>) -> Factor {
        if factors.is_empty() {
            factors.extend(self.scales.iter().map(|(_, stats)| reading.joint_multiplier(stats)));
        }
        factors[self.scales.iter().position(|(scaled, _)| *scaled == currency).expect("each is listed")]
    }

    fn fire(&self, fuse: &Fuse, times: u32, factors: &mut Vec<Factor>, site: Site, turn: &mut Turn<'_>) {
        let (enchant, upgrade, level) = (&self.all[fuse.enchant], &self.upgrades.all[fuse.enchant], fuse.level);
        let (growth, mut paid) = (enchant.reward_growth.grown(level - 1), Vec::new());
        for &(currency, amount) in &enchant.reward.currencies {
            let amount = amount.times(times.into()).scale(growth * self.factor(currency, factors, turn.read()));
            turn.take_in(currency, amount);
            paid.extend(enchant.message.as_ref().map(|_| turn.rules.currencies[currency].show(amount)));
        }
        if !turn.rules.listeners.on(Channel::Fired).is_empty() {
            turn.publish(Fact::Fired { enchant: upgrade.level, times });
        }
        for _ in 0..times {
            enchant.reward.hand_out(turn, &[]);
            paid.extend(enchant.loot.roll(turn));
            if enchant.is_addons {
                turn.effect(|player| Effect::EnchantFired {
                    player,
                    enchant: upgrade.key.clone(),
                    level,
                    world: site.world,
                    at: site.at,
                });
            }
            if let Some((stat, value, duration)) = enchant.booster {
                turn.publish(Fact::Boosted { stat, value, duration });
            }
            if let Some((pattern, radius)) = enchant.shape {
                turn.publish(Fact::Blasted(Blast { enchant: upgrade.level, from: site, pattern, radius }));
            }
        }
        if let Some(message) = &enchant.message {
            let reward = Text::listed(paid.into_iter().chain(enchant.reward.shown_items(times, turn.rules)));
            turn.say(message.with(vec![("reward", reward)]));
        }
        turn.cue(&enchant.sound);
    }

    #[cold]
    fn renew_potions(&self, armed: &mut Armed, turn: &mut Turn<'_>) {
        armed.potions_at = turn.now() + BETWEEN_POTIONS;
        let potions =
            self.owned(turn.read()).filter_map(|(_, enchant, level)| Some((enchant.potion.clone()?, byte(level))));
        for (effect, level) in potions.collect::<Vec<_>>() {
            turn.effect(|player| Effect::Potion { player, effect, level, seconds: POTION_SECONDS });
        }
    }
}

/// The game's levels stop at 255.
fn byte(level: u32) -> u8 {
    level.try_into().unwrap_or(u8::MAX)
}

impl Shop for Enchants {
    fn upgrades(&self) -> &Upgrades {
        &self.upgrades
    }

    fn is_offered(&self, index: usize, rules: &Rules) -> bool {
        !self.all[index].is_idle(rules)
    }

    fn describe(&self, index: usize, level: u32, reading: Reading<'_>) -> Option<Text> {
        let enchant = &self.all[index];
        enchant.describe(level, enchant.chance(level, |stat| reading.player.stat(stat)), reading.rules)
    }
}

impl Feature for Enchants {
    type State = Unsaved<Armed>;

    fn contribute(&self, _: &Self::State, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        self.upgrades.add_contributions(reading, to);
    }

    fn prepare(&self, Unsaved { held: armed }: &mut Self::State, reading: Reading<'_>) {
        let fuse = |(index, enchant, level): (usize, &Enchant, u32)| {
            let chance = enchant.chance(level, |stat| reading.player.stat(stat));
            let miss = (-chance.filter(|chance| chance.0 > 0.0 && !enchant.is_idle(reading.rules))?.0).ln_1p();
            let lit = armed.fuses.iter().find(|fuse| fuse.enchant == index && fuse.miss == miss);
            Some(Fuse { miss, blocks_left: lit.map_or(0, |fuse| fuse.blocks_left), enchant: index, level })
        };
        armed.fuses = self.owned(reading).filter_map(fuse).collect();
        armed.factors.clear();
    }

    fn adorn(&self, _: &Self::State, reading: Reading<'_>, likeness: &mut Likeness) {
        for (index, enchant, level) in self.owned(reading) {
            likeness.lines.push(message!("enchants.lore", name = self.upgrades.all[index].shown_name(), level = level));
            likeness
                .enchantments
                .extend(enchant.enchantment.clone().map(|name| Enchantment { name, level: byte(level) }));
        }
    }

    fn react(&mut self, Unsaved { held: armed }: &mut Self::State, turn: &mut Turn<'_>, fact: &Fact) {
        match *fact {
            Fact::Mined { ref blocks, means: Means::Pickaxe(site) } => {
                let blocks = blocks.count();
                for fuse in &mut armed.fuses {
                    if let times @ 1.. = fuse.burn(blocks, &mut turn.server.dice) {
                        self.fire(fuse, times, &mut armed.factors, site, turn);
                    }
                    if self.all[fuse.enchant].needs_its_block() {
                        turn.hear_within(fuse.blocks_left);
                    }
                }
                if armed.potions_at <= turn.now() {
                    self.renew_potions(armed, turn);
                }
            }
            // The next block may be the pickaxe's.
            Fact::Mined { means: Means::Hand(_), .. } if !armed.fuses.is_empty() => turn.hear_within(1),
            Fact::Reborn => self.upgrades.reset(turn),
            _ => {}
        }
    }

    fn list_wares(&self, state: &Self::State, reading: Reading<'_>, to: &mut Wares) {
        list_wares(self, state, reading, to);
    }
}
