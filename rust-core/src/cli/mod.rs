//! The `cumbre` program: the engine without a server.

pub mod forecast;
mod sandbox;

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

pub use self::sandbox::{Options, Sandbox};
use crate::engine::read_game;
use crate::kernel::{BUNDLED_VOCABULARY, Habitat};
use crate::runtime::read_files;

/// Checks and plays Cumbre's config without a server.
#[derive(Parser)]
#[command(name = "cumbre", version)]
enum Program {
    /// Prints every error in a plugin folder's config, and exits with 1 if there is one
    Check {
        #[arg(value_name = "DIR", value_parser = existing_folder)]
        folder: PathBuf,
    },
    /// Plays a script on a simulated server and clock
    Sandbox {
        #[command(flatten)]
        options: Options,
        /// Standard input if there is none
        script: Option<PathBuf>,
    },
    /// Plays a config for years, and prints the hours to each milestone
    Forecast {
        #[command(flatten)]
        options: forecast::Options,
        #[command(flatten)]
        output: forecast::Output,
    },
}

fn existing_folder(path: &str) -> Result<PathBuf, String> {
    if Path::new(path).is_dir() { Ok(path.into()) } else { Err("there is no such folder".into()) }
}

pub fn run() -> ExitCode {
    let outcome = match Program::parse() {
        Program::Check { folder } => check(&folder),
        Program::Sandbox { options, script } => play(options, script.as_deref()),
        Program::Forecast { options, output } => forecast::run(&options, &output),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("cumbre: {error}");
        ExitCode::from(2)
    })
}

/// Reads the folder's files as a server of the newest supported version would.
fn check(folder: &Path) -> io::Result<ExitCode> {
    let (habitat, mut out) =
        (Habitat { vocabulary: BUNDLED_VOCABULARY.clone(), ..Habitat::default() }, io::stdout().lock());
    match read_game(&read_files(folder), &habitat) {
        Ok(mut game) => game.take_warnings().iter().try_for_each(|warning| writeln!(out, "{warning}"))?,
        Err(problems) => {
            return problems.iter().try_for_each(|problem| writeln!(out, "{problem}")).map(|()| ExitCode::FAILURE);
        }
    }
    match read_files(folder).len() {
        0 => writeln!(out, "No errors, but {} has none of Cumbre's files.", folder.display())?,
        _ => writeln!(out, "No errors.")?,
    }
    Ok(ExitCode::SUCCESS)
}

fn play(options: Options, script: Option<&Path>) -> io::Result<ExitCode> {
    let named = |path: &Path, error: io::Error| io::Error::other(format!("{}: {error}", path.display()));
    let bytes: Box<dyn Read> = match script {
        Some(path) => Box::new(File::open(path).map_err(|error| named(path, error))?),
        None => Box::new(io::stdin()),
    };
    let lines = io::BufRead::lines(BufReader::new(encoding_rs_io::DecodeReaderBytes::new(bytes)));
    let (mut sandbox, mut out) = (Sandbox::start(options).map_err(io::Error::other)?, io::stdout().lock());
    let mut show = |sandbox: &mut Sandbox| sandbox.take_output().iter().try_for_each(|line| writeln!(out, "{line}"));
    let played = show(&mut sandbox).and_then(|()| {
        (1..).zip(lines).try_for_each(|(number, line)| {
            let played = line.and_then(|line| sandbox.play(&line).map_err(io::Error::other));
            show(&mut sandbox)?;
            played.map_err(|cause| io::Error::other(format!("line {number}: {cause}")))
        })
    });
    sandbox.stop().map_err(io::Error::other)?;
    played.map(|()| ExitCode::SUCCESS)
}
