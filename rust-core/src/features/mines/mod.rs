//! Mines: the only places where breaking a block means anything to Cumbre.

mod atlas;
mod commands;
mod pit;
mod plan;

use serde::Deserialize;

use self::atlas::Atlas;
use self::pit::Pit;
use self::plan::{MineSettings, Plan};
use crate::kernel::config::{Entries, Key};
use crate::kernel::text::Text;
use crate::kernel::{
    BlockChange, BlockStep, Channel, Feature, Installer, News, Reading, Scene, Setup, Unsaved, Verdict,
};
use crate::model::{BlockPos, Seat, Severity};

#[derive(Deserialize)]
struct Settings {
    mines: Entries<Key, MineSettings>,
}

struct Mine {
    plan: Plan,
    pit: Pit,
}

struct Mines {
    all: Vec<Mine>,
    atlas: Atlas,
    endless: Option<BlockPos>,
    told_of_cancelling: bool,
}

#[derive(Default)]
struct Admission {
    /// The mine whose requirements the player was last found to meet.
    cleared_for: Option<usize>,
}

type Miner = Unsaved<Admission>;

pub fn install(setup: &mut Setup<'_>) {
    setup.feature("mines", "mines.yml", |install, settings| {
        let mines = Mines::read(settings, install);
        if !mines.all.is_empty() || mines.endless.is_some() {
            install.publishes(Channel::Mined);
        } else {
            install.left_to_set_up(message!("mines.none-yet"));
        }
        install.dormant_without(Channel::Mined);
        install.listen(Channel::Blocks);
        mines.declare_commands(install);
        mines
    });
}

impl Mines {
    fn read(settings: Settings, install: &mut Installer<'_, '_, Self>) -> Self {
        let mut all = Vec::<Mine>::new();
        for (key, settings) in settings.mines {
            let plan = Plan::read(key, settings, install);
            let layout = &plan.layout;
            let overlaps =
                |other: &&Mine| other.plan.layout.is_in(&layout.world) && other.plan.layout.area.overlaps(&layout.area);
            if let Some(other) = all.iter().find(overlaps) {
                install.reader.refuse(&plan.origin, format!("it overlaps the mine `{}`", other.plan.key));
            }
            if !install.switch.is_off_in(&layout.world) {
                all.push(Mine { plan, pit: Pit::default() });
            }
        }
        Self { all, atlas: Atlas::default(), endless: install.habitat.endless_mine, told_of_cancelling: false }
    }

    /// Fills each mine whose world has come, and forgets the contents of each whose world has gone.
    fn find_worlds(&mut self, scene: &mut Scene<'_>) {
        for Mine { plan, pit } in &mut self.all {
            let area = plan.layout.area;
            let world = scene.server.worlds.iter().find(|world| plan.layout.is_in(&world.name));
            let holder = world.filter(|world| [area.min.y, area.max.y].iter().all(|y| world.heights.contains(y)));
            let (is_too_tall, holder) = (world.is_some() && holder.is_none(), holder.map(|world| world.id));
            if is_too_tall && !pit.is_too_tall {
                let text = format!("The mine `{}` reaches above or below its world, so it stays closed.", plan.key);
                scene.server.log(Severity::Error, text);
            }
            if pit.world != holder {
                *pit = Pit::default();
                pit.world = holder;
                if holder.is_some() {
                    pit.start_refill(plan, scene);
                }
            }
            pit.is_too_tall = is_too_tall;
        }
        let open = self
            .all
            .iter()
            .enumerate()
            .filter_map(|(index, mine)| Some((index, mine.pit.world?, mine.plan.layout.area)));
        self.atlas = Atlas::of(open);
    }

    fn refusal(&self, index: usize, miner: &mut Admission, scene: &Scene<'_>, seat: Seat) -> Option<Text> {
        let Mine { plan, pit } = &self.all[index];
        if pit.is_refilling() {
            return Some(message!("mines.refilling", name = plan.name.clone()));
        }
        if plan.requires.is_empty() || miner.cleared_for == Some(index) {
            return None;
        }
        let unmet = plan.requires.unmet(&scene.server.players[seat], scene.rules);
        miner.cleared_for = unmet.is_none().then_some(index);
        unmet
    }

    /// Protection plugins cancel every break until the owner sets a flag, and nothing else would say why nobody earns.
    #[cold]
    fn tell_of_cancelling(&mut self, index: usize, scene: &mut Scene<'_>) {
        if !std::mem::replace(&mut self.told_of_cancelling, true) {
            scene.tell_staff(message!("mines.cancelled", name = self.all[index].plan.name.clone()));
        }
    }
}

impl Feature for Mines {
    type State = Miner;

    fn inherit(&mut self, before: &mut Self) {
        self.told_of_cancelling = before.told_of_cancelling;
        for mine in &mut self.all {
            if let Some(same) = before.all.iter_mut().find(|old| old.plan.layout == mine.plan.layout) {
                mine.pit = std::mem::take(&mut same.pit);
            }
        }
    }

    fn prepare(&self, miner: &mut Miner, _: Reading<'_>) {
        miner.held.cleared_for = None;
    }

    fn ring(&mut self, scene: &mut Scene<'_>) {
        for Mine { plan, pit } in &mut self.all {
            if pit.reset_at.is_some_and(|due| due <= scene.now()) {
                pit.start_refill(plan, scene);
            }
        }
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        match news {
            News::Started => {
                self.all.iter_mut().for_each(|mine| mine.pit.resume(&mine.plan, scene));
                self.find_worlds(scene);
            }
            News::WorldsChanged => self.find_worlds(scene),
            News::BlocksWritten(ticket) => {
                self.all.iter_mut().for_each(|mine| mine.pit.slice_written(ticket, &mine.plan, scene))
            }
            News::StatusAsked => self.report(scene),
        }
    }

    fn judge_block(&mut self, miners: &mut [Miner], scene: &mut Scene<'_>, change: &BlockChange) -> Verdict {
        let Some(index) = self.atlas.find(change.world, change.at) else {
            return if self.endless == Some(change.at) { Verdict::Pays } else { Verdict::Untouched };
        };
        let Some(seat) = change.by else { return Verdict::Denied };
        let miner = &mut miners[seat.index()].held;
        let (block, is_done, pays) = match change.step {
            BlockStep::Breaking { block } => (block, false, true),
            BlockStep::Broken { block, creative } => (block, true, !creative),
            BlockStep::Building => {
                scene.explain(seat, || message!("mines.no-building"));
                return Verdict::Denied;
            }
            BlockStep::Prevented => {
                if self.refusal(index, miner, scene, seat).is_none() {
                    self.tell_of_cancelling(index, scene);
                }
                return Verdict::Untouched;
            }
        };
        let refusal = self.refusal(index, miner, scene, seat);
        let Mine { plan, pit } = &mut self.all[index];
        let pays = pays && pit.holds(plan, change.at, block);
        // Another plugin can undo a denial. The block is then gone all the same, unpaid.
        if is_done {
            pit.remove(plan, change.at, scene);
        }
        match refusal {
            Some(refusal) => {
                scene.explain(seat, || refusal);
                Verdict::Denied
            }
            None if pays => Verdict::Pays,
            None => Verdict::Untouched,
        }
    }
}
