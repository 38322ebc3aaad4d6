use super::*;
use crate::kernel::config::BUNDLED;
use crate::model::Query;
use crate::model::hot::{DENIED, DODGED, INDIRECT, PROJECTILE, SWEEP, THORNS};

#[test]
fn each_kind_of_hit_gets_its_own_steps() {
    let mut rig = Rig::with(&[]);
    let (attacker, victim) = (rig.join(1), rig.join(2));
    ["set P1 rebirth 20", "bonus add P1 crit-chance 1"].into_iter().for_each(|line| rig.staff(line));
    let kinds = [PROJECTILE, SWEEP, INDIRECT];
    assert_eq!(kinds.map(|kind| rig.engine.hit(attacker, victim, kind, 10.0)), [30.0, 20.0, 15.0]);
    rig.staff("bonus add P2 dodge-chance 1");
    assert_eq!(kinds.map(|kind| rig.engine.hit(attacker, victim, kind, 10.0)), [DODGED, 20.0, DODGED]);
}

#[test]
fn farmed_mobs_pay_only_if_the_owner_says_so() {
    for (config, expected) in [("", "0"), ("kills: {pay-for-farmed-mobs: yes}", "15")] {
        let mut rig = Rig::with(&[("guild.yml", config)]);
        let seat = rig.join(1);
        rig.engine.send(&Event::Killed { killer: id(1), mob: "zombie".into(), farmed: true });
        assert_eq!(rig.balance(seat, "coins"), expected);
    }
}

#[test]
fn the_body_is_sent_whole_on_each_join_and_each_change() {
    let mut rig = Rig::with(&[]);
    rig.join(1);
    assert_eq!(rig.bodies(), [(0.0, 1.0, false)]);
    ["set P1 prestige 1", "bonus add P1 sell 1", "bonus add P1 speed 0.5 1m"]
        .into_iter()
        .for_each(|line| rig.staff(line));
    rig.wait(Span::seconds(60));
    assert_eq!(rig.bodies(), [(2.0, 1.0, true), (2.0, 1.5, true), (2.0, 1.0, true)]);
    rig.engine.ask(&Query::Login { player: id(1), name: "P1".into() });
    rig.engine.send(&Event::Quit { player: id(1) });
    rig.connect(1);
    assert_eq!(rig.bodies(), [(2.0, 1.0, true)]);
}

#[test]
fn a_player_whose_profile_is_loading_earns_and_breaks_nothing() {
    let (mut rig, _) = Rig::with_a_mine();
    let seat = rig.connect(2);
    assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone, 0) & DENIED, DENIED);
    rig.run_errands();
    assert_eq!(rig.engine.may_break(block(seat, 0), rig.stone, 0) & DENIED, 0);
}

#[test]
fn a_seat_is_useless_once_its_player_has_gone() {
    let (mut rig, old) = Rig::with_a_mine();
    rig.engine.send(&Event::Quit { player: id(1) });
    rig.run_errands();
    let new = rig.join(2);
    assert_eq!(old.index(), new.index());
    rig.engine.broke(block(old, 0), rig.stone, 0);
    assert_eq!(rig.balance(new, "money"), "0");
}

#[test]
fn nothing_is_left_of_a_player_who_quit_or_a_login_that_was_refused() {
    let mut rig = Rig::with(&[]);
    rig.join(1);
    rig.staff("bonus add P1 sell 1 7d");
    rig.engine.send(&Event::Quit { player: id(1) });
    rig.engine.ask(&Query::Login { player: id(2), name: "P2".into() });
    rig.run_errands();
    rig.wait(Span::seconds(60));
    rig.run_errands();
    let Engine { server, awaited, .. } = &rig.engine;
    assert_eq!((server.players.all().count(), server.alarms.next(), awaited.len()), (0, None, 0));
}

#[test]
fn a_reload_rebuilds_a_crowd_over_several_ticks_and_anyone_at_once_who_acts() {
    let mut rig = Rig::with(&[]);
    let seats: Vec<_> = (1..=200).map(|number| rig.join(number)).collect();
    rig.staff("set P200 attribute:strength 10");
    let stronger = "attributes: {strength: {max-level: 10, currency: coins, cost: {first: 1}, per-level: {attack: 1}}}";
    let files = [("attributes.yml".into(), Ok(stronger.into()))].into();
    rig.engine.reload(None, read_game(&files, &rig.habitat));
    let outdated = |rig: &Rig| rig.engine.server.players.all().filter(|player| player.outdated).count();
    assert!(rig.engine.ring_some());
    assert!((100..200).contains(&outdated(&rig)));
    assert_eq!(rig.engine.hit(seats[199], Seat::NOBODY, PROJECTILE, 1.0), 11.0);
    while rig.engine.ring_some() {}
    assert_eq!(outdated(&rig), 0);
}

