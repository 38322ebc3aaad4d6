//! The owner's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::kernel::config::{BUNDLED, Files, LARGEST_FILE};
use crate::kernel::{ECONOMY_FILE, OwnFile};

/// Writes each default file that is missing. One that exists is never touched.
pub fn write_defaults(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("lang"))?;
    let mut missing = BUNDLED.iter().filter(|(name, _)| folder.join(name).symlink_metadata().is_err());
    missing.try_for_each(|(name, text)| write_file(folder, name, text))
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

pub fn read_own_files(folder: &Path) -> Files {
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
