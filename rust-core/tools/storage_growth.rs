//! Times a login and `/top` with few and with many stored profiles. It runs under `tools/with-databases`.
//!
//! The first argument, if there is one, takes the place of a million.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, io};

use cumbre::cli::{Options, Sandbox};
use flate2::write::GzEncoder;
use serde_json::json;
use sqlx::{AssertSqlSafe, ConnectOptions};
use uuid::Uuid;

type Outcome<T> = Result<T, Box<dyn Error>>;

const SAMPLES: u32 = 300;

/// Players whom the sandbox knows as `p0`, `p1` and so on.
fn write_backup(path: &Path, profiles: u32) -> io::Result<()> {
    let mut out = BufWriter::new(GzEncoder::new(File::create(path)?, flate2::Compression::fast()));
    writeln!(out, "{}", json!({"cumbre-backup": 1, "id": "backup:growth"}))?;
    let mut players: Vec<_> = (0..profiles)
        .map(|number| format!("p{number}"))
        .map(|name| (Uuid::new_v3(&Uuid::nil(), name.as_bytes()), name))
        .collect();
    players.sort();
    for (id, name) in players {
        let (id, money) = (id.to_string(), fastrand::u64(1..1 << 40));
        writeln!(out, "{}", json!(["cumbre_players", id, name, name, 1, 1]))?;
        writeln!(out, "{}", json!(["cumbre_sections", id, "wallet", json!({"money": money.to_string()}).to_string()]))?;
        writeln!(out, "{}", json!(["cumbre_sections", id, "levels", json!({"rank": 7}).to_string()]))?;
        writeln!(out, "{}", json!(["cumbre_scores", id, "money", format!("{money:031}0000")]))?;
    }
    out.into_inner()?.finish().map(drop)
}

/// The `storage.yml` of a new database.
fn create(kind: &str, name: &str) -> Outcome<String> {
    if kind == "sqlite" {
        return Ok(String::new());
    }
    let port: u16 = env::var(format!("CUMBRE_TEST_{}_PORT", kind.to_uppercase()))?.parse()?;
    macro_rules! create_with {
        ($options:expr) => {{
            let options =
                $options.host("127.0.0.1").port(port).username("cumbre").password("cumbre").database("cumbre");
            sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
                .execute(&mut options.connect().await?)
                .await
                .map(drop)
        }};
    }
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        match kind {
            "mariadb" => create_with!(sqlx::mysql::MySqlConnectOptions::new()),
            _ => create_with!(sqlx::postgres::PgConnectOptions::new()),
        }
    })?;
    Ok(format!("type: {kind}\nhost: 127.0.0.1\nport: {port}\ndatabase: {name}\npassword: cumbre\n"))
}

fn filled(kind: &str, profiles: u32) -> Outcome<(Sandbox, tempfile::TempDir)> {
    let folder = tempfile::tempdir()?;
    write_backup(&folder.path().join("backup"), profiles)?;
    let settings = create(kind, &format!("growth_{:x}", fastrand::u64(..)))?;
    fs::write(folder.path().join("storage.yml"), settings + "start-from: backup")?;
    Ok((Sandbox::start(Options { data: Some(folder.path().into()), database: true, ..Options::default() })?, folder))
}

/// The time of a login and of `/top`.
fn sample(sandbox: &mut Sandbox, profiles: u32) -> Outcome<[Duration; 2]> {
    let player = format!("p{}", fastrand::u32(..profiles));
    let mut time = |line: String| {
        let start = Instant::now();
        sandbox.play(&line).map(|()| start.elapsed())
    };
    let times = [time(format!("join {player}"))?, time(format!("{player} /top"))?];
    time(format!("print {player} %cumbre_rank%"))?;
    time(format!("quit {player}"))?;
    let seen = sandbox.take_output();
    if seen.len() == 13 && seen[12] == "= 7" { Ok(times) } else { Err(seen.join("\n").into()) }
}

fn main() -> Outcome<()> {
    let sizes = [1000, env::args().nth(1).map_or(Ok(1_000_000), |size| size.parse())?];
    println!("Medians of {SAMPLES}, with {} and with {} profiles", sizes[0], sizes[1]);
    for kind in ["sqlite", "mariadb", "postgresql"] {
        let mut servers = [filled(kind, sizes[0])?, filled(kind, sizes[1])?];
        let mut samples = [Vec::new(), Vec::new()];
        // In turns, so that whatever else the machine does falls on both alike.
        for size in (0..2 * SAMPLES as usize).map(|turn| turn % 2) {
            samples[size].push(sample(&mut servers[size].0, sizes[size])?);
        }
        for (column, operation) in ["login", "/top"].into_iter().enumerate() {
            let [few, many] = samples.each_mut().map(|samples| {
                samples.sort_by_key(|times| times[column]);
                samples[samples.len() / 2][column].as_secs_f64() * 1000.0
            });
            println!("{kind:<11} {operation:<6} {few:6.2} ms {many:6.2} ms  ×{:.2}", many / few);
        }
    }
    Ok(())
}
