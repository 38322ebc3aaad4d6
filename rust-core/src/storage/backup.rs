//! A whole database as one file, which any of the databases can start from.
//!
//! It is gzipped JSON, one value on each line: a header, and then `[table, column, …]` for each row.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, UNIX_EPOCH};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::connection::{Connection, Fault, MOST_ROWS};
use super::database::Site;
use super::inbox::add_receipt;
use super::tables::{ALL, Table};
use super::value::Value;
use crate::model::{PlayerId, Timestamp};

const FOLDER: &str = "backups";
const FORMAT: u32 = 1;
const ROWS_AT_A_TIME: u32 = 5000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Header {
    cumbre_backup: u32,
    /// By which a database remembers that it started from this backup.
    id: String,
}

/// A backup that is being written, on a connection and a thread of its own so that saves go on.
pub struct Backup {
    thread: JoinHandle<Result<String, Fault>>,
    is_abandoned: Arc<AtomicBool>,
}

impl Backup {
    pub fn start(site: Site, now: Timestamp) -> Result<Self, Fault> {
        let is_abandoned = Arc::new(AtomicBool::new(false));
        let flag = is_abandoned.clone();
        let export = move || {
            let mut connection = Connection::open(&site)?;
            let written = export(&site, &mut connection, now, &flag).map_err(|error| error.to_string());
            connection.close();
            written
        };
        let thread = thread::Builder::new().name("cumbre-backup".into()).spawn(export);
        Ok(Self { thread: thread.map_err(|error| error.to_string())?, is_abandoned })
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }

    /// The file's path in the plugin's folder.
    pub fn finish(self) -> Result<String, Fault> {
        self.thread.join().unwrap_or_else(|_| Err("a bug stopped it".into()))
    }
}

fn write_line(to: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *to, value)?;
    to.write_all(b"\n")
}

fn export(site: &Site, connection: &mut Connection, now: Timestamp, is_abandoned: &AtomicBool) -> io::Result<String> {
    let folder = site.folder.join(FOLDER);
    fs::create_dir_all(&folder)?;
    let file = tempfile::Builder::new().make_in(&folder, |path| File::create_new(path))?;
    let mut out = BufWriter::new(GzEncoder::new(file, Compression::fast()));
    write_line(&mut out, &Header { cumbre_backup: FORMAT, id: format!("backup:{:032x}", fastrand::u128(..)) })?;

    connection.dialect.begin_reading().iter().try_for_each(|sql| connection.command(sql)).map_err(io::Error::other)?;
    for table in &ALL {
        let mut after = None;
        loop {
            let rows = rows_after(connection, table, after.as_ref()).map_err(io::Error::other)?;
            let Some(last) = rows.last() else { break };
            after = Some(last[0].clone());
            rows.into_iter().try_for_each(|row| write_line(&mut out, &[values![table.name].into(), row].concat()))?;
            if is_abandoned.load(Ordering::Relaxed) {
                return Err(io::Error::other("the server is stopping"));
            }
        }
    }
    let file = out.into_inner()?.finish()?;
    file.as_file().sync_all()?;

    let time = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(now.0)).to_string();
    let time = time.replace(['-', ':', 'Z'], "").replace('T', "-");
    let names = (1..).map(|count| {
        if count == 1 { format!("cumbre-{time}.jsonl.gz") } else { format!("cumbre-{time}-{count}.jsonl.gz") }
    });
    let name = names.into_iter().find(|name| !folder.join(name).exists()).unwrap_or_default();
    file.persist(folder.join(&name))?;
    Ok(format!("{FOLDER}/{name}"))
}

/// The next rows by the first column, ending with all those that have the last one's value there.
fn rows_after(connection: &mut Connection, table: &Table, after: Option<&Value>) -> Result<Vec<Vec<Value>>, Fault> {
    let (Table { name, columns, .. }, first) = (table, table.columns[0]);
    let after = after.cloned().unwrap_or(Value::from(""));
    let keys = format!("SELECT {first} FROM {name} WHERE {first} > ? ORDER BY {first} LIMIT ?");
    let Some(last) = connection.fetch(&keys, &values![after.clone(), ROWS_AT_A_TIME])?.pop() else {
        return Ok(Vec::new());
    };
    let rows = format!("SELECT {} FROM {name} WHERE {first} > ? AND {first} <= ? ORDER BY {first}", columns.join(", "));
    Ok(connection.fetch(&rows, &values![after, last.text(0)])?.into_iter().map(|row| row.0).collect())
}

/// Fills an empty database from the backup that the owner has named, whole or not at all.
pub fn start_from(site: &Site, connection: &mut Connection) -> Result<(), Fault> {
    let name = site.settings.start_from.trim();
    // The owner may have tidied the file away since, and left the setting.
    if name.is_empty() || !site.folder.join(name).exists() && has_players(connection)? {
        return Ok(());
    }
    import(site, connection, name).map_err(|cause| format!("storage.yml: start-from: {name}: {cause}"))
}

fn has_players(connection: &mut Connection) -> Result<bool, Fault> {
    Ok(connection
        .fetch_one("SELECT id FROM cumbre_players WHERE id <> ? LIMIT 1", &values![PlayerId::EVERYONE])?
        .is_some())
}

fn import(site: &Site, connection: &mut Connection, name: &str) -> Result<(), Box<dyn std::error::Error>> {
    let mut lines = BufReader::new(GzDecoder::new(File::open(site.folder.join(name))?)).lines();
    let header = lines.next().and_then(|line| serde_json::from_str::<Header>(&line.ok()?).ok());
    let header = header.ok_or("it is not a file that /cumbre backup wrote")?;
    if header.cumbre_backup > FORMAT {
        return Err("a newer release of Cumbre wrote it".into());
    }
    connection.command(connection.dialect.begin_writing())?;
    if !add_receipt(connection, &header.id, Timestamp(u64::MAX))? {
        return Ok(connection.command("COMMIT")?);
    }
    if has_players(connection)? {
        return Err("the database has players already; use an empty one, or make this setting \"\"".into());
    }
    let mut batches = ALL.map(|table| (table, Vec::new()));
    for line in lines {
        let mut row: Vec<Value> = serde_json::from_str(&line?)?;
        let fits = |table: &Table| row.first() == Some(&table.name.into()) && row.len() == table.columns.len() + 1;
        let (table, rows) =
            batches.iter_mut().find(|(table, _)| fits(table)).ok_or("it has a row of no known table")?;
        rows.push(row.split_off(1));
        if rows.len() == MOST_ROWS {
            connection.upsert(table, table.values(), &std::mem::take(rows))?;
        }
    }
    batches.iter().try_for_each(|(table, rows)| connection.upsert(table, table.values(), rows))?;
    Ok(connection.command("COMMIT")?)
}
