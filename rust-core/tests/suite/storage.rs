use std::fs;
use std::path::Path;

use cumbre::cli::{Options, Sandbox};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::table::{Table, folder_with};

/// The first column of each row.
fn sql(folder: &Path, statement: &'static str) -> Vec<String> {
    tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(async {
        let options = SqliteConnectOptions::new().filename(folder.join("cumbre.db")).create_if_missing(true);
        let mut connection = options.connect().await.unwrap();
        let rows = sqlx::raw_sql(statement).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows.iter().map(|row| sqlx::Row::get(row, 0)).collect()
    })
}

const WALLET: &str = "SELECT body FROM cumbre_sections WHERE section = 'wallet'";

fn with_ana() -> Table {
    let mut table = Table::stored_in(folder_with::<&str>(&[]));
    table.play("join Ana\nconsole /cumbre eco give Ana gems 5");
    table
}

#[test]
fn a_grant_is_committed_at_once_and_earnings_within_two_seconds() {
    let mut table = with_ana();
    assert_eq!(sql(table.folder.path(), WALLET), [r#"{"gems":"5"}"#]);
    table.play("Ana mines 3 stone\nwait 1999ms");
    assert_eq!(sql(table.folder.path(), WALLET), [r#"{"gems":"5","money":"3"}"#]);
}

#[test]
fn only_sections_that_hold_something_are_stored() {
    let mut table = with_ana();
    table.play("Ana /stats\nAna /guild\nAna hits zombie 1\nquit Ana");
    assert_eq!(sql(table.folder.path(), "SELECT section FROM cumbre_sections"), ["wallet"]);
}

#[test]
fn an_unknown_section_is_kept_as_it_is() {
    let mut table = with_ana();
    sql(
        table.folder.path(),
        "INSERT INTO cumbre_sections SELECT id, 'later', 'not even JSON' FROM cumbre_players WHERE name = 'Ana'",
    );
    assert_eq!(table.values("restart\njoin Ana\nAna mines 1 stone\nprint Ana %cumbre_balance_gems%\nquit Ana"), "5");
    assert_eq!(sql(table.folder.path(), "SELECT body FROM cumbre_sections WHERE section = 'later'"), ["not even JSON"]);
}

#[test]
fn a_database_that_refuses_writes_keeps_what_it_has() {
    let mut table = with_ana();
    let refuse = "CREATE TRIGGER full BEFORE INSERT ON cumbre_sections BEGIN SELECT RAISE(ABORT, 'disk is full'); END";
    sql(table.folder.path(), refuse);
    let script =
        "Ana mines 2 stone\nwait 1s\nAna mines 2 stone\nwait 5s\nquit Ana\nconsole /cumbre eco give Ana money 1";
    assert_eq!(table.play(script).iter().filter(|line| line.contains("(disk is full)")).count(), 1);
    assert_eq!(sql(table.folder.path(), WALLET), [r#"{"gems":"5"}"#]);

    sql(table.folder.path(), "DROP TRIGGER full");
    assert!(table.play("wait 1s").concat().contains("can save again"));
    assert_eq!(sql(table.folder.path(), WALLET), [r#"{"gems":"5","money":"5"}"#]);
}

#[test]
fn a_grant_that_can_be_kept_nowhere_fails_visibly() {
    let folder = folder_with(&[("cumbre.db", "hello".repeat(999))]);
    fs::create_dir(folder.path().join("waiting-grants.jsonl")).unwrap();
    assert!(Table::stored_in(folder).play("console /cumbre eco give Ana money 1").last().unwrap().contains("FAILED"));
}

#[test]
fn a_second_server_cannot_use_the_same_sqlite_file() {
    let table = with_ana();
    let mut second = Sandbox::start(Options { data: Some(table.folder.path().into()), ..Options::default() }).unwrap();
    assert!(second.take_output().concat().contains("another server is using this folder's database"));
}

fn refusal_of(folder: &Path) -> String {
    let before = fs::read(folder.join("cumbre.db")).unwrap();
    let refusal =
        Sandbox::start(Options { data: Some(folder.into()), ..Options::default() }).unwrap().take_output().concat();
    assert!(fs::read(folder.join("cumbre.db")).unwrap() == before, "the file was changed");
    refusal
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let folder = with_ana().stop();
    let newer = "INSERT INTO cumbre_migrations (version, description, success, checksum, execution_time) VALUES (999, '', 1, x'', 0)";
    sql(folder.path(), newer);
    assert!(refusal_of(folder.path()).contains("a newer release of Cumbre wrote the database"));
}

#[test]
fn a_file_that_is_no_database_is_refused_untouched() {
    assert!(refusal_of(folder_with(&[("cumbre.db", "hello".repeat(999))]).path()).contains("not a database"));
}
