use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Shelf;
use super::folder::{gather_files, write_file};
use crate::engine::{Asker, Engine};
use crate::kernel::config::{Files, Origin, Problem};
use crate::kernel::{Amendment, Errand, Game};
use crate::model::{Reply, Seat, Sender};
use crate::storage::{Durability, Pretence, Settings, Storage};

/// Does the engine's I/O.
pub struct Courier {
    pub storage: Storage,
    /// Where the config files are, if there are any.
    pub folder: Option<PathBuf>,
    /// Where Cumbre's own files are. On a server it is the same folder.
    pub own_folder: PathBuf,
    pub shelf: Arc<Mutex<Shelf>>,
    /// Whether `storage.yml` in that folder says which database to use.
    pub follows_settings: bool,
}

/// What an errand brings back.
pub enum Delivery {
    Storage(Reply),
    /// The moment for a save.
    Turn(Seat),
    /// For the log.
    Fault(String),
    Config {
        asker: Option<Asker>,
        read: Box<Result<Game, Vec<Problem>>>,
    },
}

fn unwritable(file: &str, cause: impl std::fmt::Display) -> Vec<Problem> {
    vec![Problem { origin: Origin::file(file), cause: format!("it cannot be written: {cause}") }]
}

impl Courier {
    fn files(&self) -> Files {
        gather_files(self.folder.as_deref(), &self.own_folder)
    }

    /// Writes wait for a flush, so that those of many errands share one commit.
    pub fn run(&mut self, errands: impl IntoIterator<Item = Errand>, mut deliver: impl FnMut(Delivery)) {
        let shelf = self.shelf.clone();
        for errand in errands {
            match errand {
                Errand::Storage(request) => self.storage.serve(request),
                Errand::Save(seat) => deliver(Delivery::Turn(seat)),
                Errand::Reload(sender) => deliver(self.reload(Some(sender), &mut shelf.lock())),
                Errand::Amend(amendment) => deliver(self.amend(*amendment, &mut shelf.lock())),
                Errand::Keep { file, text } => {
                    if let Err(error) = write_file(&self.own_folder, file, &text) {
                        deliver(Delivery::Fault(format!("{file} cannot be written: {error}")));
                    }
                }
                Errand::Record { file, text } => {
                    deliver(match self.folder.as_ref().map(|folder| write_file(folder, file, &text)) {
                        Some(Err(error)) => {
                            Delivery::Config { asker: None, read: Box::new(Err(unwritable(file, error))) }
                        }
                        _ => self.reload(None, &mut shelf.lock()),
                    })
                }
            }
            self.deliver_replies(&mut deliver);
        }
    }

    pub fn deliver_replies(&mut self, deliver: impl FnMut(Delivery)) {
        self.storage.take_replies().into_iter().map(Delivery::Storage).for_each(deliver);
    }

    fn reload(&mut self, sender: Option<Sender>, shelf: &mut Shelf) -> Delivery {
        let (files, mut needs_restart) = (self.files(), false);
        if let (Ok(settings), Some(folder), true) = (Settings::read(&files), &self.folder, self.follows_settings) {
            // Until storage has worked once it holds nothing, so mended settings can take over.
            if self.storage.has_worked() {
                needs_restart = self.storage.settings() != Some(&settings);
            } else {
                self.storage = Storage::new(folder, Some(settings), Durability::Lasting, Pretence::default());
            }
        }
        let done = if needs_restart { message!("upkeep.reloaded-but-storage") } else { message!("upkeep.reloaded") };
        let asker = sender.map(|sender| Asker { sender, done, is_amending: false });
        Delivery::Config { asker, read: Box::new(shelf.read(files, || Ok(()))) }
    }

    fn amend(&self, amendment: Amendment, shelf: &mut Shelf) -> Delivery {
        let (mut files, name) = (self.files(), amendment.file.name);
        let read = amendment.applied_to(&files).map_err(|cause| unwritable(name, cause)).and_then(|text| {
            files.insert(name.into(), Ok(text.clone().into()));
            shelf.read(files, || write_file(&self.own_folder, name, &text).map_err(|error| unwritable(name, error)))
        });
        let asker = Asker { sender: amendment.sender, done: amendment.done, is_amending: true };
        Delivery::Config { asker: Some(asker), read: Box::new(read) }
    }
}

impl Delivery {
    /// Returns the config that a reload has replaced.
    pub fn hand_to(self, engine: &mut Engine) -> Option<Game> {
        match self {
            Self::Storage(reply) => {
                engine.hear_storage(reply);
                None
            }
            Self::Turn(seat) => {
                engine.save(seat);
                None
            }
            Self::Fault(text) => {
                engine.warn(text);
                None
            }
            Self::Config { asker, read } => engine.reload(asker, *read),
        }
    }
}
