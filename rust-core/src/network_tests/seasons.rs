//! A season's reset and an import, on a network.

use std::fs;

use super::network::{Kind, Network, assert_says};

const RESET: &str = "console /cumbre season reset 2 confirm";

pub fn a_reset_reaches_players_here_elsewhere_and_offline_once(kind: Kind) {
    let mut net = Network::of(2, kind, &[("config.yml", "season: {keep: [gems, attributes]}")]);
    for (server, name) in [(0, "Ana"), (1, "Bob"), (1, "Cleo")] {
        let grants = ["eco give _ money 500", "eco give _ gems 7", "set _ rank 4", "set _ attribute:hunter 3"];
        let grants = grants.map(|grant| format!("console /cumbre {}", grant.replace('_', name)));
        net[server].play(&format!("join {name}\n{}", grants.join("\n")));
    }
    net[1].play("Bob /alliance create Cima\nquit Cleo");
    net.pass(2);

    assert_says(&net[0].play(RESET), "Season 2 has started");
    assert_says(&net[1].play(RESET), "nothing was reset");
    net.pass(2);

    assert_says(&net[0].play("console /balance Cleo"), "$0");
    net[0].play("join Cleo");
    for (server, name) in [(0, "Ana"), (1, "Bob"), (0, "Cleo")] {
        assert_eq!(net[server].read(name, "balance_money balance_gems rank attribute_hunter"), "0 7 1 3", "{name}");
    }
    assert_says(&net[0].play("Ana /alliance create Cima"), "Cima");
    assert_eq!([net[0].read("Ana", "alliance_tag"), net[1].read("Bob", "alliance_tag")], ["CIMA", ""]);

    net[1].play("console /cumbre eco give Bob money 9\nrestart\njoin Bob");
    net.pass(2);
    assert_eq!(net[1].read("Bob", "balance_money top_money_1_name top_money_2_value top_gems_3_value"), "9 Bob 0 7");
    assert_eq!(net[0].play("console /cumbre season top 1 money").matches("$500").count(), 3);
    assert_eq!(fs::read_dir(net[0].folder.path().join("backups")).unwrap().count(), 1);
}

pub fn a_player_who_missed_two_seasons_keeps_what_both_kept(kind: Kind) {
    let mut net = Network::of(1, kind, &[("config.yml", "season: {keep: [gems, tokens]}")]);
    net[0].play("join Ana\nconsole /cumbre eco give Ana gems 1\nconsole /cumbre eco give Ana tokens 2");
    net[0].play(&format!("console /cumbre eco give Ana coins 3\nquit Ana\n{RESET}"));
    fs::write(net[0].folder.path().join("config.yml"), "season: {keep: [gems, coins]}").unwrap();

    net[0].play("console /cumbre reload\nconsole /cumbre season reset 3 confirm\njoin Ana");

    assert_eq!(net[0].read("Ana", "balance_gems balance_tokens balance_coins"), "1 0 0");
}

pub fn an_import_reaches_everyone_and_a_second_run_sets_nobody_back(kind: Kind) {
    let mut net = Network::of(2, kind, &[]);
    net[1].play("join P1\njoin P2\nquit P2");
    let rows: String = (1..=120).map(|number| format!("P{number},{number}.5,11,1\n")).collect();
    fs::write(net[0].folder.path().join("old.csv"), format!("player,money,rank,prestige\n{rows}")).unwrap();

    assert_says(&net[0].play("console /cumbre import old.csv"), "Players in the file: 120");
    net.pass(2);
    assert_eq!(net[1].read("P1", "balance_money"), "0");

    assert_says(&net[0].play("console /cumbre import old.csv confirm"), "Players imported: 120.");
    net.pass(2);
    assert_says(&net[0].play("console /top"), "P2");
    net[0].play("join P120\nconsole /cumbre eco give P120 money 1");
    assert_says(
        &net[0].play("console /cumbre import old.csv confirm"),
        "imported: 0. Imported before, and left alone: 120",
    );
    assert_eq!(net[1].read("P1", "balance_money rank prestige"), "1.5 11 1");
    assert_eq!(net[0].read("P120", "balance_money"), "121.5");
}
