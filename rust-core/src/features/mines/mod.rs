//! Mines: the only places where breaking a block means anything to Cumbre.

mod atlas;
mod blast;
mod commands;
mod editing;
mod pit;
mod plan;

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;

use self::atlas::Atlas;
use self::blast::Wave;
use self::editing::Editor;
use self::pit::{CELLS_AT_ONCE, Pit};
use self::plan::{MineSettings, Plan};
use crate::kernel::config::{Entries, Key, Switch};
use crate::kernel::text::Text;
use crate::kernel::{
    Blast, BlockChange, BlockStep, Channel, Fact, Feature, Installer, Means, News, OwnFile, Reading, Scene, Setup,
    Turn, Unsaved, Verdict,
};
use crate::model::{BlockPos, Intent, Question, Response, Seat, Severity, Span, Timestamp};

/// Longer than a haul waits.
const BETWEEN_SWINGS: Span = Span::seconds(3);

#[derive(Deserialize)]
struct Settings {
    #[serde(default)]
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
    is_in_a_mine: bool,
    /// Until then they count as being in the mine that they last dug in, even from beside it.
    digs_until: Timestamp,
    /// The blasts that addons are being asked about.
    blasts: VecDeque<(Blast, Wave)>,
}

type Miner = Unsaved<Admission>;

pub fn install(setup: &mut Setup<'_>) {
    let (mut origins, mut layouts, mut is_enabled) = (BTreeMap::new(), Vec::new(), false);
    setup.feature("mines", "mines.yml", |install, mut settings: Settings| {
        origins.extend(settings.mines.0.iter().map(|(key, _)| (key.0.clone(), false)));
        for (key, made) in install.reader.read::<Settings>(OwnFile::MINES.name).mines {
            if origins.insert(key.0.clone(), true).is_some() {
                install.reader.refuse(&key.origin, "mines.yml has a mine of this id too; keep one");
            } else if install.switch.enabled {
                settings.mines.0.push((key, made));
            }
        }
        is_enabled = install.switch.enabled;
        let mines = Mines::read(settings, install);
        layouts.extend(mines.all.iter().map(|mine| (mine.plan.key.clone(), mine.plan.layout.clone())));
        if !mines.all.is_empty() || mines.endless.is_some() {
            install.publishes(Channel::Mined);
        } else {
            install.left_to_set_up(message!("mines.none-yet"));
        }
        install.dormant_without(Channel::Mined);
        install.listen_to([Channel::Blocks, Channel::Blasts, Channel::Mined]);
        mines.declare_commands(install);
        mines
    });
    // Apart, because the first mine is made while all the rest is dormant.
    setup.install("mine-editor", Switch::everywhere(is_enabled), |install| Editor::read(origins, layouts, install));
}

impl Mines {
    fn read(settings: Settings, install: &mut Installer<'_, '_, Self>) -> Self {
        let mut all = Vec::<Mine>::new();
        for (key, settings) in settings.mines {
            let plan = Plan::read(key, settings, install);
            let layout = &plan.layout;
            if let Some(other) = all.iter().find(|other| other.plan.layout.overlaps(&layout.world, &layout.area)) {
                install.reader.refuse(&plan.origin, format!("it overlaps the mine `{}`", other.plan.key));
            }
            if !install.switch.is_off_in(&layout.world) {
                install.rules.seams.declare(&plan.key, plan.seam());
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

    /// Standing on top of a mine counts as being in it.
    fn note_visit(&self, miner: &mut Admission, scene: &mut Scene<'_>, seat: Seat, feet: &BlockChange) {
        let below = BlockPos { y: feet.at.y.saturating_sub(1), ..feet.at };
        let mine = [feet.at, below].into_iter().find_map(|at| self.atlas.find(feet.world, at));
        let is_in =
            mine.is_some_and(|index| self.all[index].plan.requires.are_met(&scene.server.players[seat], scene.rules));
        if !std::mem::replace(&mut miner.is_in_a_mine, is_in) && is_in {
            scene.server.facts.push_back((seat, Fact::EnteredMine));
        }
        let (key, session) = (mine.map(|index| self.all[index].plan.key.as_str()), &scene.server.players[seat].session);
        let has_moved = session.as_ref().is_some_and(|session| session.mine.as_deref() != key);
        if has_moved && (key.is_some() || miner.digs_until <= scene.now()) {
            scene.turn(seat).place_in(key);
        }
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
        let mut budget = CELLS_AT_ONCE;
        self.all.iter_mut().for_each(|Mine { plan, pit }| pit.work(&mut budget, plan, scene));
    }

    fn react(&mut self, miner: &mut Miner, turn: &mut Turn<'_>, fact: &Fact) {
        if let Fact::Mined { means: Means::Hand(site) | Means::Pickaxe(site), .. } = fact
            && let Some(index) = self.atlas.find(site.world, site.at)
        {
            miner.held.digs_until = turn.now() + BETWEEN_SWINGS;
            turn.place_in(Some(&self.all[index].plan.key));
        }
        let Fact::Blasted(blast) = fact else { return };
        let Some(index) = self.atlas.find(blast.from.world, blast.from.at) else { return };
        let Mine { plan, pit } = &mut self.all[index];
        let wave = Wave::of(blast, turn.seat, plan.layout.area, turn.server.dice.bool());
        if !turn.server.vigil.area_break {
            return pit.blast(wave, plan, turn);
        }
        let enchant = turn.rules.levels.name(blast.enchant).replace("enchant:", "");
        turn.ask(Question::May { intent: Intent::AreaBreak { enchant, world: blast.from.world, area: wave.area } });
        miner.held.blasts.push_back((*blast, wave));
    }

    /// The mine may have begun to refill, or a reload have changed it.
    fn answered(&mut self, miner: &mut Miner, turn: &mut Turn<'_>, _: &Question, response: Response) {
        let Some((blast, wave)) = miner.held.blasts.pop_front().filter(|_| response != Response::No) else { return };
        if let Some(Mine { plan, pit }) =
            self.atlas.find(blast.from.world, blast.from.at).map(|index| &mut self.all[index])
            && !pit.is_refilling()
            && [wave.area.min, wave.area.max].iter().all(|corner| plan.layout.area.contains(*corner))
        {
            pit.blast(wave, plan, turn);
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
        if let (BlockStep::Standing, Some(seat)) = (change.step, change.by) {
            self.note_visit(&mut miners[seat.index()].held, scene, seat, change);
        }
        let Some(index) = self.atlas.find(change.world, change.at) else {
            return if self.endless == Some(change.at) { Verdict::Pays } else { Verdict::Elsewhere };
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
            BlockStep::Standing => return Verdict::Untouched,
            BlockStep::Prevented => {
                if self.refusal(index, miner, scene, seat).is_none() {
                    self.tell_of_cancelling(index, scene);
                }
                return Verdict::Untouched;
            }
        };
        let refusal = self.refusal(index, miner, scene, seat);
        let Mine { plan, pit } = &mut self.all[index];
        let verdict = if pays { pit.verdict(plan, change.at, block) } else { Verdict::Untouched };
        // Another plugin can undo a denial. The block is then gone all the same, unpaid.
        if is_done {
            pit.remove(plan, change.at, scene);
        }
        match refusal {
            Some(refusal) => {
                scene.explain(seat, || refusal);
                Verdict::Denied
            }
            None => verdict,
        }
    }
}
