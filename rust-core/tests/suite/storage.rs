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
    sql(table.folder.path(), "INSERT INTO cumbre_sections SELECT id, 'later', 'not even JSON' FROM cumbre_players");
    assert_eq!(table.values("restart\njoin Ana\nAna mines 1 stone\nprint Ana %cumbre_balance_gems%\nquit Ana"), "5");
    assert_eq!(sql(table.folder.path(), "SELECT body FROM cumbre_sections WHERE section = 'later'"), ["not even JSON"]);
}

#[test]
fn an_unreadable_section_pauses_the_player_and_is_never_overwritten() {
    let mut table = with_ana();
    table.play("quit Ana");
    sql(table.folder.path(), "UPDATE cumbre_sections SET body = '{\"gems\":'");
    let seen =
        table.play("join Ana\nAna mines 9 stone\nAna /rankup\nconsole /cumbre eco give Ana gems 1\nwait 1m").join("\n");
    assert_eq!(seen.matches("Ana: Your progress is not loaded yet").count(), 2, "{seen}");
    assert_eq!(
        seen.matches("console: The progress of Ana could not be loaded (its section `wallet`").count(),
        1,
        "{seen}"
    );
    assert!(seen.ends_with("Nothing was changed."), "{seen}");
    assert_eq!(sql(table.folder.path(), WALLET), [r#"{"gems":"#]);

    sql(table.folder.path(), "UPDATE cumbre_sections SET body = '{\"gems\":\"5\"}'");
    assert_eq!(table.play("wait 10s\nprint Ana %cumbre_balance_gems%"), ["Ana: Your progress has loaded.", "= 5"]);
}

#[test]
fn while_writes_fail_players_go_on_and_nothing_is_lost() {
    let mut table = with_ana();
    let refuse = "CREATE TRIGGER full BEFORE INSERT ON cumbre_sections BEGIN SELECT RAISE(ABORT, 'disk is full'); END";
    sql(table.folder.path(), refuse);
    let script =
        "Ana mines 2 stone\nquit Ana\njoin New\nNew mines 4 stone\nquit New\nconsole /cumbre eco give new money 1";
    assert_eq!(table.play(script).iter().filter(|line| line.contains("cannot save")).count(), 1);
    let both = "join Ana\njoin New\nprint Ana %cumbre_balance_money%\nprint New %cumbre_balance_money%";
    assert_eq!(table.values(both), "2 5");
    assert_eq!(sql(table.folder.path(), WALLET), [r#"{"gems":"5"}"#]);

    sql(table.folder.path(), "DROP TRIGGER full");
    assert!(table.play("quit Ana").concat().contains("can save again"));
    assert_eq!(Table::stored_in(table.stop()).values(both), "2 5");
}

fn refusal_of(folder: &Path) -> String {
    let before = fs::read(folder.join("cumbre.db")).unwrap();
    let refusal = Sandbox::start(Options { data: Some(folder.into()), ..Options::default() }).err().unwrap();
    assert!(fs::read(folder.join("cumbre.db")).unwrap() == before, "the file was changed");
    refusal
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let folder = with_ana().stop();
    let newer = "INSERT INTO cumbre_migrations (version, description, success, checksum, execution_time) VALUES (999, '', 1, x'', 0)";
    sql(folder.path(), newer);
    assert!(refusal_of(folder.path()).contains("a newer release of Cumbre wrote it"));
}

#[test]
fn a_file_that_is_no_database_is_refused_untouched() {
    assert!(refusal_of(folder_with(&[("cumbre.db", "hello".repeat(999))]).path()).contains("not a database"));
}

#[test]
fn a_database_of_the_first_release_opens_whole() {
    let folder = folder_with::<&str>(&[]);
    sql(folder.path(), include_str!("../releases/0.1.0.sql"));
    fs::write(folder.path().join("sandbox-clock"), "1893456000000").unwrap();
    let script = "console /cumbre eco give ana gems 1
        join Ana
        print Ana %cumbre_balance_money% %cumbre_balance_gems% %cumbre_prestige% %cumbre_rank% %cumbre_rebirth%
        print Ana %cumbre_autosell% %cumbre_multiplier_sell% %cumbre_multiplier_attack%
        wait 1d
        print Ana %cumbre_multiplier_sell%";
    assert_eq!(Table::stored_in(folder).values(script), "123456789012345678901234.5678 8 3 12 4 false 1.65 1.25 1.1");
}
