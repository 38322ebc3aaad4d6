use std::path::PathBuf;

use super::folder::{read_files, write_file};
use crate::engine::{Engine, read_game};
use crate::kernel::config::{Files, Origin, Problem};
use crate::kernel::{Errand, Game, Habitat};
use crate::model::{Reply, Sender};
use crate::storage::{Durability, Pretence, Settings, Storage};

/// Does the engine's I/O.
pub struct Courier {
    pub storage: Storage,
    /// Where the config files are, if there are any.
    pub folder: Option<PathBuf>,
    pub habitat: Habitat,
    /// Whether `storage.yml` in that folder says which database to use.
    pub follows_settings: bool,
}

/// What an errand brings back.
pub enum Delivery {
    Storage(Reply),
    Config { sender: Option<Sender>, read: Box<Result<Game, Vec<Problem>>>, needs_restart: bool },
}

impl Courier {
    pub fn files(&self) -> Files {
        self.folder.as_deref().map(read_files).unwrap_or_default()
    }

    /// Writes wait for a flush, so that those of many errands share one commit.
    pub fn run(&mut self, errands: impl IntoIterator<Item = Errand>, mut deliver: impl FnMut(Delivery)) {
        for errand in errands {
            match errand {
                Errand::Storage(request) => self.storage.serve(request),
                Errand::Reload(sender) => deliver(self.reload(Some(sender))),
                Errand::Record { file, text } => {
                    deliver(match self.folder.as_ref().map(|folder| write_file(folder, file, &text)) {
                        Some(Err(error)) => {
                            let problem =
                                Problem { origin: Origin::file(file), cause: format!("it cannot be written: {error}") };
                            Delivery::Config { sender: None, read: Box::new(Err(vec![problem])), needs_restart: false }
                        }
                        _ => self.reload(None),
                    })
                }
            }
            self.deliver_replies(&mut deliver);
        }
    }

    pub fn deliver_replies(&mut self, deliver: impl FnMut(Delivery)) {
        self.storage.take_replies().into_iter().map(Delivery::Storage).for_each(deliver);
    }

    fn reload(&mut self, sender: Option<Sender>) -> Delivery {
        let (files, mut needs_restart) = (self.files(), false);
        if let (Ok(settings), Some(folder), true) = (Settings::read(&files), &self.folder, self.follows_settings) {
            // Until storage has worked once it holds nothing, so mended settings can take over.
            if self.storage.has_worked() {
                needs_restart = self.storage.settings() != Some(&settings);
            } else {
                self.storage = Storage::new(folder, Some(settings), Durability::Lasting, Pretence::default());
            }
        }
        Delivery::Config { sender, read: Box::new(read_game(&files, &self.habitat)), needs_restart }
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
            Self::Config { sender, read, needs_restart } => engine.reload(sender, *read, needs_restart),
        }
    }
}
