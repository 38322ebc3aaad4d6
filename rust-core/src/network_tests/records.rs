//! The database itself, and what staff do with it.

use std::{env, fs};

use super::network::{Database, Kind, Network, Server, assert_says};
use crate::kernel::config::Files;
use crate::model::{Inquiry, Reply, Request, Ticket, Timestamp};
use crate::storage::{Durability, Pretence, Settings, Storage};

pub fn a_corrupt_row_pauses_its_player_and_a_restore_mends_it(kind: Kind) {
    let mut net = Network::of(1, kind, &[]);
    net[0].play("join Ana\nconsole /cumbre eco give Ana gems 5\nconsole /cumbre set Ana rank 2\nquit Ana");
    net.database.sql("UPDATE cumbre_sections SET body = '{\"gems\":' WHERE section = 'wallet'");
    let seen =
        net[0].play("join Ana\nAna mines 9 stone\nconsole /cumbre eco give Ana gems 1\njoin Bob\nBob mines 1 stone");
    assert_says(&seen, "The progress of Ana could not be loaded (its section `wallet` is unreadable");
    assert_says(&seen, "It is kept safe");
    assert_eq!(net.pass(12), "");
    assert_eq!(
        net.database.sql("SELECT body FROM cumbre_sections WHERE section = 'wallet' ORDER BY LENGTH(body)")[0],
        "{\"gems\":"
    );

    assert_says(&net[0].play("console /cumbre history Ana"), "2. 12s ago, before: set Ana rank 2");
    assert_says(&net[0].play("console /cumbre restore Ana 2 confirm"), "Ana: Your progress has loaded.");
    assert_eq!([net[0].read("Ana", "balance_gems rank"), net[0].read("Bob", "balance_money")], ["6 1", "1"]);
}

pub fn history_is_kept_for_its_time_and_orders_for_good(kind: Kind) {
    let mut net = Network::of(1, kind, &[("storage.yml", "keep-history: 2d")]);
    let grant = "console /cumbre eco give Ana gems 5 --id 1";
    net[0].play(&format!("join Ana\n{grant}\nwait 36h\nAna mines 1 stone\nwait 13h\nrestart"));
    let kept = net[0].play("console /cumbre log Ana\nconsole /cumbre history Ana");
    assert_eq!(
        kept.lines().filter(|line| line.contains("ago")).collect::<Vec<_>>(),
        ["console:  2. 12h 59m ago, before: daily"]
    );
    assert_says(&net[0].play(&format!("wait 1000d\nrestart\n{grant}")), "already made");
}

fn move_to(database: &Database, from: &mut Server) -> Server {
    let file = from.play("console /cumbre backup").replace("console: The backup is in ", "");
    let file = from.folder.path().join(file.trim_end_matches('.'));
    Server::on(database, &[("storage.yml", &format!("start-from: '{}'", file.display()))], Default::default())
}

pub fn a_backup_moves_a_network_to_and_from_this_database(kind: Kind) {
    let mut net = Network::of(1, Kind::Sqlite, &[]);
    let script = "join Ana
        console /cumbre eco give Ana gems 5 --id 1
        console /cumbre eco give Later gems 7
        console /cumbre booster * sell 0.5 1h
        console /cumbre give Ana booster:hunt
        Ana copies booster:hunt
        Ana uses booster:hunt";
    net[0].play(script);
    let (second, third) = (Database::new(kind), Database::new(Kind::Sqlite));
    let mut moved = move_to(&third, &mut move_to(&second, &mut net[0]));
    *moved.sandbox.items("Ana") = net[0].sandbox.items("Ana").clone();

    let reports = "console /cumbre log Ana\nconsole /cumbre history Ana\nconsole /top gems\nconsole /cumbre waiting";
    moved.play("");
    assert_eq!(moved.play(reports), net[0].play(reports));
    let seen =
        moved.play("join Ana\nAna uses booster:hunt\nconsole /cumbre eco give Ana gems 5 --id 1\nAna mines 2 stone");
    assert_says(&seen, "used already");
    assert_says(&seen, "already made");
    moved.play("restart\njoin Ana\njoin Later");
    assert_eq!(
        [moved.read("Ana", "balance_gems balance_money stat_kill-reward"), moved.read("Later", "balance_gems")],
        ["5 3 +50%", "7"]
    );

    assert_says(&move_to(&second, &mut moved).play(""), "the database has players already");
}

pub fn a_newer_releases_database_is_refused(kind: Kind) {
    let mut net = Network::of(1, kind, &[]);
    net[0].play("join Ana\nconsole /cumbre eco give Ana gems 5");
    net[0].sandbox.stop().unwrap();
    net.database.sql("UPDATE cumbre_migrations SET version = 999 WHERE version = 1");
    let mut server = Server::on(&net.database, &[], Default::default());
    assert_says(
        &server.play("join Ana\nconsole /cumbre eco set Ana gems 0"),
        "a newer release of Cumbre wrote the database",
    );
    assert_eq!(net.database.sql("SELECT body FROM cumbre_sections"), ["{\"gems\":\"5\"}"]);
    assert_eq!(net.database.sql("SELECT id FROM cumbre_servers"), [""; 0]);
}

pub fn the_databases_clock_and_tls_work(kind: Kind) {
    let (database, folder) = (Database::new(kind), tempfile::tempdir().unwrap());
    let storage = |more: &str| {
        let files = Files::from([("storage.yml".into(), Ok((database.settings() + more).into_bytes()))]);
        let mut storage =
            Storage::new(folder.path(), Settings::read(&files).ok(), Durability::Scratch, Pretence::default());
        storage.poll();
        storage
    };
    if kind != Kind::Sqlite {
        assert_says(storage("tls: verified").fault().unwrap(), "certificate");
        fs::copy(env::var("CUMBRE_TEST_AUTHORITY").unwrap(), folder.path().join("authority.pem")).unwrap();
        assert_eq!(["tls: off", "tls: required"].map(|tls| storage(tls).fault().cloned()), [None, None]);
    }
    let mut storage = storage("tls: verified\ntls-authority: authority.pem");
    storage.serve(Request::Inquire { ticket: Ticket(1), inquiry: Inquiry::Backup });
    storage.finish_backup();
    let Some(Reply::Found { result: Ok(findings), .. }) = storage.take_replies().pop() else {
        panic!("{:?}", storage.fault())
    };
    let stamp = findings.file.replace(|c: char| !c.is_ascii_digit(), "");
    let part = |from: usize, to: usize| &stamp[from..to];
    let time =
        format!("{}-{}-{}T{}:{}:{}Z", part(0, 4), part(4, 6), part(6, 8), part(8, 10), part(10, 12), part(12, 14));
    let written = humantime::parse_rfc3339(&time).unwrap().duration_since(std::time::UNIX_EPOCH).unwrap();
    assert!(Timestamp::of_system().0.abs_diff(written.as_millis() as u64) < 600_000, "{time}");
}
