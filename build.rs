//! Embeds `resources/`, and fingerprints the sources that define the boundary with Java.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn files_in(folder: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

fn main() -> io::Result<()> {
    let mut table = String::from("&[");
    for (folder, prefix) in [("resources/config", ""), ("resources/lang", "lang/"), ("resources/presets", "presets/")] {
        for file in files_in(folder)? {
            let name = format!("{prefix}{}", file.file_name().unwrap_or_default().display());
            table += &format!("({name:?}, include_str!({:?})),", std::path::absolute(&file)?);
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("bundled.rs"), table + "]")?;

    let mut fingerprint = DefaultHasher::new();
    for folder in ["rust-core/src/model", "rust-core/src/bridge"] {
        for file in files_in(folder)? {
            fs::read(file)?.hash(&mut fingerprint);
        }
    }
    println!("cargo::rustc-env=CUMBRE_PROTOCOL={}", fingerprint.finish() as i64);
    Ok(())
}
