use std::fs;

use cumbre::cli::{Options, Sandbox};
use tempfile::TempDir;

/// A sandbox with a config folder and a data folder of its own.
pub struct Table {
    sandbox: Sandbox,
    pub folder: TempDir,
}

pub fn folder_with<B: AsRef<[u8]>>(files: &[(&str, B)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("lang")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

impl Table {
    pub fn new() -> Self {
        Self::with::<&str>(&[])
    }

    pub fn with<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Self {
        let folder = folder_with(files);
        Self {
            sandbox: Sandbox::start(Options { config: Some(folder.path().into()), ..Options::default() }).unwrap(),
            folder,
        }
    }

    /// Keeps its database in the folder.
    pub fn stored_in(folder: TempDir) -> Self {
        Self {
            sandbox: Sandbox::start(Options { data: Some(folder.path().into()), ..Options::default() }).unwrap(),
            folder,
        }
    }

    /// As a server does.
    pub fn configured_and_stored_in(folder: TempDir) -> Self {
        let path = Some(folder.path().into());
        Self {
            sandbox: Sandbox::start(Options { config: path.clone(), data: path, ..Options::default() }).unwrap(),
            folder,
        }
    }

    /// Everything that is seen.
    pub fn play(&mut self, script: &str) -> Vec<String> {
        script.lines().for_each(|line| self.sandbox.play(line).unwrap());
        self.sandbox.take_output()
    }

    /// What `print` and `hits` give, joined by spaces.
    pub fn values(&mut self, script: &str) -> String {
        self.play(script).iter().filter_map(|line| line.strip_prefix("= ")).collect::<Vec<_>>().join(" ")
    }

    pub fn stop(mut self) -> TempDir {
        self.sandbox.stop().unwrap();
        self.folder
    }
}
