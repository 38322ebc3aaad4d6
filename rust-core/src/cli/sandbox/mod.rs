//! A simulated server: it plays a script against the real engine and storage, and writes down what everyone sees.

mod belongings;
mod effects;
mod guests;
mod pets;
mod puppets;
mod questions;
mod script;
mod terrain;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;
use parking_lot::Mutex;
use tempfile::TempDir;

use self::guests::Guest;
use self::terrain::{ENDLESS_MINE, Terrain};
use crate::engine::Engine;
use crate::kernel::{BUNDLED_VOCABULARY, Habitat};
use crate::model::{Declaration, Event, PlayerId, Span, Ticket, Timestamp};
use crate::runtime::{Courier, Shelf, entropy, gather_files, read_files};
use crate::storage::{Durability, Pretence, Settings, Storage};

/// Keeps the simulated time between runs that share their data.
const CLOCK_FILE: &str = "sandbox-clock";
/// The first moment of 2030, so that a run without data always plays the same.
const FIRST_MOMENT: Timestamp = Timestamp(1_893_456_000_000);

#[derive(Clone, Default, clap::Args)]
pub struct Options {
    /// Files that take the place of the bundled ones
    #[arg(long, value_name = "DIR", value_parser = super::existing_folder)]
    pub config: Option<PathBuf>,
    /// Where profiles are kept between runs; without it, nothing is
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Decides every chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Lets events and anomalies start by themselves, and not only by command
    #[arg(long)]
    pub schedules: bool,
    /// Adds `/cumbre drill`, which makes handlers panic on purpose
    #[arg(long, hide = true)]
    pub drills: bool,
    /// Uses the database that the storage.yml of --data names, in place of SQLite
    #[arg(long, hide = true, requires = "data")]
    pub database: bool,
}

pub struct Sandbox {
    options: Options,
    scratch: TempDir,
    now: Timestamp,
    /// `None` only after a restart that failed.
    running: Option<(Engine, Courier)>,
    declaration: Declaration,
    /// Everyone whom the script has named, online or not.
    guests: IndexMap<PlayerId, Guest>,
    terrain: Terrain,
    /// Each with the health that it has left, and had at first.
    puppets: IndexMap<Ticket, (f64, f64)>,
    /// By owner.
    pub(crate) pets: IndexMap<PlayerId, Ticket>,
    output: Vec<String>,
    pretence: Pretence,
    /// How many more steps the server takes before it stalls, for tests of what a crash interrupts.
    pub(crate) steps_left: Option<u32>,
}

impl Sandbox {
    pub fn start(options: Options) -> Result<Self, String> {
        Self::pretending(options, Pretence::default())
    }

    /// The time, if `pretence` has one, is where the clock starts.
    pub(crate) fn pretending(options: Options, pretence: Pretence) -> Result<Self, String> {
        let kept_time = |data: &PathBuf| fs::read_to_string(data.join(CLOCK_FILE)).ok()?.parse().ok().map(Timestamp);
        let mut sandbox = Self {
            now: pretence.now.unwrap_or(
                options.data.as_ref().map_or(FIRST_MOMENT, |data| kept_time(data).unwrap_or_else(Timestamp::of_system)),
            ),
            pretence,
            steps_left: None,
            options,
            scratch: TempDir::new().map_err(|error| error.to_string())?,
            running: None,
            declaration: Declaration::default(),
            guests: IndexMap::new(),
            terrain: Terrain::default(),
            puppets: IndexMap::new(),
            pets: IndexMap::new(),
            output: Vec::new(),
        };
        sandbox.start_engine().map(|()| sandbox)
    }

    /// What has been seen since this was last called.
    pub fn take_output(&mut self) -> Vec<String> {
        std::mem::take(&mut self.output)
    }

    pub fn stop(&mut self) -> Result<(), String> {
        let Some((mut engine, mut courier)) = self.running.take() else { return Ok(()) };
        engine.save_all();
        courier.run(engine.take_errands().unwrap_or_default(), drop);
        self.guests.values_mut().for_each(|guest| guest.session = None);
        courier.storage.close()?;
        let keep_time = |data: &PathBuf| fs::write(data.join(CLOCK_FILE), self.now.0.to_string());
        self.options.data.as_ref().map_or(Ok(()), keep_time).map_err(|error| error.to_string())
    }

