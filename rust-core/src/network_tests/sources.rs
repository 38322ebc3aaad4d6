//! Each source of bonuses counts exactly while it should. Here each adds 1 to a stat that is named after it.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::network::{Kind, Network, Server};

const SOURCES: [&str; 10] =
    ["attribute", "booster", "crystal", "piece", "set", "skin", "mastery", "gated", "ability", "staff"];

/// Each file, with `@` for the value of its entries.
const FILES: [(&str, &str); 6] = [
    ("attributes.yml", "attributes: {a: {max-level: 3, currency: gems, cost: {first: 0}, per-level: {attribute: @}}}"),
    ("crystals.yml", "crystals: {c: {stats: {crystal: @}, chance: 1}}"),
    (
        "armors.yml",
        "sets: {s: {stats: {set: @}, pieces: {helmet: {item: iron_helmet, stats: {piece: @}}, boots: {item: iron_boots}}}}",
    ),
    ("skins.yml", "skins: {k: {item: iron_pickaxe, stats: {skin: @}}}"),
    (
        "masteries.yml",
        "masteries:
          m: &m {enchant: e, max-level: 2, curve: {first: 3}, per-level: {mastery: @}}
          g: {<<: *m, per-level: {gated: @}, only-with-enchant: yes}",
    ),
    ("abilities.yml", "abilities: {b: {stats: {ability: @}}}"),
];

/// What turns each on, in the order of [`SOURCES`].
const STARTS: [&str; 10] = [
    "Ana /attributes buy a",
    "console /cumbre booster Ana booster 1 1m",
    "console /cumbre give Ana crystal:c\nAna uses crystal:c",
    "console /cumbre give Ana armor:s:helmet\nconsole /cumbre give Ana armor:s:boots\nAna wears armor:s:helmet",
    "Ana wears armor:s:boots",
    "console /cumbre give Ana skin:k\nAna uses skin:k\nAna /skins choose k",
    "console /cumbre set Ana enchant:e 1\nAna mines 3 stone\nconsole /cumbre set Ana enchant:e 0",
    "console /cumbre set Ana enchant:e 1",
    "Ana swaps hands",
    "console /cumbre bonus add Ana staff 1 1m",
];

fn network(servers: usize) -> Network {
    let stats = SOURCES.map(|source| format!("{source}: {{base: 0}}")).join(", ");
    let enchant = "enchants: {e: {max-level: 1, currency: gems, cost: {first: 0}, chance: {first: 1}, reward: {currencies: {gems: 1}}}}";
    let mut files = FILES.map(|(name, text)| (name, text.replace('@', "1"))).to_vec();
    files.extend([("stats.yml", format!("stats: {{{stats}}}")), ("enchants.yml", enchant.into())]);
    let mut net =
        Network::of(servers, Kind::Sqlite, &files.iter().map(|(name, text)| (*name, &**text)).collect::<Vec<_>>());
    net[0].play("join Ana");
    net
}

fn with_everything(servers: usize) -> Network {
    let mut net = network(servers);
    net[0].play(&STARTS.join("\n"));
    net
}

impl Server {
    fn values(&mut self) -> String {
        self.read("Ana", &SOURCES.map(|source| format!("value_{source}")).join(" "))
    }

