//! A mine as the owner describes it.

use std::str::FromStr;

use serde::Deserialize;

use crate::kernel::config::{At, Entries, Key, Name, Origin};
use crate::kernel::text::{Text, Wording, Written};
use crate::kernel::{BlockId, RequirementSettings, Requirements, Seam, Setup};
use crate::model::{BlockPos, Cuboid, Factor, Fraction, Portion, Span, Spot, WorldId};

const MOST_BLOCKS: usize = 10_000_000;
const LONGEST_SIDE: usize = 1024;
/// A cell of [`crate::model::Effect::Blocks`] is one byte.
const MOST_KINDS: usize = 256;
/// The game's own border.
const FARTHEST: f64 = 30_000_000.0;

#[derive(Deserialize)]
pub struct MineSettings {
    name: Option<At<Written>>,
    world: String,
    from: [i32; 3],
    to: [i32; 3],
    spawn: Option<At<[Fraction; 3]>>,
    blocks: At<Entries<Name, Weight>>,
    #[serde(default)]
    reset: ResetSettings,
    #[serde(default)]
    requires: RequirementSettings,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct ResetSettings {
    every: Option<Span>,
    when_mined: Option<Portion>,
}

struct Weight {
    weight: Factor,
    is_percent: bool,
}

impl FromStr for Weight {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self { weight: text.parse()?, is_percent: text.contains('%') })
    }
}

deserialize_from_text!(Weight);

/// What decides a mine's blocks. A reload refills the mine only if this changes.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub world: String,
    pub area: Cuboid,
    pub mix: Vec<Ingredient>,
}

#[derive(Clone, PartialEq)]
pub struct Ingredient {
    pub name: String,
    pub block: BlockId,
    /// Its weight and those of the ingredients before it.
    pub running_weight: f64,
}

pub struct Plan {
    pub key: String,
    pub origin: Origin,
    pub name: Text,
    pub layout: Layout,
    spawn: [f64; 3],
    pub reset_every: Span,
    pub reset_when_mined: Fraction,
    pub requires: Requirements,
}

impl Plan {
    pub fn read(key: At<Key>, settings: MineSettings, setup: &mut Setup<'_>) -> Self {
        let [from, to] = [settings.from, settings.to].map(|[x, y, z]| BlockPos { x, y, z });
        let area = Cuboid::between(from, to);
        if settings.from.iter().chain(&settings.to).any(|coordinate| f64::from(*coordinate).abs() > FARTHEST) {
            setup.reader.refuse(&key.origin, "a corner is more than 30_000_000 blocks from the centre of the world");
        } else if area.volume() > MOST_BLOCKS || area.size().iter().any(|side| *side > LONGEST_SIDE) {
            let [x, y, z] = area.size();
            let cause = format!(
                "it is {x} by {y} by {z}; a mine has at most {MOST_BLOCKS} blocks, and sides of {LONGEST_SIDE}"
            );
            setup.reader.refuse(&key.origin, cause);
        }
        if settings.reset.when_mined.is_some_and(|share| share.get().0 == 0.0) {
            let origin = key.origin.key("reset").key("when-mined");
            setup
                .reader
                .refuse(&origin, "0 would reset the mine after each block; to wait until it is empty, write 100%");
        }
        Self {
            name: (&Wording::read_or(settings.name, &key.0, &[], &mut setup.reader)).into(),
            spawn: read_spawn(settings.spawn, area, setup),
            layout: Layout { world: settings.world.trim().into(), area, mix: read_mix(settings.blocks, setup) },
            reset_every: settings.reset.every.unwrap_or(Span::seconds(15 * 60)),
            reset_when_mined: settings.reset.when_mined.map_or(Fraction(0.8), Portion::get),
            requires: Requirements::read(settings.requires, setup),
            key: key.value.0,
            origin: key.origin,
        }
    }

