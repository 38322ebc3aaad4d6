//! `cumbre forecast`: two simulated players take a config through the real engine, for years.

mod career;
mod charts;
mod habits;
mod income;
mod life;
mod milestones;
mod page;
mod panel;
mod progress;
mod scenario;
mod table;
mod terminal;
mod warnings;
mod wording;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, thread};

pub use self::career::Career;
use self::habits::PLAYERS;
pub use self::income::{Income, Source};
use self::life::Life;
pub use self::milestones::Milestone;
use self::progress::Progress;
use self::scenario::Scenario;
pub use self::warnings::{Trouble, Warning};
use crate::kernel::CurrencyId;
use crate::model::{Factor, Portion};

/// Keeps a stretch's blocks far below what the engine can count.
const FASTEST_PACE: f64 = 20.0;

#[derive(Clone, clap::Args)]
pub struct Options {
    /// Files that take the place of the bundled ones, such as a plugin folder
    #[arg(long, value_name = "DIR", value_parser = super::existing_folder)]
    pub config: Option<PathBuf>,
    /// Decides every chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// For how many days they play, unless they finish sooner
    #[arg(long, value_name = "N", default_value_t = 1825, value_parser = clap::value_parser!(u32).range(1..=36_500))]
    pub days: u32,
    /// How much of their time they mine, like 80%. They hunt for the rest [default: what suits the config]
    #[arg(long, value_name = "SHARE")]
    pub mining: Option<Portion>,
    /// Multiplies how fast they mine and hunt
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = pace)]
    pub pace: Factor,
    /// Skips nothing, and so takes far longer
    #[arg(long)]
    pub every_block: bool,
}

#[derive(clap::Args)]
pub struct Output {
    /// Where the page with the charts goes
    #[arg(long, value_name = "FILE", default_value = "forecast.html")]
    page: PathBuf,
    /// Also writes the main charts as one SVG picture
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Prints every rank, prestige and rebirth, however many there are
    #[arg(long)]
    all: bool,
}

fn pace(text: &str) -> Result<Factor, String> {
    let is_sane = |pace: &Factor| pace.get() > 0.0 && pace.get() <= FASTEST_PACE;
    Some(text.parse()?).filter(is_sane).ok_or_else(|| format!("it must be above 0 and at most {FASTEST_PACE}"))
}

pub struct Forecast {
    /// The casual player's, and the dedicated one's.
    pub careers: Vec<Career>,
    pub warnings: Vec<Warning>,
    scenario: Scenario,
}

#[derive(Debug)]
pub enum Failure {
    /// Each as `cumbre check` prints it.
    Config(Vec<String>),
    Other(String),
}

impl Forecast {
    pub fn of(options: &Options) -> Result<Self, Failure> {
        Self::play(Scenario::read(options)?, &Progress::hidden())
    }

    fn play(scenario: Scenario, progress: &Progress) -> Result<Self, Failure> {
        let careers = thread::scope(|scope| {
            let lives = PLAYERS.each_ref().map(|habits| scope.spawn(|| Life::begin(&scenario, habits).play(progress)));
            lives.map(|life| life.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        progress.finish();
        let careers = careers.into_iter().collect::<Result<Vec<_>, _>>().map_err(Failure::Other)?;
        Ok(Self { warnings: warnings::of(&careers, &scenario), careers, scenario })
    }

    /// In the config's order.
    fn earned_currencies(&self) -> impl Iterator<Item = (&str, CurrencyId)> {
        let is_earned = |key: &str| self.careers.iter().any(|career| career.income[key].whole().total() > 0.0);
        self.scenario.rules.currencies.iter().filter(move |(key, _)| is_earned(key))
    }
}

pub(super) fn run(options: &Options, output: &Output) -> io::Result<ExitCode> {
    let mut out = io::stdout().lock();
    let forecast = match Scenario::read(options).and_then(|read| Forecast::play(read, &Progress::shown(options.days))) {
        Ok(forecast) => forecast,
        Err(Failure::Other(cause)) => return Err(io::Error::other(cause)),
        Err(Failure::Config(problems)) => {
            return problems.iter().try_for_each(|problem| writeln!(out, "{problem}")).map(|()| ExitCode::FAILURE);
        }
    };
    let write = |path: &Path, text: String| {
        fs::write(path, text).map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
    };
    terminal::print(&forecast, output.all, &mut out)?;
    write(&output.page, page::render(&forecast)?)?;
    if let Some(path) = &output.picture {
        write(path, charts::picture(&forecast)?)?;
    }
    writeln!(out, "\nThe charts and the assumptions are in {}.", output.page.display())?;
    Ok(ExitCode::SUCCESS)
}