    /// The sources that do not count after a script.
    fn lacking(&mut self, script: &str) -> String {
        self.play(script);
        let values = self.values();
        SOURCES
            .iter()
            .zip(values.split(' '))
            .filter(|(_, value)| *value == "0")
            .map(|(source, _)| *source)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// `None` deletes the entries.
    fn reload_with(&mut self, value: Option<&str>) {
        for (name, text) in FILES {
            let emptied = || format!("{}: {{}}", text.split(':').next().unwrap());
            fs::write(self.folder.path().join(name), value.map_or_else(emptied, |value| text.replace('@', value)))
                .unwrap();
        }
        assert!(self.play("console /cumbre reload").contains("is reloaded"));
    }
}

#[test]
fn each_starts_with_its_own_step() {
    let mut net = network(1);
    for (done, start) in STARTS.iter().enumerate() {
        assert_eq!(net[0].lacking(start), SOURCES[done + 1..].join(" "));
    }
}

#[test]
fn each_ends_when_it_is_removed() {
    let mut net = with_everything(1);
    let steps = [
        ("Ana removes armor:s:boots", "set"),
        ("Ana removes armor:s:helmet", "piece set"),
        ("Ana /crystals remove 1", "crystal piece set"),
        ("Ana /skins remove", "crystal piece set skin"),
        ("console /cumbre unboost Ana\nconsole /cumbre bonus clear Ana", "booster crystal piece set skin staff"),
        ("Ana uses crystal:c\nAna /skins choose k\nAna wears armor:s:helmet", "booster set staff"),
    ];
    steps.iter().for_each(|(script, lacking)| assert_eq!(net[0].lacking(script), *lacking, "{script}"));
}

#[test]
fn timed_ones_end_on_time_and_only_a_booster_pauses_offline() {
    let mut net = with_everything(1);
    assert_eq!(net[0].lacking("wait 29999ms"), "");
    assert_eq!(net[0].lacking("wait 1ms"), "ability");
    assert_eq!(net[0].lacking("quit Ana\nwait 299s\njoin Ana\nAna /abilities start b"), "ability staff");
    assert_eq!(net[0].lacking("wait 1s\nAna /abilities start b"), "staff");
    assert_eq!(net[0].lacking("wait 29s"), "booster staff");
}

#[test]
fn death_takes_only_the_armor_and_a_restart_nothing() {
    let mut net = with_everything(1);
    assert_eq!(net[0].lacking("quit Ana\njoin Ana"), "");
    assert_eq!(net[0].lacking("restart\njoin Ana"), "");
    assert_eq!(net[0].lacking("Ana dies"), "piece set");
}

#[test]
fn a_prestige_takes_bound_armor_and_a_rebirth_a_gated_mastery() {
    let mut net = with_everything(1);
    assert_eq!(net[0].lacking("console /cumbre set Ana prestige 1"), "piece set");
    let rebirth =
        "console /cumbre set Ana pickaxe 25\nconsole /cumbre eco give Ana money 1M\nAna /rebirth\nAna /rebirth confirm";
    assert_eq!(net[0].lacking(rebirth), "piece set gated");
}

#[test]
fn all_but_what_a_server_keeps_follow_a_hop() {
    let mut net = with_everything(2);
    net[0].play("quit Ana");
    assert_eq!(net[1].lacking("join Ana"), "piece set");
    net.pass(30);
    assert_eq!(net[1].lacking("Ana /abilities start b"), "piece set ability");
}

#[test]
fn a_reload_changes_them_at_once_and_a_deleted_entry_comes_back_whole() {
    let mut net = with_everything(1);
    net[0].reload_with(Some("2"));
    assert_eq!(net[0].values(), "2 1 2 2 2 2 2 2 2 1");
    net[0].reload_with(None);
    assert_eq!(net[0].lacking("restart\njoin Ana"), "attribute crystal piece set skin mastery gated ability");
    net[0].reload_with(Some("1"));
    assert_eq!(net[0].lacking(""), "");
}

#[test]
fn a_skin_by_permission_counts_while_they_have_it() {
    let mut net = network(1);
    let mut has_skin = |script| !net[0].lacking(script).contains("skin");
    assert!(!has_skin("Ana /skins choose k\npermit Ana cumbre.skin.k"));
    assert!(has_skin("Ana /skins choose k"));
    assert!(!has_skin("forbid Ana cumbre.skin.k"));
}

const CHANGES: [&str; 12] = [
    "Ana removes armor:s:boots",
    "Ana removes armor:s:helmet",
    "Ana /crystals remove 1",
    "Ana uses crystal:c",
    "Ana /skins remove",
    "Ana dies",
    "wait 20s",
    "wait 5m",
    "console /cumbre booster * booster 0.3 45s",
    "console /cumbre set Ana enchant:e 0",
    "console /cumbre set Ana prestige 1",
    "console /cumbre set Ana prestige 0",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    /// The sandbox keeps a placeholder until the engine publishes a change, as a host does. A rejoin loads the profile
    /// again and builds its stats from nothing.
    #[test]
    fn what_is_published_equals_a_rebuild_from_nothing(steps in prop::collection::vec(0..CHANGES.len() + STARTS.len() + 1, 60)) {
        let mut net = network(1);
        for (number, step) in steps.into_iter().enumerate() {
            match CHANGES.iter().chain(&STARTS).nth(step) {
                Some(script) => drop(net[0].play(script)),
                None => net[0].reload_with([None, Some("1"), Some("0.25")][number % 3]),
            }
            let published = net[0].values();
            net[0].play("quit Ana\njoin Ana");
            prop_assert_eq!(published, net[0].values());
        }
    }
}
