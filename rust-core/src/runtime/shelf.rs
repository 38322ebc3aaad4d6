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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::BUNDLED_VOCABULARY;
    use crate::model::Extension;

    fn shelf(files: &[(&str, &str)]) -> Shelf {
        let files = files.iter().map(|(name, text)| (name.to_string(), Ok(text.as_bytes().into()))).collect();
        Shelf::new(Habitat { vocabulary: BUNDLED_VOCABULARY.clone(), ..Habitat::default() }, files)
    }

    fn extend(shelf: &mut Shelf, addon: &str, extension: Extension) -> Result<Game, String> {
        let read = shelf.answer(addon, &Query::Extend { addon: addon.into(), extension })?;
        read.unwrap().map_err(|_| "broken".into())
    }

    fn stat(key: &str) -> Extension {
        Extension::Stat { key: key.into(), name: "A \"name\": #1".into(), base: None }
    }

    fn enchant(currency: &str) -> Extension {
        let [key, name, icon, currency, first_cost, cost_step] =
            ["zap", "Zap", "book", currency, "1", "1"].map(String::from);
        let (first_chance, chance_step) = (0.5.into(), 0.0.into());
        Extension::Enchant { key, name, icon, max_level: 5, currency, first_cost, cost_step, first_chance, chance_step }
    }

    #[test]
    fn extensions_outlast_a_reload_and_end_with_their_addon() {
        let mut shelf = shelf(&[]);
        let has = |game: Game| {
            (game.rules.stats.registry.find("luck").is_some(), game.rules.levels.find("enchant:zap").is_some())
        };
        extend(&mut shelf, "A", stat("luck")).unwrap();
        assert_eq!(extend(&mut shelf, "B", enchant("gems")).map(has), Ok((true, true)));
        assert_eq!(shelf.read(Files::new(), || Ok(())).map(has), Ok((true, true)));
        let read = shelf.answer("A", &Query::Retract { addon: "A".into() }).unwrap().unwrap();
        assert_eq!(read.ok().map(has), Some((false, true)));
    }

    #[test]
    fn a_wrong_one_is_refused_with_its_cause_and_leaves_no_trace() {
        let mut shelf = shelf(&[]);
        assert!(extend(&mut shelf, "A", enchant("gem")).err().unwrap().contains("did you mean `gems`?"));
        assert!(extend(&mut shelf, "A", stat("a b")).err().unwrap().contains("cannot be an id"));
        extend(&mut shelf, "A", stat("sell")).unwrap();
        extend(&mut shelf, "B", enchant("gems")).unwrap();
        assert_eq!(extend(&mut shelf, "A", enchant("gems")).err().unwrap(), "the enchant `zap` belongs to B");
    }

    #[test]
    fn an_addon_mends_a_config_that_names_its_stat() {
        let mut shelf = shelf(&[("abilities.yml", "abilities: {a: {stats: {luck: 1}}}")]);
        assert_eq!(extend(&mut shelf, "A", stat("other")).err().unwrap(), "broken");
        assert!(!extend(&mut shelf, "A", stat("luck")).unwrap().rules.broken);
    }
}
