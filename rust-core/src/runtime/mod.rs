//! The engine on a real server: behind one lock, with a clock, and with a thread for its I/O.

mod courier;
mod folder;
mod meter;
mod shelf;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};

pub use self::courier::Courier;
pub use self::folder::{gather_files, read_files};
use self::meter::Meter;
pub use self::shelf::Shelf;
use crate::engine::Engine;
use crate::kernel::{Errand, Habitat};
use crate::model::{Answer, Effect, Query, Request, Severity, Start, Timestamp};
use crate::storage::{Durability, Pretence, Settings, Storage};

/// A tick rings at most this many slices of alarms, and others can take the lock between them.
const SLICES_IN_A_TICK: usize = 12;
const LONGEST_LOGIN: Duration = Duration::from_secs(5);
/// How long a tick's saves wait. On a host with few cores they would push the rest of that tick aside.
const AFTER_A_TICK: Duration = Duration::from_millis(15);
const BETWEEN_POLLS: Duration = Duration::from_millis(900);

pub struct Runtime {
    /// `None` once it has stopped.
    running: Mutex<Option<Running>>,
    shelf: Arc<Mutex<Shelf>>,
    /// Signalled after each delivery to the engine.
    delivered: Condvar,
    /// Time counts on from the start, so that setting the system's clock neither stalls nor rushes a timer.
    started: (Timestamp, Instant),
}

struct Running {
    engine: Engine,
    meter: Meter,
    errands: mpsc::Sender<Batch>,
    courier: JoinHandle<Result<(), String>>,
}

#[derive(Default)]
struct Batch {
    errands: Vec<Errand>,
    /// Before they are run, unless another batch comes first.
    wait: Duration,
}

/// 128 bits from the operating system.
pub fn entropy() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    u128::from_le_bytes(bytes)
}

impl Running {
    #[inline]
    fn dispatch(&mut self, wait: Duration) {
        if let Some(errands) = self.engine.take_errands() {
            // The thread outlives this sender, short of a panic, which the stop reports.
            let _ = self.errands.send(Batch { errands, wait });
        }
    }
}

impl Runtime {
    pub fn start(start: Start) -> Result<Arc<Self>, String> {
        let folder = Path::new(&start.folder);
        let habitat =
            Habitat { vocabulary: start.vocabulary, drills: start.drills, limits_pace: true, ..Habitat::default() };
        let warnings = folder::write_defaults(folder, &habitat)
            .map_err(|error| format!("{} cannot be written to: {error}", folder.display()))?;
        let files = read_files(folder);
        let storage = Storage::new(folder, Settings::read(&files).ok(), Durability::Lasting, Pretence::default());
        let shelf = Arc::new(Mutex::new(Shelf::new(habitat.clone(), files.clone())));
        let courier = Courier {
            storage,
            folder: Some(folder.into()),
            own_folder: folder.into(),
            shelf: shelf.clone(),
            follows_settings: true,
        };

        let started = (Timestamp::of_system(), Instant::now());
        let mut engine = Engine::new(&files, &habitat, started.0, fastrand::u64(..), entropy);
        warnings.into_iter().for_each(|warning| engine.warn(warning));
        let runtime = Arc::new(Self { running: Mutex::new(None), shelf, delivered: Condvar::new(), started });
        let ((errands, inbox), shared) = (mpsc::channel(), runtime.clone());
        // Held until the engine is in place, since the thread has news for it at once.
        let mut running = runtime.running.lock();
        let courier = thread::Builder::new().name("cumbre-storage".into()).spawn(move || shared.carry(courier, &inbox));
        let courier = courier.map_err(|error| format!("the storage thread cannot start: {error}"))?;
        running.insert(Running { engine, meter: Meter::default(), errands, courier }).dispatch(Duration::ZERO);
        drop(running);
        Ok(runtime)
    }

