//! Events and anomalies that start by themselves. The clock starts at midnight UTC on Tuesday, 1 January 2030.

use super::network::{Kind, Network, assert_says};

const OFF: (&str, &str) = ("anomalies.yml", "enabled: false");
const NIGHTLY: &str = "time-zone: Europe/Madrid
events: {owls: {name: Owls, stats: {sell: 50%}, duration: 20m, schedule: {at: ['2:30']}}}";

/// Moves both clocks, and returns what was seen.
fn wait(net: &mut Network, time: &str) -> String {
    let seen = net.servers.iter_mut().map(|server| server.play(&format!("wait {time}")));
    seen.filter(|seen| !seen.is_empty()).collect::<Vec<_>>().join("\n")
}

#[test]
fn an_event_fires_once_on_each_night_that_the_clocks_change() {
    // To midnight UTC on 31 March and on 27 October, and from there to 2:30 in Madrid.
    for (day, until_start) in [("89d", "1h29m59s"), ("299d", "29m59s")] {
        let mut net = Network::of(2, Kind::Sqlite, &[("events.yml", NIGHTLY), OFF]);
        wait(&mut net, day);
        net[0].play("join Ana");
        net[1].play("join Bob");
        assert_eq!(wait(&mut net, until_start), "");
        assert_eq!(
            wait(&mut net, "1s"),
            "Ana: Owls is on for 20m: +50% Sell price\nBob: Owls is on for 20m: +50% Sell price"
        );
        assert_eq!([net[0].read("Ana", "stat_sell"), net[1].read("Bob", "stat_sell")], ["+50%"; 2]);
        assert_eq!(wait(&mut net, "12h"), "Ana: Owls has ended.\nBob: Owls has ended.");
    }
}

#[test]
fn an_event_counts_from_a_start_in_its_midst_and_a_stop_ends_that_run_only() {
    let mut net = Network::of(2, Kind::Sqlite, &[("events.yml", NIGHTLY), OFF]);
    net[1].play("join Bob");
    wait(&mut net, "1h35m");
    assert_eq!(net[0].play("restart\njoin Ana"), "Ana: Owls is on for 15m: +50% Sell price");
    assert_eq!(net[0].play("console /cumbre reload"), "console: The config is reloaded.");
    net[0].play("console /cumbre event stop owls");
    assert_eq!(net.pass(1), "Bob: Owls has ended.");
    net[0].play("restart\njoin Ana");
    assert_eq!([net[0].read("Ana", "stat_sell"), net[1].read("Bob", "stat_sell")], ["+0%"; 2]);
    wait(&mut net, "1d");
    assert_eq!([net[0].read("Ana", "stat_sell"), net[1].read("Bob", "stat_sell")], ["+50%"; 2]);
}

#[test]
fn anomalies_come_by_their_odds_to_their_own_places_and_every_server_agrees() {
    let anomalies = "every: 1h\nchance: 40%\nanomalies:
      often: {stats: {sell: 1}, duration: 30m, weight: 3}
      seldom: {stats: {sell: -1}, duration: 1h, mines: [pit]}
      never: {stats: {sell: 1}, duration: 1h, weight: 0}
      abroad: {stats: {sell: 1}, duration: 1h, worlds: [nether]}";
    let mines =
        "mines: {pit: {world: world, from: [0, 0, 0], to: [0, 0, 0], blocks: {stone: 1}, reset: {every: 1000d}}}";
    let files = [("events.yml", "enabled: false"), ("anomalies.yml", anomalies), ("mines.yml", mines)];
    let mut net = Network::of(2, Kind::Sqlite, &files);
    let seen = [0, 1].map(|server| {
        net[server].play(&format!("join Ana{server}"));
        net[server].play("wait 2000h").replace(&format!("Ana{server}: "), "")
    });
    assert_eq!(seen[0], seen[1]);
    let count = |start: &str| seen[0].lines().filter(|line| line.starts_with(start)).count();
    assert!(
        (540..660).contains(&count("often in pit, for 30m")) && (160..240).contains(&count("seldom in pit, for 1h"))
    );
    assert_eq!(count("never") + count("abroad") + count("often in world"), 0);

    while !net[0].play("wait 20m").contains("seldom in") {}
    assert_says(&net[0].play("restart\njoin Ana"), "seldom in pit");
}

#[test]
fn a_run_that_starts_within_a_stopped_one_comes_as_planned() {
    let events = "events: {owls: {name: Owls, stats: {sell: 50%}, duration: 3h, schedule: {at: ['1:00', '2:00']}}}";
    let mut net = Network::of(1, Kind::Sqlite, &[("events.yml", events), OFF]);
    net[0].play("join Ana\nwait 1h30m");
    assert_says(&net[0].play("console /cumbre event stop owls"), "Ana: Owls has ended.");
    assert_eq!(wait(&mut net, "30m"), "Ana: Owls is on for 3h: +50% Sell price");
    assert_eq!(wait(&mut net, "3h"), "Ana: Owls has ended.");
}