#[test]
fn a_player_who_quits_leaves_no_alarm_behind() {
    let (mut rig, seat) = Rig::with_a_mine();
    rig.permit(seat, vec!["cumbre.senators".into()]);
    rig.staff("eco give P1 gems 100");
    rig.engine.send(&Event::Command { sender: Sender::Player { id: id(1) }, line: "senators hire geologist".into() });
    rig.wait(Span::seconds(60));
    rig.engine.server.alarms.cancel_rings();
    assert!(rig.engine.server.alarms.next().is_some());
    rig.engine.send(&Event::Quit { player: id(1) });
    assert_eq!(rig.engine.server.alarms.next(), None);
}

#[test]
fn a_crowd_s_names_are_suggested_a_hundred_at_a_time() {
    let mut rig = Rig::with(&[]);
    (1..=150).for_each(|number| _ = rig.join(number));
    assert_eq!(rig.engine.complete(Sender::Console, "cumbre wipe ").len(), 100);
    assert_eq!(rig.engine.complete(Sender::Console, "cumbre wipe p15"), ["P15", "P150"]);
}

#[test]
fn many_letters_to_one_profile_make_one_claim() {
    let mut rig = Rig::with(&[]);
    rig.requests();
    (0..5).for_each(|_| rig.engine.hear_storage(Reply::MailWaits { who: Who::Id(PlayerId::EVERYONE) }));
    assert!(matches!(rig.requests()[..], [Request::Claim { .. }]));
}

fn lines_shown(rig: &mut Rig, words: &str) -> usize {
    rig.engine.take_effects().iter().filter(|effect| format!("{effect:?}").contains(words)).count()
}

#[test]
fn a_player_gets_a_burst_of_200_commands_and_then_20_a_second() {
    let mut rig = Rig::with(&[]);
    rig.engine.limits_pace = true;
    let _ = (rig.join(1), rig.join(2));
    let answers = |rig: &mut Rig, player, count| {
        let command = Event::Command { sender: Sender::Player { id: id(player) }, line: "cumbre nonsense".into() };
        (0..count).for_each(|_| rig.engine.send(&command));
        lines_shown(rig, "is not known")
    };
    assert_eq!([answers(&mut rig, 1, 1000), answers(&mut rig, 2, 1)], [200, 1]);
    rig.wait(Span::seconds(1));
    assert_eq!(answers(&mut rig, 1, 1000), 20);
}

#[test]
fn a_newcomer_is_told_each_step_once_after_a_pause() {
    let mut rig = Rig::with(&[]);
    let files = [("anomalies.yml", "enabled: false"), ("events.yml", "enabled: false")];
    let files = files.map(|(name, text)| (name.to_string(), Ok(text.into()))).into();
    let habitat = Habitat { ignores_schedules: false, ..rig.habitat.clone() };
    rig.engine.reload(None, read_game(&files, &habitat));
    let permissions = ["cumbre.quests", "cumbre.attributes"].map(String::from).into();
    let circumstances = Circumstances { world: WORLD, locale: "en_us".into(), permissions };
    rig.engine.send(&Event::Joined { player: id(1), name: "P1".into(), circumstances });
    rig.run_errands();
    assert_eq!(lines_shown(&mut rig, "Next:"), 0);

    for (grant, words, count) in [("rebirth 0", "/quests", 1), ("rebirth 1", "Next:", 0), ("rank 2", "/attributes", 1)]
    {
        rig.staff(&format!("set P1 {grant}"));
        rig.wait(Span::seconds(5));
        assert_eq!(lines_shown(&mut rig, words), count, "{grant}");
    }
}

#[test]
fn a_grant_waits_for_its_own_players_earlier_ones_and_for_nobody_elses() {
    let mut rig = Rig::with(&[]);
    let (first, second) = (rig.join(1), rig.join(2));
    ["eco give P1 gems 1 --id order", "eco give P1 gems 2", "eco give P2 gems 3"]
        .into_iter()
        .for_each(|line| rig.staff(line));
    assert_eq!([rig.balance(first, "gems"), rig.balance(second, "gems")], ["0", "3"]);
}

#[test]
fn thorns_get_none_of_their_wearer_s_stats() {
    let mut rig = Rig::with(&[]);
    let seat = rig.join(1);
    rig.staff("bonus add P1 attack 1");
    assert_eq!([PROJECTILE, THORNS].map(|kind| rig.engine.hit(seat, Seat::NOBODY, kind, 3.0)), [6.0, 3.0]);
}

#[test]
fn no_default_skin_is_of_gold_wood_or_stone_which_dig_ores_slowly() {
    let (_, skins) = BUNDLED.iter().find(|(name, _)| *name == "skins.yml").unwrap();
    let items: Vec<_> = skins.lines().filter_map(|line| line.trim().strip_prefix("item: ")).collect();
    let is_fast = |item: &&str| ["iron_pickaxe", "diamond_pickaxe", "netherite_pickaxe"].contains(item);
    assert!(!items.is_empty() && items.iter().all(is_fast), "{items:?}");
}
