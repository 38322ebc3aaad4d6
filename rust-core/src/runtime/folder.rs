//! The owner's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::engine::{read_game, schemas};
use crate::kernel::config::{BUNDLED, Files, LARGEST_FILE, schema_file};
use crate::kernel::{ECONOMY_FILE, Habitat, OwnFile};

/// Writes each default file that is missing, and returns warnings of those that had to be turned off. One that exists
/// is never touched, but for the schemas.
pub fn write_defaults(folder: &Path, habitat: &Habitat) -> io::Result<Vec<String>> {
    ["lang", "presets", "schemas"].iter().try_for_each(|inner| fs::create_dir_all(folder.join(inner)))?;
    let schemas = schemas(habitat);
    for (file, schema) in &schemas {
        fs::write(folder.join(schema_file(file)), format!("{schema:#}\n"))?;
    }
    let missing: Vec<_> = BUNDLED.iter().filter(|(name, _)| folder.join(name).symlink_metadata().is_err()).collect();
    let is_upgrade = (1..BUNDLED.len()).contains(&missing.len());
    let game = is_upgrade.then(|| read_game(&read_files(folder), habitat).ok()).flatten();
    let misfits = game.map(|game| game.misfits).unwrap_or_default();
    for (name, text) in missing {
        let text = misfits.iter().find(|misfit| misfit.file == *name).map_or(*text, |misfit| &misfit.text);
        let has_schema = schemas.iter().any(|(file, _)| file == name);
        let hint = has_schema.then(|| format!("# yaml-language-server: $schema={}\n\n", schema_file(name)));
        write_file(folder, name, &(hint.unwrap_or_default() + text))?;
    }
    Ok(misfits.into_iter().map(|misfit| misfit.warning).collect())
}

/// Through a temporary file, since half of a config could pass for a whole one.
pub fn write_file(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.persist(folder.join(name)).map(drop)?)
}

/// The bundled files' namesakes, Cumbre's own record, and every language.
pub fn read_files(folder: &Path) -> Files {
    let languages = fs::read_dir(folder.join("lang")).into_iter().flatten().flatten();
    let languages = languages.filter_map(|entry| entry.file_name().into_string().ok());
    let languages =
        languages.filter(|name| name.ends_with(".yml") && !name.starts_with('.')).map(|name| format!("lang/{name}"));
    let names = BUNDLED.iter().map(|(name, _)| *name).chain([ECONOMY_FILE]).map(String::from).chain(languages);
    names.filter_map(|name| read_file(folder, name)).chain(read_own_files(folder)).collect()
}

/// The owner's files from one folder, if there is one, and Cumbre's own from another.
pub fn gather_files(folder: Option<&Path>, own_folder: &Path) -> Files {
    folder.map(read_files).unwrap_or_default().into_iter().chain(read_own_files(own_folder)).collect()
}

fn read_own_files(folder: &Path) -> Files {
    OwnFile::ALL.iter().filter_map(|file| read_file(folder, file.name.into())).collect()
}

fn read_file(folder: &Path, name: String) -> Option<(String, Result<Vec<u8>, String>)> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse the file.
    match File::open(folder.join(&name)).and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Some((name, Ok(bytes))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => Some((name, Err(format!("the file cannot be read: {error}")))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::BUNDLED_VOCABULARY;

    #[test]
    fn each_preset_fits_the_files_of_a_first_start_and_each_file_names_its_schema() {
        let habitat = Habitat { vocabulary: BUNDLED_VOCABULARY.clone(), ..Habitat::default() };
        let folder = tempfile::tempdir().unwrap();
        write_defaults(folder.path(), &habitat).unwrap();

        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(read("guild.yml").starts_with("# yaml-language-server: $schema=schemas/guild.json\n"));
        let schema: serde_json::Value = serde_json::from_str(&read("schemas/config.json")).unwrap();
        assert_eq!(schema["properties"]["preset"]["enum"], serde_json::json!(["full", "prison", "rpg"]));
        for preset in ["prison", "rpg"] {
            fs::write(folder.path().join("config.yml"), format!("preset: {preset}")).unwrap();
            let game = read_game(&read_files(folder.path()), &habitat);
            assert_eq!(game.map(|mut game| game.take_warnings()), Ok(Vec::new()));
        }
    }

    #[test]
    fn a_new_file_that_names_what_the_owner_removed_arrives_turned_off() {
        let habitat = Habitat { vocabulary: BUNDLED_VOCABULARY.clone(), ..Habitat::default() };
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("currencies.yml"), "currencies: {money: {}, coins: {}, tokens: {}, gems: {}}")
            .unwrap();
        let warnings = write_defaults(folder.path(), &habitat).unwrap();

        assert_eq!(read_game(&read_files(folder.path()), &habitat).err(), None);
        let is_off = |name: &&str| fs::read_to_string(folder.path().join(name)).unwrap().contains("\nenabled: false");
        let off: Vec<_> = BUNDLED.iter().map(|(name, _)| *name).filter(is_off).collect();
        assert_eq!(
            off,
            ["armors.yml", "autominers.yml", "enchants.yml", "levels.yml", "lucky-blocks.yml", "skins.yml"]
        );
        assert!(warnings.len() == off.len() && warnings.iter().all(|warning| warning.contains("shards")));
    }
}
