//! The shape of everything that is bought by levels along a cost curve, and adds to stats for each level.

mod cost;
mod menu;

use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;

use self::cost::CostCurve;
use super::commands::{Arguments, Parameter, Usage};
use super::config::{At, Entries, Key, Name, Origin};
use super::text::{Text, Wording, Written};
use super::{
    Contribution, CurrencyId, Feature, Installer, Level, LevelId, Outcome, Reading, RequirementSettings, Requirements,
    Rules, Sound, Source, Turn,
};
use crate::model::hot::Topics;
use crate::model::{Amount, Fraction};
use crate::stats::{Layer, StatId};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct UpgradeSettings {
    name: Option<At<Written>>,
    icon: Option<At<Name>>,
    max_level: u32,
    currency: At<Name>,
    cost: At<CostCurve>,
    per_level: Entries<Name, Fraction>,
    #[serde(default)]
    layer: Layer,
    #[serde(default)]
    requires: RequirementSettings,
}

/// What one kind of upgrade calls things.
pub struct Kind {
    /// Names its levels (`attribute:merchant`), its placeholders and its parameter.
    pub singular: &'static str,
    /// The command that opens its menu.
    pub command: &'static str,
    pub title: Text,
}

struct Upgrade {
    key: String,
    origin: Origin,
    name: Arc<Text>,
    icon: String,
    level: LevelId,
    highest: u32,
    currency: CurrencyId,
    cost: CostCurve,
    per_level: Vec<(StatId, Fraction)>,
    layer: Layer,
    requires: Requirements,
}

pub struct Upgrades {
    kind: Kind,
    all: Vec<Upgrade>,
    sound: Sound,
}

/// How many levels to buy.
#[derive(Clone, Copy)]
enum Quantity {
    Exactly(u32),
    Most,
}

impl FromStr for Quantity {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        match word.parse().ok().and_then(Amount::to_whole) {
            Some(count @ 1..) => Ok(Self::Exactly(count)),
            _ if word.eq_ignore_ascii_case("max") => Ok(Self::Most),
            _ => Err(()),
        }
    }
}

impl Upgrade {
    fn read(kind: &Kind, key: At<Key>, settings: UpgradeSettings, install: &mut Installer<'_, '_, Upgrades>) -> Self {
        let name = Arc::new(Text::from(&Wording::read_or(settings.name, &key.0, &[], &mut install.reader)));
        let highest = settings.max_level;
        // More prices are refused too, since to YAML `[1,000]` is two of them.
        if let Some(prices) = settings.cost.length().filter(|prices| *prices != highest) {
            let cause =
                format!("list one price for each of its {highest} levels, not {prices}, with no comma inside a price");
            install.reader.refuse(&settings.cost.origin, cause);
        }
        let level = Level::up_to(highest, Text::Shared(name.clone()));
        let level = install.rules.levels.declare(&format!("{}:{}", kind.singular, key.0), level);
        install.placeholder(format!("{}_{}", kind.singular, key.0), Topics::VIEW, move |_, _, reading| {
            reading.level(level)
        });
        let per_level =
            settings.per_level.into_iter().map(|(stat, value)| (install.contributed(&stat, settings.layer), value));
        Self {
            per_level: per_level.collect(),
            icon: settings.icon.map_or("book".into(), |icon| install.item(&icon)),
            currency: install.rules.currencies.refer(&settings.currency),
            requires: Requirements::read(settings.requires, install),
            cost: settings.cost.value,
            layer: settings.layer,
            key: key.value.0,
            origin: key.origin,
            name,
            level,
            highest,
        }
    }

    /// Nobody should pay for what changes nothing, as `sell` does on a server without a mine.
    fn is_offered(&self, rules: &Rules) -> bool {
        self.per_level.is_empty() || self.per_level.iter().any(|(stat, _)| rules.stats.is_in_use(*stat))
    }

    fn shown_name(&self) -> Text {
        Text::Shared(self.name.clone())
    }

