//! The engine on a real server: behind one lock, with a clock, and with a thread for its I/O.

mod courier;
mod folder;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

pub use self::courier::Courier;
pub use self::folder::read_files;
use crate::engine::Engine;
use crate::kernel::{Errand, Habitat};
use crate::model::{Answer, Effect, Query, Severity, Start, Timestamp};
use crate::storage::{Durability, Storage};

const LONGEST_LOGIN: Duration = Duration::from_secs(5);
const BETWEEN_FAILED_WRITES: Duration = Duration::from_secs(1);

pub struct Runtime {
    /// `None` once it has stopped.
    running: Mutex<Option<Running>>,
    /// Signalled after each delivery to the engine.
    delivered: Condvar,
    /// Time counts on from the start, so that setting the system's clock neither stalls nor rushes a timer.
    started: (Timestamp, Instant),
}

struct Running {
    engine: Engine,
    errands: mpsc::Sender<Vec<Errand>>,
    courier: JoinHandle<Result<(), String>>,
}

impl Running {
    #[inline]
    fn dispatch(&mut self) {
        if let Some(errands) = self.engine.take_errands() {
            // The thread outlives this sender, short of a panic, which the stop reports.
            let _ = self.errands.send(errands);
        }
    }
}

impl Runtime {
    pub fn start(start: Start) -> Result<Arc<Self>, String> {
        let folder = Path::new(&start.folder);
        folder::write_defaults(folder)
            .map_err(|error| format!("{} cannot be written to: {error}", folder.display()))?;
        let habitat = Habitat { vocabulary: start.vocabulary, drills: start.drills, ..Habitat::default() };
        let courier =
            Courier { storage: Storage::open(folder, Durability::Lasting)?, folder: Some(folder.into()), habitat };

        let started = (Timestamp::of_system(), Instant::now());
        let engine = Engine::new(&courier.files(), &courier.habitat, started.0, fastrand::u64(..));
        let runtime = Arc::new(Self { running: Mutex::new(None), delivered: Condvar::new(), started });
        let ((errands, inbox), shared) = (mpsc::channel(), runtime.clone());
        let courier = thread::Builder::new().name("cumbre-storage".into()).spawn(move || shared.carry(courier, &inbox));
        let courier = courier.map_err(|error| format!("the storage thread cannot start: {error}"))?;
        *runtime.running.lock() = Some(Running { engine, errands, courier });
        Ok(runtime)
    }

    fn carry(&self, mut courier: Courier, inbox: &Receiver<Vec<Errand>>) -> Result<(), String> {
        loop {
            let patience = if courier.storage.is_failing() { BETWEEN_FAILED_WRITES } else { Duration::MAX };
            let first = match inbox.recv_timeout(patience) {
                Err(RecvTimeoutError::Disconnected) => return courier.storage.close(),
                first => first.unwrap_or_default(),
            };
            let errands: Vec<_> = first.into_iter().chain(inbox.try_iter().flatten()).collect();
            courier.run(errands, |delivery| {
                let _retired = self.timed(|engine| delivery.hand_to(engine));
                self.delivered.notify_all();
            });
        }
    }

    /// For hot calls, which go by the time of the last tick. Gives the default once the engine has stopped.
    #[inline]
    pub fn with<T: Default>(&self, call: impl FnOnce(&mut Engine) -> T) -> T {
        let mut running = self.running.lock();
        let Some(running) = running.as_mut() else { return T::default() };
        let outcome = call(&mut running.engine);
        running.dispatch();
        outcome
    }

    #[inline]
    pub fn timed<T: Default>(&self, call: impl FnOnce(&mut Engine) -> T) -> T {
        let elapsed = self.started.1.elapsed();
        let now = Timestamp(self.started.0.0 + elapsed.as_secs() * 1000 + u64::from(elapsed.subsec_millis()));
        self.with(|engine| {
            engine.set_clock(now);
            call(engine)
        })
    }

    pub fn ask(&self, query: &Query) -> Answer {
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
        running.dispatch();
        let Running { mut engine, errands, courier } = running;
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
