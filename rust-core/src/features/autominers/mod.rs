//! Autominers mine a mine's mix while their owner is online, without touching the world.

mod commands;

use serde::{Deserialize, Serialize};

use crate::kernel::config::{At, Entries, Name};
use crate::kernel::{
    Channel, Conditions, CurrencyId, Fact, Feature, Level, News, Player, Reading, Rules, Scene, Seam, Setup, Tiers,
    Turn, Wares,
};
use crate::model::hot::Topics;
use crate::model::{Amount, Carry, Factor, Span, Timestamp};
use crate::stats::StatId;

const MOST_MACHINES: usize = 4;
const SHORTEST_CYCLE: Span = Span::seconds(1);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    currency: At<Name>,
    prices: At<Vec<Amount>>,
    cycle: At<Span>,
    blocks_per_cycle: Factor,
    pays_per_block: Entries<Name, Amount>,
    battery: At<Battery>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Battery {
    capacity: Factor,
    drain_per_cycle: Factor,
    recharge_per_cycle: Factor,
}

struct Autominers {
    tiers: Tiers,
    cycle: Span,
    blocks_per_cycle: Factor,
    /// With the stat that scales each.
    pays: Vec<(CurrencyId, Amount, Option<StatId>)>,
    battery: Battery,
    speed: StatId,
    energy: StatId,
}

#[derive(Default, Serialize, Deserialize)]
struct Machine {
    mine: Option<String>,
    /// What its battery lacks.
    spent: f64,
    #[serde(skip)]
    carry: Carry,
}

#[derive(Default, Serialize, Deserialize)]
struct Fleet {
    machines: Vec<Machine>,
    /// Up to when the batteries have been recharged.
    charged_at: Option<Timestamp>,
    #[serde(skip)]
    next_cycle: Option<Timestamp>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Autominers>("autominers", "autominers.yml", |install, settings| {
        install.dormant_without_all([Channel::Mined, Channel::Sales]);
        install.listen_to([Channel::Presence, Channel::Milestones]);
        commands::declare(install);
        let Settings { prices, cycle, battery, .. } = settings;
        if prices.len() > MOST_MACHINES {
            install
                .reader
                .refuse(&prices.origin, format!("list at most {MOST_MACHINES} prices, with no comma inside a price"));
        }
        install.reader.limit(&cycle.origin, *cycle, SHORTEST_CYCLE..);
        if battery.capacity < battery.drain_per_cycle || battery.capacity.get() == 0.0 {
            install
                .reader
                .refuse(&battery.origin, "the `capacity` must be above 0, and hold at least one cycle's drain");
        }
        let level =
            install.rules.levels.declare("autominers", Level::up_to(prices.len() as u32, message!("autominers.title")));
        install.placeholder("autominers", Topics::VIEW, move |_, _, reading| reading.level(level));
        let pays = install.amounts(settings.pays_per_block);
        Autominers {
            tiers: Tiers { level, currency: install.rules.currencies.refer(&settings.currency), prices: prices.value },
            pays: pays.into_iter().map(|(currency, amount)| (currency, amount, install.applies_to(currency))).collect(),
            cycle: *cycle,
            blocks_per_cycle: settings.blocks_per_cycle,
            battery: battery.value,
            speed: install.applies("autominer-speed"),
            energy: install.applies("energy"),
        }
    });
}

impl Machine {
    fn conditions(&self, turn: &Turn<'_>) -> Conditions {
        turn.conditions_in(self.mine.as_deref())
    }

    /// `None` while it is stopped, or its mine is not on this server or is locked to its owner.
    fn seam<'a>(&self, owner: &Player, rules: &'a Rules) -> Option<&'a Seam> {
        Some(&rules.seams[rules.seams.find(self.mine.as_ref()?)?]).filter(|seam| seam.requires.are_met(owner, rules))
    }
}

impl Fleet {
    fn grow_to(&mut self, owned: u32) {
        self.machines.resize_with(self.machines.len().max(owned as usize), Machine::default);
    }
}

impl Autominers {
    fn recharge(&self, fleet: &mut Fleet, energy: impl Fn(&Machine) -> Factor, now: Timestamp) {
        let cycles = now.since(fleet.charged_at.replace(now).unwrap_or(now)).in_units_of(self.cycle);
        for machine in &mut fleet.machines {
            let gained = (self.battery.recharge_per_cycle * energy(machine)).get() * cycles;
            machine.spent = (machine.spent - gained).max(0.0);
        }
    }

    /// The first cycle is a whole one away, so rejoining hurries nothing.
    fn start(&self, fleet: &mut Fleet, turn: &mut Turn<'_>) {
        if fleet.next_cycle.is_none() && turn.player().is_online && turn.level(self.tiers.level) > 0 {
            if fleet.charged_at != Some(turn.now()) {
                let energy = turn.read().lasting_multiplier(self.energy);
                self.recharge(fleet, |_| energy, turn.now());
            }
            turn.wake_at(*fleet.next_cycle.insert(turn.now() + self.cycle));
        }
    }

    fn run(&self, machine: &mut Machine, turn: &mut Turn<'_>) {
        let (rules, spent) = (turn.rules, machine.spent + self.battery.drain_per_cycle.get());
        let has_charge = spent <= self.battery.capacity.get() + 1e-9;
        let Some(seam) = machine.seam(turn.player(), rules).filter(|_| has_charge) else { return };
        machine.spent = spent;
        let conditions = machine.conditions(turn);
        let blocks = machine.carry.add(self.blocks_per_cycle * conditions.multiplier(self.speed));

        for (block, count) in seam.sample(blocks, turn.server.dice.f64()) {
            turn.publish(Fact::Drilled { block, count, conditions: conditions.clone() });
        }
        for &(currency, amount, stat) in &self.pays {
            let factor = stat.map_or(Factor::ONE, |stat| conditions.multiplier(stat));
            turn.take_in(currency, amount.times(blocks).scale(factor));
        }
    }
}

impl Feature for Autominers {
    type State = Fleet;

    fn prepare(&self, fleet: &mut Fleet, reading: Reading<'_>) {
        fleet.grow_to(reading.level(self.tiers.level));
    }

    fn react(&mut self, fleet: &mut Fleet, turn: &mut Turn<'_>, fact: &Fact) {
        if let Fact::Left = fact {
            fleet.next_cycle = None;
        }
        self.start(fleet, turn);
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        if let News::Started = news {
            scene.wake_everyone();
        }
    }

    fn wake(&mut self, fleet: &mut Fleet, turn: &mut Turn<'_>) {
        if fleet.next_cycle.take_if(|due| *due <= turn.now()).is_some() && turn.is_on() {
            self.recharge(fleet, |machine| machine.conditions(turn).multiplier(self.energy), turn.now());
            let owned = turn.level(self.tiers.level) as usize;
            fleet.machines.iter_mut().take(owned).for_each(|machine| self.run(machine, turn));
        }
        if turn.rules.on.contains(turn.feature) {
            self.start(fleet, turn);
        }
    }

    fn list_wares(&self, _: &Fleet, reading: Reading<'_>, to: &mut Wares) {
        to.all.extend(self.tiers.ware("autominers buy", reading));
    }
}
