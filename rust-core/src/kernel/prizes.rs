//! What a quest, a boss or a level pays: currencies, items and commands.

use super::config::{At, Entries, Name};
use super::text::Text;
use super::{Binding, ConsoleCommand, CurrencyId, MOST_ITEMS, Rules, Setup, Turn, is_cumbres};
use crate::model::{Amount, Factor};

/// The keys of a prize, and those that one kind of it adds.
macro_rules! with_prize_keys {
    ($($kind:tt)*) => {
        settings!(PrizeSettings {
            #[serde(default)] currencies: Entries<Name, Amount>,
            #[serde(default)] items: Entries<Name, u32>,
            #[serde(default)] commands: Vec<ConsoleCommand>,
            bind: Option<Binding>,
        } $($kind)*);
    };
}

with_prize_keys!();
with_prize_keys!(Weighted, Odds { weight: Option<Factor> });

#[derive(serde::Deserialize)]
#[serde(transparent)]
pub struct LotSettings(Weighted);

#[derive(Default)]
pub struct Prize {
    pub currencies: Vec<(CurrencyId, Amount)>,
    items: Vec<(String, u32)>,
    commands: Vec<ConsoleCommand>,
    binding: Option<Binding>,
}

impl Prize {
    /// `binding` is what its items get unless the file says otherwise. With `None`, each has its own.
    pub fn read(settings: PrizeSettings, binding: Option<Binding>, setup: &mut Setup<'_>) -> Self {
        let mut item = |(name, count): (At<Name>, u32)| {
            if !(1..=MOST_ITEMS).contains(&count) {
                setup.reader.refuse(&name.origin, format!("the count must be from 1 to {MOST_ITEMS}"));
            }
            (setup.any_item(&name), count)
        };
        Self {
            items: settings.items.into_iter().map(&mut item).collect(),
            currencies: setup.amounts(settings.currencies),
            commands: settings.commands,
            binding: settings.bind.or(binding),
        }
    }

    /// Whether it has nothing, or only items of features that are off.
    pub fn is_idle(&self, rules: &Rules) -> bool {
        let is_off = |(key, _): &(String, u32)| is_cumbres(key) && rules.items.find(key).is_none();
        self.currencies.is_empty() && self.commands.is_empty() && self.items.iter().all(is_off)
    }

    /// Whether giving it takes work for each time over.
    pub fn leaves_the_engine(&self) -> bool {
        !(self.items.is_empty() && self.commands.is_empty())
    }

    /// `None` if it has nothing to show, as with commands alone.
    pub fn shown(&self, times: u32, rules: &Rules) -> Option<Text> {
        let amounts = self.currencies.iter().map(|&(id, amount)| rules.currencies[id].show(amount.times(times.into())));
        let parts: Vec<_> = amounts.chain(self.shown_items(times, rules)).collect();
        (!parts.is_empty()).then(|| Text::listed(parts))
    }

    pub fn shown_items(&self, times: u32, rules: &Rules) -> impl Iterator<Item = Text> {
        self.items.iter().map(move |(key, count)| rules.pile_name(key, count.saturating_mul(times)))
    }

    /// `numbers` are filled into its commands.
    pub fn give(&self, turn: &mut Turn<'_>, numbers: &[(&str, u32)]) {
        self.currencies.iter().for_each(|&(currency, amount)| turn.earn(currency, amount));
        self.hand_out(turn, numbers);
    }

    /// All but the currencies.
    pub fn hand_out(&self, turn: &mut Turn<'_>, numbers: &[(&str, u32)]) {
        self.items.iter().for_each(|(key, count)| turn.give(key, *count, self.binding));
        turn.run_commands(&self.commands, numbers);
    }
}

/// One of these, by its weight. `None` if none has any.
pub fn pick<T>(mut weighted: impl Iterator<Item = (T, f64)> + Clone, dice: &mut fastrand::Rng) -> Option<T> {
    let mut roll = weighted.clone().map(|(_, weight)| weight).sum::<f64>() * dice.f64();
    weighted.find_map(|(each, weight)| {
        roll -= weight;
        (roll < 0.0).then_some(each)
    })
}

/// Prizes, of which each roll picks one by weight.
pub struct Lottery(Vec<(f64, Prize)>);

impl Lottery {
    pub fn read(lots: Vec<LotSettings>, binding: Option<Binding>, setup: &mut Setup<'_>) -> Self {
        let read = |LotSettings(lot)| {
            let (prize, Odds { weight }) = lot.split();
            (weight.unwrap_or(Factor::ONE).get(), Prize::read(prize, binding, setup))
        };
        Self(lots.into_iter().map(read).collect())
    }

    pub fn is_idle(&self, rules: &Rules) -> bool {
        self.0.iter().all(|(_, prize)| prize.is_idle(rules))
    }

    /// `Merchant's Crystal or others`
    pub fn shown(&self, rules: &Rules) -> Option<Text> {
        let first = self.0.iter().find_map(|(_, prize)| prize.shown(1, rules))?;
        Some(if self.0.len() > 1 { message!("items.or-others", first = first) } else { first })
    }

    /// Gives what it picks, and says what that was. It never picks items of a feature that is off.
    pub fn roll(&self, turn: &mut Turn<'_>) -> Option<Text> {
        let rules = turn.rules;
        let lots = self.0.iter().filter(|(_, prize)| prize.items.is_empty() || !prize.is_idle(rules));
        let prize = pick(lots.map(|(weight, prize)| (prize, *weight)), &mut turn.server.dice)?;
        prize.give(turn, &[]);
        prize.shown(1, turn.rules)
    }
}

impl Setup<'_> {
    /// `{coins: 500, gems: 2}`
    pub fn amounts(&mut self, entries: Entries<Name, Amount>) -> Vec<(CurrencyId, Amount)> {
        entries.into_iter().map(|(name, amount)| (self.rules.currencies.refer(&name), amount)).collect()
    }
}
