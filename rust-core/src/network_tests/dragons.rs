//! There is one dragon in the world, whatever happens to its owner's server.

use super::network::{Kind, Network, assert_says};

/// Ana is on the first server, with a dragon that has 74 health left.
fn hatched() -> Network {
    let mut net = Network::of(2, Kind::Sqlite, &[("pets.yml", "incubator: {days: 0}\nhealing: {after: 1d}")]);
    net[0].play("join Ana\nconsole /cumbre give Ana incubator\nconsole /cumbre give Ana egg\nAna /incubator start");
    net[0].play("wait 1s\nAna /incubator hatch\npet Ana takes 10");
    net[1].play("wait 1s");
    net.pass(1);
    net
}

fn dragons(net: &Network) -> [usize; 2] {
    [0, 1].map(|server| net[server].sandbox.pets.len())
}

#[test]
fn it_follows_a_hop_only_once_the_old_server_has_let_go() {
    let mut net = hatched();
    net[1].play("join Ana");
    net.pass(2);
    assert_eq!(dragons(&net), [1, 0]);
    net[0].play("quit Ana");
    net.pass(1);
    assert_eq!((dragons(&net), net[1].read("Ana", "pet_health pet_lives")), ([0, 1], "74 3".into()));
}

#[test]
fn a_server_that_has_lost_the_profile_takes_its_dragon_down() {
    let mut net = hatched();
    net[0].cut_off(true);
    net[1].play("join Ana");
    net.pass(20);
    net[0].cut_off(false);
    net.pass(1);
    assert_eq!(dragons(&net), [0, 1]);
}

#[test]
fn a_crash_a_reload_or_being_turned_off_neither_heals_nor_doubles_it() {
    let mut net = hatched();
    net[0].sandbox.crash();
    net.pass(20);
    assert_eq!(net[0].play("join Ana\nconsole /cumbre reload\nconsole /cumbre reload").matches("appears").count(), 1);
    for (settings, out) in [("enabled: false", 0), ("healing: {after: 1d}", 1)] {
        std::fs::write(net[0].folder.path().join("pets.yml"), settings).unwrap();
        net[0].play("console /cumbre reload");
        assert_eq!(dragons(&net), [out, 0]);
    }
    assert_eq!(net[0].read("Ana", "pet_health"), "74");
}

#[test]
fn a_copied_egg_potion_or_cross_gives_nothing_on_another_server() {
    let mut net = hatched();
    net[0].play("pet Ana dies\nAna /bank claim\nconsole /cumbre give Ana egg\nconsole /cumbre give Ana potion:fire");
    let copies = net[0].sandbox.items("Ana").clone();
    net[0].play("Ana uses soul\nAna uses egg on pet\nAna uses potion:fire\nconsole /cumbre give Ana potion:ice");
    net[0].play("Ana /pet potion ice confirm\nquit Ana");
    *net[1].sandbox.items("Ana") = copies;
    net[1].play("join Ana");
    for using in ["uses egg", "/pet potion fire confirm", "uses soul"] {
        assert_says(&net[1].play(&format!("Ana {using}")), "That item has been used already.");
    }
    assert_eq!(net[1].read("Ana", "pet_lives pet_ability incubator_seconds"), "3 ice 0");
    assert!(net[1].sandbox.items("Ana").is_empty());
}
