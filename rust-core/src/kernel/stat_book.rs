//! The stats that exist, and what they are called.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;

use super::config::{At, Entries, Key, Name, Reader, unknown};
use super::text::{Text, Wording, Written};
use super::{ADDON_STATS, Currency, Numbering, Reading, Registry, Setup};
use crate::model::{Decimal, Factor, Fraction};
use crate::stats::{self, Calculation, Formula, Layer, Shape, Share, Stat, StatId};

/// What `/stats` names as the cause of a contribution. A `level` of 0 is not shown.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: Arc<Text>,
    pub level: u32,
    /// It counts because of where the player is, so not for their machines.
    pub is_local: bool,
}

pub type Contribution = stats::Contribution<Source>;

impl Source {
    pub fn new(name: &Arc<Text>, level: u32) -> Self {
        Self { name: name.clone(), level, is_local: false }
    }

    pub fn gives(self, stat: StatId, share: Share) -> Contribution {
        Contribution { stat, share, source: self, until: None }
    }

    pub fn adds(self, stat: StatId, layer: Layer, value: Fraction) -> Contribution {
        self.gives(stat, Share::Added(layer, value))
    }
}

const BASE_HEALTH: f64 = 20.0;
const HEALTH: Shape = Shape::Flat { base: BASE_HEALTH, least: 1.0, most: f64::INFINITY };

