use std::path::PathBuf;

use super::folder::read_files;
use crate::engine::{Engine, read_game};
use crate::kernel::config::Problem;
use crate::kernel::{Errand, Game, Habitat};
use crate::model::{Reply, Sender};
use crate::storage::Storage;

/// Does the engine's I/O.
pub struct Courier {
    pub storage: Storage,
    /// Where the config files are, if there are any.
    pub folder: Option<PathBuf>,
    pub habitat: Habitat,
}

/// What an errand brings back.
pub enum Delivery {
    Storage(Reply),
    Config(Sender, Box<Result<Game, Vec<Problem>>>),
}

impl Courier {
    pub fn files(&self) -> crate::kernel::config::Files {
        self.folder.as_deref().map(read_files).unwrap_or_default()
    }

    /// All the writes among `errands` share one commit.
    pub fn run(&mut self, errands: impl IntoIterator<Item = Errand>, mut deliver: impl FnMut(Delivery)) {
        for errand in errands {
            match errand {
                Errand::Storage(request) => {
                    self.storage.serve(request).map(Delivery::Storage).into_iter().for_each(&mut deliver)
                }
                Errand::Reload(sender) => {
                    deliver(Delivery::Config(sender, Box::new(read_game(&self.files(), &self.habitat))))
                }
            }
        }
        self.storage.flush().map(Delivery::Storage).into_iter().for_each(deliver);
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
            Self::Config(sender, read) => engine.reload(sender, *read),
        }
    }
}
