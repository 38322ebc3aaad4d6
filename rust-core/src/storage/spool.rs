//! Grants that could not reach the database, in a local file until they can.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::model::Letter;

const FILE: &str = "waiting-grants.jsonl";

pub struct Spool {
    path: PathBuf,
    pub is_empty: bool,
}

impl Spool {
    pub fn in_folder(folder: &Path) -> Self {
        let path = folder.join(FILE);
        Self { is_empty: !path.exists(), path }
    }

    /// Returns once the letter is on the disk.
    pub fn append(&mut self, letter: &Letter) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(&self.path)?;
        self.is_empty = false;
        // The line break comes first, to part this line from half of one that a crash or a full disk left.
        file.write_all(format!("\n{}", serde_json::to_string(letter)?).as_bytes())?;
        file.sync_all()
    }

    /// A line that is not whole was never reported as kept.
    pub fn letters(&self) -> io::Result<Vec<Letter>> {
        let bytes = fs::read(&self.path).or_else(ignore_absence)?;
        Ok(bytes.split(|byte| *byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect())
    }

    pub fn clear(&mut self) -> io::Result<()> {
        fs::remove_file(&self.path).or_else(ignore_absence)?;
        self.is_empty = true;
        Ok(())
    }
}

fn ignore_absence<T: Default>(error: io::Error) -> io::Result<T> {
    if error.kind() == io::ErrorKind::NotFound { Ok(T::default()) } else { Err(error) }
}