fn built_in() -> [(&'static str, Shape, Text); 24] {
    use Shape::Multiplier;
    [
        ("sell", Multiplier, message!("stat.sell")),
        ("tokens", Multiplier, message!("stat.tokens")),
        ("gems", Multiplier, message!("stat.gems")),
        ("pickaxe-exp", Multiplier, message!("stat.pickaxe-exp")),
        ("pickaxe-fortune", Multiplier, message!("stat.pickaxe-fortune")),
        ("level-exp", Multiplier, message!("stat.level-exp")),
        ("level-exp:mining", Multiplier, message!("stat.level-exp-mining")),
        ("level-exp:combat", Multiplier, message!("stat.level-exp-combat")),
        ("enchant-chance", Multiplier, message!("stat.enchant-chance")),
        ("enchant-chance:jackpot", Multiplier, message!("stat.enchant-chance-jackpot")),
        ("enchant-chance:nuke", Multiplier, message!("stat.enchant-chance-nuke")),
        ("autominer-speed", Multiplier, message!("stat.autominer-speed")),
        ("robot-output", Multiplier, message!("stat.robot-output")),
        ("lucky-charge", Multiplier, message!("stat.lucky-charge")),
        ("extraction", Multiplier, message!("stat.extraction")),
        ("energy", Multiplier, message!("stat.energy")),
        ("attack", Multiplier, message!("stat.attack")),
        ("defense", Multiplier, message!("stat.defense")),
        ("speed", Multiplier, message!("stat.speed")),
        ("upgrade-power", Multiplier, message!("stat.upgrade-power")),
        ("kill-reward", Multiplier, message!("stat.kill-reward")),
        ("max-health", HEALTH, message!("stat.max-health")),
        ("crit-chance", Shape::CHANCE, message!("stat.crit-chance")),
        ("dodge-chance", Shape::CHANCE, message!("stat.dodge-chance")),
    ]
}

#[derive(Deserialize)]
struct Settings {
    stats: Entries<Name, StatSettings>,
}

#[derive(Deserialize)]
struct StatSettings {
    name: Option<At<Written>>,
    base: Option<Fraction>,
}

pub struct StatBook {
    pub registry: Registry<Stat>,
    names: BTreeMap<usize, Text>,
    /// Those that change something in the game, or that the owner declared for another plugin to read.
    in_use: BTreeSet<usize>,
    /// What a calculation leaves out.
    footnotes: BTreeMap<usize, Text>,
    power: StatId,
    health: StatId,
    speed: StatId,
}

impl StatBook {
    pub(super) fn read(numbering: &Numbering, currencies: &Registry<Currency>, reader: &mut Reader<'_>) -> Self {
        let (registry, [power, health, speed]) = (Registry::new(numbering), [StatId::new(0); 3]);
        let mut book = Self {
            registry,
            names: BTreeMap::new(),
            in_use: BTreeSet::new(),
            footnotes: BTreeMap::new(),
            power,
            health,
            speed,
        };
        for (key, shape, name) in built_in() {
            book.declare(key, shape, name);
        }
        [book.power, book.health, book.speed] = ["upgrade-power", "max-health", "speed"].map(|key| book.built_in(key));
        book.in_use.extend([book.health.index(), book.speed.index()]);
        for (key, id) in currencies.iter() {
            book.declare(
                &format!("currency:{key}"),
                Shape::Multiplier,
                message!("stat.currency", name = &currencies[id].name),
            );
        }
        let (owners, addons) =
            (reader.read::<Settings>("stats.yml").stats, reader.read::<Entries<Name, StatSettings>>(ADDON_STATS));
        for (key, settings) in owners.into_iter().chain(addons) {
            if key.origin.is_in(ADDON_STATS) && book.registry.find(&key.0).is_some() {
                continue;
            }
            let name = Wording::read_or(settings.name, &key.0, &[], reader);
            match book.shape_of_new(&key.0, settings.base) {
                Ok(shape) => {
                    let stat = book.declare(&key.0, shape, (&name).into());
                    book.mark_in_use(stat);
                }
                Err(cause) => reader.refuse(&key.origin, cause),
            }
        }
        book
    }

    fn shape_of_new(&self, key: &str, base: Option<Fraction>) -> Result<Shape, String> {
        key.splitn(2, ':').try_for_each(|part| part.parse::<Key>().map(drop))?;
        if self.registry.find(key).is_some() {
            return Err(format!("the stat `{key}` exists already"));
        }
        match (key.split_once(':'), base) {
            (None, None) => Ok(Shape::Multiplier),
            (None, Some(Fraction(base))) => Ok(Shape::Flat { base, least: f64::NEG_INFINITY, most: f64::INFINITY }),
            (Some(_), Some(_)) => Err("a specific stat takes its family's `base`; remove this one".into()),
            (Some((family, _)), None) => (self.registry.find(family).map(|family| self.shape(family)))
                .ok_or_else(|| unknown("family", family, self.registry.names())),
        }
    }

    /// A key such as `extraction:metal` joins the family before its colon, if that is a stat.
    pub fn declare(&mut self, key: &str, shape: Shape, name: Text) -> StatId {
        let family = key.split_once(':').and_then(|(family, _)| self.registry.find(family));
        let stat = self.registry.declare(key, Stat { family, shape });
        let name = match family {
            Some(family) => message!("stat.specific", family = self.name(family), name = name),
            None => name,
        };
        self.names.insert(stat.index(), Text::Shared(Arc::new(name)));
        stat
    }

    pub fn built_in(&self, key: &str) -> StatId {
        self.registry.find(key).expect("a built-in stat")
    }

    pub(super) fn mark_in_use(&mut self, stat: StatId) {
        self.in_use.insert(stat.index());
    }

    pub fn add_footnote(&mut self, stat: StatId, footnote: Text) {
        self.footnotes.insert(stat.index(), footnote);
    }

    pub fn footnote(&self, stat: StatId) -> Option<Text> {
        self.footnotes.get(&stat.index()).cloned()
    }

    pub fn is_in_use(&self, stat: StatId) -> bool {
        [Some(stat), self.registry[stat].family].iter().flatten().any(|stat| self.in_use.contains(&stat.index()))
    }

    /// The health that these results add to a player's own, and what they multiply walking speed by.
    pub fn body(&self, results: &[f64]) -> (f64, f64) {
        (results[self.health.index()] - BASE_HEALTH, results[self.speed.index()])
    }

    pub fn formula(&self) -> Formula<'_> {
        Formula { stats: self.registry.by_index(), power: self.power }
    }

    pub fn name(&self, stat: StatId) -> Text {
        self.names[&stat.index()].clone()
    }

    pub fn shape(&self, stat: StatId) -> Shape {
        self.registry[stat].shape
    }

    /// `+15%`, or `+4` for a stat that is counted in points.
    pub fn change(&self, stat: StatId, change: Fraction) -> String {
        if self.is_in_points(stat) { format!("{:+}", Decimal::<4>(change.0)) } else { change.signed_percent() }
    }

    /// `+15% Sell price`
    pub fn gain(&self, stat: StatId, change: Fraction) -> Text {
        message!("stat.gain", value = Text::figure(self.change(stat, change)), stat = self.name(stat))
    }

    /// A flat stat's `100` or `10%`.
    pub fn value(&self, stat: StatId, value: f64) -> String {
        if self.is_in_points(stat) { Decimal::<4>(value).to_string() } else { Fraction(value).percent() }
    }

    pub fn is_in_points(&self, stat: StatId) -> bool {
        ![Shape::Multiplier, Shape::CHANCE].contains(&self.shape(stat))
    }
}

impl Reading<'_> {
    /// Without what lasts only for a time.
    pub fn lasting_multiplier(&self, stat: StatId) -> Factor {
        let lasting = self.player.contributions.iter().filter(|contribution| contribution.until.is_none());
        Factor::new(self.rules.stats.formula().calculate(lasting)[stat.index()].result())
    }

    /// As if they were one stat: their layers add up, and their own factors multiply.
    pub fn joint_multiplier(&self, stats: &[StatId]) -> Factor {
        let all = self.rules.stats.formula().calculate(&self.player.contributions);
        let joint = stats.iter().map(|stat| all[stat.index()]).reduce(Calculation::joined);
        joint.map_or(Factor::ONE, |joint| Factor::new(joint.result()))
    }
}

impl Setup<'_> {
    /// A stat that a file contributes to.
    pub fn contributed(&mut self, name: &At<Name>, layer: Layer) -> StatId {
        let stat = self.rules.stats.registry.refer(name);
        if !self.rules.stats.formula().accepts(stat, Share::Added(layer, Fraction::default())) {
            self.reader.refuse(&name.origin, format!("`{}` has no arsenal layer; choose another `layer`", name.0));
        }
        stat
    }
}