    fn start_engine(&mut self) -> Result<(), String> {
        let Options { config, data, seed, schedules, drills, database } = self.options.clone();
        let (folder, durability) =
            data.map_or((self.scratch.path().into(), Durability::Scratch), |data| (data, Durability::Lasting));
        fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        let vocabulary = BUNDLED_VOCABULARY.clone();
        let habitat = Habitat {
            vocabulary,
            drills,
            endless_mine: Some(ENDLESS_MINE),
            ignores_schedules: !schedules,
            ..Habitat::default()
        };
        let files = if database { read_files(&folder) } else { Default::default() };
        let settings = Settings::read(&files).map_err(|problems| problems[0].to_string())?;
        let durability = if self.pretence.now.is_some() { Durability::Scratch } else { durability };
        let storage = Storage::new(
            &folder,
            Some(settings),
            durability,
            Pretence { now: Some(self.now), ..self.pretence.clone() },
        );
        let files = gather_files(config.as_deref(), &folder);
        let shelf = Arc::new(Mutex::new(Shelf::new(habitat.clone(), files.clone())));
        let courier = Courier { storage, folder: config, own_folder: folder, shelf, follows_settings: false };
        self.puppets.clear();
        self.pets.clear();
        // So that a restart does not repeat the rolls before it.
        self.options.seed = fastrand::Rng::with_seed(seed).u64(..);
        self.running = Some((Engine::new(&files, &habitat, self.now, seed, entropy), courier));
        self.terrain.loads().for_each(|event| self.engine().send(&event));
        self.catch_up();
        Ok(())
    }

    fn engine(&mut self) -> &mut Engine {
        &mut self.running.as_mut().expect("a failed restart ends the script").0
    }

    fn send(&mut self, event: &Event) {
        self.engine().send(event);
    }

    /// Goes on until nothing is left to do now, storage included.
    fn catch_up(&mut self) {
        let mut has_polled = false;
        while self.work() {
            let Some((engine, courier)) = &mut self.running else { return };
            courier.storage.flush();
            courier.storage.finish_backup();
            if !std::mem::replace(&mut has_polled, true) || courier.storage.wants_poll() {
                courier.storage.poll();
            }
            let replies = courier.storage.take_replies();
            if replies.is_empty() {
                return;
            }
            replies.into_iter().for_each(|reply| engine.hear_storage(reply));
        }
    }

    /// Runs errands, applies effects and rings what is due, but commits nothing of its own accord. False if it stalled.
    fn work(&mut self) -> bool {
        while let Some((engine, courier)) = &mut self.running {
            match &mut self.steps_left {
                Some(0) => return false,
                Some(steps) => *steps -= 1,
                None => {}
            }
            courier.storage.pretence().into_iter().for_each(|pretence| pretence.now = Some(self.now));
            if let Some(errands) = engine.take_errands() {
                courier.run(errands, |delivery| drop(delivery.hand_to(engine)));
            } else if engine.waiting() != 0 {
                self.apply_effects();
            } else if engine.next_alarm().is_some_and(|time| time <= self.now) {
                engine.ring_some();
            } else {
                break;
            }
        }
        true
    }

    /// Stops only where something is due.
    fn wait(&mut self, span: Span) {
        let until = self.now + span;
        while self.now < until {
            let is_running = self.work();
            self.now = self.engine().next_alarm().filter(|_| is_running).map_or(until, |next| next.min(until));
            let now = self.now;
            self.engine().set_clock(now);
        }
    }

    /// Ends the engine with no last save, and starts another.
    #[cfg(test)]
    pub(crate) fn crash(&mut self) {
        self.running = None;
        self.guests.values_mut().for_each(|guest| guest.session = None);
        self.steps_left = None;
        self.start_engine().unwrap();
    }
}