    pub fn seam(&self) -> Seam {
        let (mut mix, mut solid) = (Vec::new(), 0.0);
        for (part, weight) in self.layout.weights().filter(|(part, _)| part.name != "air") {
            solid += weight;
            mix.push((part.block, solid));
        }
        mix.iter_mut().for_each(|(_, running_weight)| *running_weight /= solid);
        let (world, area) = (self.layout.world.clone(), self.layout.area);
        Seam { name: self.name.clone(), world, area, mix, requires: self.requires.clone() }
    }

    pub fn spawn(&self, world: WorldId) -> Spot {
        let [x, y, z] = self.spawn.map(Into::into);
        Spot { world, x, y, z }
    }
}

impl Layout {
    fn weights(&self) -> impl Iterator<Item = (&Ingredient, f64)> {
        self.mix.iter().scan(0.0, |before, part| {
            Some((part, part.running_weight - std::mem::replace(before, part.running_weight)))
        })
    }

    pub fn shown_mix(&self) -> Text {
        shown_mix(self.weights().map(|(part, weight)| (part.name.as_str(), weight)).collect())
    }

    pub fn overlaps(&self, world: &str, area: &Cuboid) -> bool {
        self.is_in(world) && self.area.overlaps(area)
    }

    pub fn is_in(&self, world: &str) -> bool {
        self.world.eq_ignore_ascii_case(world)
    }
}

/// `60% stone, 40% coal ore`
pub fn shown_mix(weights: Vec<(&str, f64)>) -> Text {
    const MOST_SHOWN: usize = 6;
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    let share = |(block, weight): &(&str, f64)| {
        Text::Joined(" ", vec![Text::figure(Fraction(weight / total).percent()), Text::game_name(block)])
    };
    Text::listed(
        weights.iter().take(MOST_SHOWN).map(share).chain((weights.len() > MOST_SHOWN).then(|| Text::figure("…"))),
    )
}

/// By default, on top of the mine's middle.
fn read_spawn(spawn: Option<At<[Fraction; 3]>>, area: Cuboid, setup: &mut Setup<'_>) -> [f64; 3] {
    let Some(spawn) = spawn else {
        let middle = |min: i32, max: i32| (f64::from(min) + f64::from(max) + 1.0) / 2.0;
        return [middle(area.min.x, area.max.x), f64::from(area.max.y) + 1.0, middle(area.min.z, area.max.z)];
    };
    let point = spawn.map(|coordinate| coordinate.0);
    let [x, y, z] = point.map(|coordinate| coordinate.floor() as i32);
    if point.iter().any(|coordinate| coordinate.abs() > FARTHEST) {
        setup.reader.refuse(&spawn.origin, "it is more than 30_000_000 blocks from the centre of the world");
    } else if area.overlaps(&Cuboid::between(BlockPos { x, y, z }, BlockPos { x, y: y + 1, z })) {
        setup
            .reader
            .refuse(&spawn.origin, "it is inside the mine, where a reset would bury players; move it above or beside");
    }
    point
}

fn read_mix(blocks: At<Entries<Name, Weight>>, setup: &mut Setup<'_>) -> Vec<Ingredient> {
    let (mut mix, mut running_weight) = (Vec::new(), 0.0);
    for (name, Weight { weight, .. }) in &blocks.0 {
        let block = setup.block(name);
        running_weight += weight.get();
        mix.extend((weight.get() > 0.0).then(|| Ingredient { name: name.0.clone(), block, running_weight }));
    }
    if blocks.0.windows(2).any(|pair| pair[0].1.is_percent != pair[1].1.is_percent) {
        setup.reader.refuse(&blocks.origin, "some shares have a % and some do not; write them all one way");
    } else if !(1..=MOST_KINDS).contains(&mix.len()) {
        setup.reader.refuse(
            &blocks.origin,
            format!("list from 1 to {MOST_KINDS} blocks with a share above 0, like `stone: 60`"),
        );
    }
    mix
}
