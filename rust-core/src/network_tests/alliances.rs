//! Alliances on two servers. A server acts on what it last heard, so commands with no pause between them are a race.

use super::network::{Kind, Network, assert_says};

/// Ana leads from the first server, and Bob is an officer on the second. The treasury has $30,000.
fn founded(kind: Kind) -> Network {
    let mut net = Network::of(2, kind, &[]);
    net[1].play("join Bob\nconsole /cumbre eco give Bob money 31K");
    net[0].play("join Ana\nAna /alliance create Summit\nAna /alliance invite Bob");
    assert_says(&net.pass(1), "Bob: You are invited to Summit");
    net[1].play("Bob /alliance accept\nBob /alliance deposit 30K");
    net.pass(1);
    net[0].play("Ana /alliance promote Bob");
    net.pass(1);
    net
}

pub fn racing_spends_never_overdraw(kind: Kind) {
    let mut net = founded(kind);
    assert_says(&net[0].play("Ana /alliance skills buy logistics"), "The treasury paid $25,000.");
    assert_says(
        &net[1].play("Bob /alliance skills buy power-grid"),
        "Bob: That costs $15,000. The treasury has $5,000.",
    );
    net[0].play("console /cumbre eco give Ana money 1M\nAna /alliance deposit 1M");
    net.pass(1);
    net[0].play("Ana /alliance skills buy logistics");
    assert_says(&net[1].play("Bob /alliance skills buy logistics"), "Bob: Someone has just raised that skill");
    net.pass(1);
    let names = "alliance_treasury multiplier_extraction multiplier_energy";
    assert_eq!([net[0].read("Ana", names), net[1].read("Bob", names)], ["942500 1.08 1"; 2]);
}

pub fn a_kicked_member_loses_the_bonus_within_a_second_and_gets_a_late_deposit_back(kind: Kind) {
    let mut net = founded(kind);
    net[1].play("Bob /alliance skills buy logistics");
    net[0].play("Ana /alliance kick Bob");
    assert_says(&net.pass(1), "Bob: Ana has put Bob out of Summit.");
    assert_eq!(net[1].read("Bob", "multiplier_extraction alliance_members"), "1 0");

    net[0].play("Ana /alliance invite Bob");
    net.pass(1);
    net[1].play("Bob /alliance accept");
    net.pass(1);
    net[0].play("Ana /alliance disband confirm");
    assert_says(&net[1].play("Bob /alliance deposit 400"), "Your deposit has been given back.");
    assert_eq!(net[1].read("Bob", "balance_money"), "1000");
}

pub fn a_name_a_last_place_and_a_player_go_to_one_alliance_each(kind: Kind) {
    let mut net = Network::of(2, kind, &[("alliances.yml", "max-members: 2")]);
    net[0].play("join Ana\njoin Cleo");
    net[1].play("join Bob\njoin Dan\njoin Eva");
    net[0].play("Ana /alliance create Straße");
    assert_says(&net[1].play("Bob /alliance create STRASSE"), "Another alliance has 'STRASSE'");
    net[0].play("Ana /alliance invite Cleo\nAna /alliance invite Dan");
    assert_says(&net[1].play("Bob /alliance create Strand\nBob /alliance info"), "Strand [STRA2]");
    net.pass(1);
    net[0].play("Cleo /alliance accept");
    assert_says(&net[1].play("Dan /alliance accept"), "The alliance is full");

    // Eva's second petition is made on a server that has not heard of her first.
    net[1].play("Bob /alliance invite Eva\nEva /alliance accept\nquit Eva");
    net[0].play("join Eva\nEva /alliance create Third");
    net.pass(1);
    assert_eq!(net[0].read("Eva", "alliance_name top_alliances_3_name"), "Strand ");
}

pub fn names_and_chat_stay_text_and_reach_members_once(kind: Kind) {
    const NAME: &str = r#"<b>%x%');--"?$1\🐉"#;
    let mut net = founded(kind);
    net[1].play(&format!("join Cleo\nconsole /cumbre alliances rename summit {NAME}"));
    net.pass(1);
    let seen = net[0].play(&format!("Ana /alliance chat {NAME} &chi")) + "\n" + &net.pass(15);
    let said = format!("Ana: {NAME} &chi");
    assert_eq!(seen, format!("Ana: [Alliance] {said}\nBob: [Alliance] {said}"));
    assert_says(&net[1].play(&format!("restart\nconsole /alliance info {NAME}")), &format!("{NAME} [SUMM]"));
    net.pass(60);
    assert_eq!(net.database.sql("SELECT id FROM cumbre_bulletins"), [""; 0]);
}

pub fn in_an_outage_bonuses_hold_and_the_treasury_is_shut(kind: Kind) {
    let mut net = founded(kind);
    net[1].play("Bob /alliance skills buy logistics");
    net[1].cut_off(true);
    net.pass(1);
    for command in ["deposit 5", "skills buy bounty-board", "leave"] {
        assert_says(&net[1].play(&format!("Bob /alliance {command}")), "database");
    }
    assert_says(&net[1].play("Bob /alliance chat hello"), "Bob: [Alliance] Bob: hello");
    assert_eq!(net[1].read("Bob", "multiplier_extraction balance_money"), "1.04 1000");
    net[0].play("Ana /alliance kick Bob");
    net.pass(20);
    net[1].cut_off(false);
    net.pass(1);
    assert_eq!(net[1].read("Bob", "multiplier_extraction"), "1");
}

/// A lobby has Cumbre's features off, and may still be the one that holds the shared profile.
pub fn a_server_with_alliances_off_decides_petitions_alike(kind: Kind) {
    let mut net = founded(kind);
    std::fs::write(net[1].folder.path().join("alliances.yml"), "enabled: false\nskills: {}").unwrap();
    net[1].play("console /cumbre reload");
    for steps in 0.. {
        net[0].sandbox.steps_left = Some(steps);
        net[0].play("Ana /alliance skills buy logistics");
        let was_posted = !net.database.sql("SELECT id FROM cumbre_inbox").is_empty();
        net[0].cut_off(was_posted);
        net[0].sandbox.crash();
        if was_posted {
            break;
        }
        net.pass(20);
        net[0].play("join Ana");
    }
    net.pass(20);
    assert_eq!(net.database.sql("SELECT id FROM cumbre_inbox"), [""; 0]);
    net[0].cut_off(false);
    net.pass(1);
    net[0].play("join Ana");
    assert_eq!(net[0].read("Ana", "alliance_treasury multiplier_extraction"), "5000 1.04");
}

#[test]
fn founding_and_disbanding_again_and_again_leaves_no_more_rows() {
    let mut net = founded(Kind::Sqlite);
    net[0].play("Ana /alliance handover Bob\nAna /alliance leave");
    for name in ["Ridge", "Col", "Scree"] {
        net[0].play(&format!("Ana /alliance create {name}"));
        net.pass(1);
        assert_eq!(net[1].read("Bob", "top_alliances_1_name top_alliances_2_name"), format!("Summit {name}"));
        net[0].play("Ana /alliance disband confirm");
    }
    assert_eq!(net.database.sql("SELECT id FROM cumbre_dossiers").len(), 2);
}
