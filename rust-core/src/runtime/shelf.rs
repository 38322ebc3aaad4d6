use crate::engine::{broken_game, read_game};
use crate::kernel::config::{Files, Problem};
use crate::kernel::{ADDON_ENCHANTS, ADDON_STATS, Extensions, Game, Habitat};
use crate::model::Query;

/// What the config in force was read from. Whoever reads another holds it until the engine has the result, so that a
/// reload and an addon cannot undo each other.
pub struct Shelf {
    habitat: Habitat,
    files: Files,
    extensions: Extensions,
}

impl Shelf {
    pub fn new(habitat: Habitat, files: Files) -> Self {
        Self { habitat, files, extensions: Extensions::default() }
    }

    /// Takes the owner's files, if they have no error and `commit` succeeds.
    pub fn read(
        &mut self,
        mut files: Files,
        commit: impl FnOnce() -> Result<(), Vec<Problem>>,
    ) -> Result<Game, Vec<Problem>> {
        files.extend(self.extensions.files());
        let game = read_game(&files, &self.habitat)?;
        commit()?;
        self.files = files;
        Ok(game)
    }

    /// The same files, read with the addon's extensions as they are after `query`. `None` if those do not change.
    pub fn answer(&mut self, addon: &str, query: &Query) -> Result<Option<Result<Game, Box<Game>>>, String> {
        let Query::Extend { extension, .. } = query else {
            return Ok(self.extensions.without(addon).map(|extensions| self.reread(extensions).0));
        };
        let before = self.extensions.clone();
        match self.reread(before.with(addon, extension)?) {
            (read, faults) if faults.is_empty() => Ok(Some(read)),
            (_, faults) => {
                self.extensions = before;
                Err(faults.join("; "))
            }
        }
    }

    /// Also the errors in the extensions themselves. An addon can mend a config that names its stat, and its going can
    /// break one.
    fn reread(&mut self, extensions: Extensions) -> (Result<Game, Box<Game>>, Vec<String>) {
        let mut files = self.files.clone();
        files.extend(extensions.files());
        let read = read_game(&files, &self.habitat);
        let is_addons =
            |problem: &&Problem| [ADDON_STATS, ADDON_ENCHANTS].iter().any(|file| problem.origin.is_in(file));
        let faults: Vec<_> =
            read.as_ref().err().into_iter().flatten().filter(is_addons).map(Problem::to_string).collect();
        self.extensions = extensions;
        (read.map_err(|problems| Box::new(broken_game(&files, &problems, &self.habitat))), faults)
    }
}