    /// The level that buying `quantity` leads to and its price, whether or not the player can pay it.
    fn quote(&self, quantity: Quantity, reading: Reading<'_>) -> Result<(u32, Amount), Text> {
        let level = reading.level(self.level);
        let maxed = || message!("upgrades.maxed", name = self.shown_name());
        if level == self.highest {
            return Err(maxed());
        }
        if let Some(unmet) = self.requires.unmet(reading.player, reading.rules) {
            return Err(unmet);
        }
        let target = match quantity {
            Quantity::Exactly(count) => level.saturating_add(count).min(self.highest),
            Quantity::Most => self.cost.reach(level, self.highest, reading.balance(self.currency)).max(level + 1),
        };
        Ok((target, self.cost.price(level, target).ok_or_else(|| message!("upgrades.priceless"))?))
    }
}

impl Upgrades {
    /// `usages` are those of the list, of one upgrade's menu, and of buying, without their parameters.
    pub fn read(
        kind: Kind,
        usages: [Usage; 3],
        entries: Entries<Key, UpgradeSettings>,
        sound: Sound,
        install: &mut Installer<'_, '_, Self>,
    ) -> Self {
        let all: Vec<_> =
            entries.into_iter().map(|(key, settings)| Upgrade::read(&kind, key, settings, install)).collect();
        refuse_dead_ends(&all, install);

        let which =
            || Parameter::choice(kind.singular, all.iter().enumerate().map(|(index, upgrade)| (&upgrade.key, index)));
        let quantity = Parameter::spelt::<Quantity>("count|max", &["1", "10", "max"], |word| {
            message!("upgrades.not-a-quantity", word = word)
        });
        let [list, show, buy] = usages;
        install.command(list.with(Parameter::page()), Self::open_list);
        install.command(show.with(which()), Self::open_one);
        install.command(buy.with(which()).with(quantity.optional()), Self::buy);
        Self { kind, all, sound }
    }

    fn named(&self, arguments: &Arguments, rules: &Rules) -> Result<&Upgrade, Text> {
        let upgrade = &self.all[arguments.required::<usize>(self.kind.singular)];
        if upgrade.is_offered(rules) {
            Ok(upgrade)
        } else {
            Err(message!("upgrades.idle", name = upgrade.shown_name()))
        }
    }

    fn buy(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let upgrade = self.named(arguments, turn.rules)?;
        let (level, price) =
            upgrade.quote(arguments.optional("count|max").unwrap_or(Quantity::Exactly(1)), turn.read())?;
        turn.pay(upgrade.currency, price)?;
        turn.set_level(upgrade.level, level);
        turn.cue(&self.sound);
        let price = turn.rules.currencies[upgrade.currency].show(price);
        turn.reply(message!("upgrades.bought", name = upgrade.shown_name(), level = level, price = price));
        Ok(())
    }
}

/// Refuses upgrades that can never be bought, since what they require of each other is a circle or out of reach.
fn refuse_dead_ends(all: &[Upgrade], install: &mut Installer<'_, '_, Upgrades>) {
    let sibling = |level: LevelId| all.iter().find(|upgrade| upgrade.level == level);
    for upgrade in all {
        for (other, least) in upgrade.requires.levels().filter_map(|(level, least)| Some((sibling(level)?, least))) {
            if least > other.highest {
                let cause =
                    format!("it requires level {least} of `{}`, whose `max-level` is {}", other.key, other.highest);
                install.reader.refuse(&upgrade.origin, cause);
            }
        }
    }
    let mut blocked: Vec<_> = all.iter().collect();
    let waits = |upgrade: &Upgrade, blocked: &[&Upgrade]| {
        upgrade.requires.levels().any(|(level, least)| least > 0 && blocked.iter().any(|other| other.level == level))
    };
    while let Some(free) = blocked.iter().position(|upgrade| !waits(upgrade, &blocked)) {
        blocked.remove(free);
    }
    if let Some(first) = blocked.first() {
        let keys: Vec<_> = blocked.iter().map(|upgrade| upgrade.key.as_str()).collect();
        let cause = format!("a cycle of requirements keeps these from ever being bought: {}", keys.join(", "));
        install.reader.refuse(&first.origin.key("requires"), cause);
    }
}

impl Feature for Upgrades {
    type State = ();

    fn contribute(&self, _: &(), reading: Reading<'_>, to: &mut Vec<Contribution>) {
        for upgrade in &self.all {
            let level @ 1.. = reading.level(upgrade.level) else { continue };
            let add = |&(stat, value): &(_, Fraction)| {
                Source::new(&upgrade.name, level).adds(stat, upgrade.layer, value * level)
            };
            to.extend(upgrade.per_level.iter().map(add));
        }
    }
}