    /// Polls by its own clock, so that leases are renewed however long a tick takes.
    fn carry(&self, mut courier: Courier, inbox: &Receiver<Batch>) -> Result<(), String> {
        let deliver = |delivery: courier::Delivery| {
            let mut guard = self.running.lock();
            let _retired = guard.as_mut().and_then(|running| {
                running.engine.set_clock(self.now());
                let retired = delivery.hand_to(&mut running.engine);
                running.dispatch(Duration::ZERO);
                retired
            });
            // Or a crowd's saves, one after another, would keep a game thread waiting.
            MutexGuard::unlock_fair(guard);
            self.delivered.notify_all();
        };
        let mut next_poll = Instant::now();
        loop {
            let first = match inbox.recv_timeout(next_poll.saturating_duration_since(Instant::now())) {
                Err(RecvTimeoutError::Disconnected) => return courier.storage.close(),
                first => first.unwrap_or_default(),
            };
            let more = inbox.recv_timeout(first.wait).into_iter().chain(inbox.try_iter());
            for errand in [first].into_iter().chain(more).flat_map(|batch| batch.errands).collect::<Vec<_>>() {
                // Nothing between a player's last write and their release, which have to be one commit.
                let may_poll = !matches!(errand, Errand::Storage(Request::Write { .. }));
                if may_poll && next_poll <= Instant::now() {
                    courier.storage.poll();
                    next_poll = Instant::now() + BETWEEN_POLLS;
                }
                courier.run([errand], deliver);
            }
            courier.storage.flush();
            if next_poll <= Instant::now() || courier.storage.wants_poll() {
                courier.deliver_replies(deliver);
                courier.storage.poll();
                next_poll = Instant::now() + BETWEEN_POLLS;
            }
            courier.deliver_replies(deliver);
        }
    }

    pub fn tick(&self) -> i32 {
        let now = self.now();
        let mut running = self.running.lock();
        for slice in 1..=SLICES_IN_A_TICK {
            let Some(Running { engine, meter, .. }) = running.as_mut() else { return 0 };
            engine.set_clock(now);
            if !meter.time(|| engine.ring_some()) || slice == SLICES_IN_A_TICK {
                break;
            }
            MutexGuard::bump(&mut running);
        }
        let Some(running) = running.as_mut() else { return 0 };
        running.meter.tick().into_iter().for_each(|time| running.engine.note_time_per_tick(time));
        running.dispatch(AFTER_A_TICK);
        running.engine.waiting()
    }

    fn now(&self) -> Timestamp {
        let elapsed = self.started.1.elapsed();
        Timestamp(self.started.0.0 + elapsed.as_secs() * 1000 + u64::from(elapsed.subsec_millis()))
    }

    /// For hot calls, which go by the time of the last tick. Gives the default once the engine has stopped.
    #[inline]
    pub fn with<T: Default>(&self, call: impl FnOnce(&mut Engine) -> T) -> T {
        let mut running = self.running.lock();
        let Some(running) = running.as_mut() else { return T::default() };
        let outcome = running.meter.time(|| call(&mut running.engine));
        running.dispatch(Duration::ZERO);
        outcome
    }

    #[inline]
    pub fn timed<T: Default>(&self, call: impl FnOnce(&mut Engine) -> T) -> T {
        let now = self.now();
        self.with(|engine| {
            engine.set_clock(now);
            call(engine)
        })
    }

    pub fn ask(&self, query: &Query) -> Answer {
        if let Query::Extend { addon, .. } | Query::Retract { addon } = query {
            let mut shelf = self.shelf.lock();
            match shelf.answer(addon, query) {
                Ok(read) => drop(read.map(|read| self.timed(|engine| engine.extend(read)))),
                Err(cause) => return Answer::Refusal { cause },
            }
        }
        let answer = self.timed(|engine| Some(engine.ask(query)));
        if let Query::Login { player, .. } = query {
            let is_loading =
                |running: &mut Option<Running>| running.as_ref().is_some_and(|it| it.engine.is_loading(*player));
            self.delivered.wait_while_for(&mut self.running.lock(), is_loading, LONGEST_LOGIN);
        }
        answer.unwrap_or(Answer::Nothing)
    }

    /// Saves everyone and ends the thread. Returns the last effects.
    pub fn stop(&self) -> Vec<Effect> {
        let Some(mut running) = self.running.lock().take() else { return Vec::new() };
        self.delivered.notify_all();
        running.engine.save_all();
        running.dispatch(Duration::ZERO);
        let Running { mut engine, errands, courier, .. } = running;
        drop(errands);
        let loss = courier
            .join()
            .unwrap_or_else(|_| Err("The storage thread failed, so changes may be unsaved.".into()))
            .err();
        engine
            .take_effects()
            .into_iter()
            .chain(loss.map(|text| Effect::Log { severity: Severity::Error, text }))
            .collect()
    }
}
