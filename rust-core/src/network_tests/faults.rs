//! One thing goes wrong at a time.

use std::sync::atomic::Ordering::SeqCst;

use super::network::{Kind, Network, assert_says};

fn with_ana(count: usize, kind: Kind) -> Network {
    let mut net = Network::of(count, kind, &[("guild.yml", "ranks: {commands: [reward $player $activeRank]}")]);
    net[0].play("join Ana\nconsole /cumbre eco give Ana money 1000\nconsole /cumbre eco give Ana coins 1M");
    net
}

pub fn a_crashed_servers_lease_passes_on_after_its_term(kind: Kind) {
    let mut net = with_ana(2, kind);
    net.pass(20);
    net[0].play("Ana /attributes buy merchant");
    net[0].sandbox.crash();
    net[1].play("join Ana");
    assert_eq!(net.pass(14), "Ana: Your progress is not loaded yet, so Cumbre is paused for you. Nothing is lost.");
    assert_eq!(net.pass(2), "Ana: Your progress has loaded.");
    assert_eq!(net[1].read("Ana", "balance_money attribute_merchant"), "750 1");
}

pub fn a_server_that_lost_its_lease_drops_its_changes_but_not_its_grants(kind: Kind) {
    let mut net = with_ana(2, kind);
    net[0].sandbox.steps_left = Some(0);
    net[0].play("Ana /attributes buy merchant\nconsole /cumbre eco give Ana gems 3");
    net[1].play("join Ana");
    net.pass(20);
    net[1].play("Ana mines 4 stone\nquit Ana");
    net[0].sandbox.steps_left = None;
    assert_says(&net.pass(2), "Another server has taken over Ana");
    assert_eq!(net[0].read("Ana", "balance_money attribute_merchant balance_gems"), "1004 0 3");
}

pub fn after_an_outage_the_owner_keeps_a_lease_that_expired(kind: Kind) {
    let mut net = with_ana(2, kind);
    net.pass(20);
    net.servers.iter().for_each(|server| server.cut_off(true));
    net[0].play("Ana mines 4 stone");
    net[1].play("join Ana");
    net.pass(60);
    net[1].cut_off(false);
    net.pass(10);
    assert_eq!(net[1].read("Ana", "balance_money"), "");
    net[0].cut_off(false);
    net.pass(20);
    net[0].play("quit Ana");
    net.pass(1);
    assert_eq!(net[1].read("Ana", "balance_money"), "1004");
}

pub fn in_an_outage_players_go_on_and_transfers_are_refused(kind: Kind) {
    let mut net = with_ana(1, kind);
    net[0].play("join Bob\nconsole /cumbre give Ana booster:sell");
    net[0].cut_off(true);
    assert_says(&net.pass(1), "Cumbre cannot use its database");
    let seen = net[0].play("Ana mines 4 stone\nAna /rankup\nAna /pay Bob 1\nAna uses booster:sell\njoin Cleo");
    assert_eq!((seen.matches("That needs the database").count(), seen.contains("run:")), (2, false), "{seen}");
    assert_says(&seen, "Cleo: Your progress is not loaded yet");

    net[0].cut_off(false);
    let seen = net.pass(6);
    assert_says(&seen, "run: reward Ana 2");
    assert_says(&seen, "Cleo: Your progress has loaded");
    net[0].play("restart\njoin Ana\nAna uses booster:sell");
    assert_eq!(net[0].read("Ana", "balance_money rank stat_sell"), "1004 2 +25%");
}

pub fn a_grant_in_an_outage_outlasts_a_crash(kind: Kind) {
    for crashes in [false, true] {
        let mut net = with_ana(1, kind);
        net[0].cut_off(true);
        assert_says(&net[0].play("console /cumbre eco give Ana gems 1"), "Ana now has 1 gems");
        assert_says(&net[0].play("console /cumbre eco give Ana gems 10"), "It is kept safe");
        net[0].play(&"console /cumbre eco give Ana gems 100 --id 7\n".repeat(2));
        if crashes {
            net[0].sandbox.crash();
            net[0].play("join Ana");
        }
        net[0].cut_off(false);
        net.pass(25);
        assert_eq!(net[0].read("Ana", "balance_gems"), "111");
    }
}

pub fn lost_replies_double_nothing(kind: Kind) {
    let mut net = with_ana(1, kind);
    net[0].play("join Bob");
    for pattern in 1..=15 {
        for line in ["Ana /pay Bob 1".into(), format!("console /cumbre eco give Bob gems 1 --id {pattern}")] {
            net[0].mishaps.lost_replies.store(pattern, SeqCst);
            net[0].play(&line);
            net.pass(3);
        }
    }
    net[0].play("restart\njoin Ana\njoin Bob");
    assert_eq!(
        [net[0].read("Ana", "balance_money"), net[0].read("Bob", "balance_money balance_gems")],
        ["985", "15 15"]
    );
}

pub fn a_delivery_is_made_once_or_shown_to_staff_wherever_a_crash_falls(kind: Kind) {
    let mut outcomes = Vec::new();
    for steps in 0..8 {
        let mut net = with_ana(1, kind);
        net[0].sandbox.steps_left = Some(steps);
        let mut seen = net[0].play("Ana /rankup");
        net[0].sandbox.crash();
        net[0].play("join Ana");
        seen += &net.pass(17);
        let doubts = net[0].play("console /cumbre owed show Ana").matches("the command /reward Ana 2").count();
        outcomes.push((net[0].read("Ana", "rank"), seen.matches("run: reward Ana 2").count(), doubts));
    }
    outcomes.dedup();
    let expected = [("1", 0, 0), ("2", 0, 1), ("2", 1, 1), ("2", 1, 0)];
    assert_eq!(outcomes, expected.map(|(rank, runs, doubts)| (rank.to_string(), runs, doubts)));
}
