//! The default dragon's numbers. Chances and ranges are checked over many trials of one seed.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use regex_lite::Regex;

use crate::table::Table;

const HATCH: &str = "console /cumbre give Ana egg\nAna /incubator start\nwait 8d\nAna /incubator hatch";

fn with_an_incubator(settings: &str) -> Table {
    let mut table = Table::with(&[("pets.yml", settings)]);
    table.play("join Ana\nconsole /cumbre give Ana incubator\nAna uses incubator");
    table
}

fn with_a_dragon() -> Table {
    let mut table = with_an_incubator("idle-after: 1000d");
    table.play(HATCH);
    table
}

fn with_ability(ability: &str) -> Table {
    let mut table = with_a_dragon();
    table.play(&format!("console /cumbre give Ana potion:{ability}\nAna uses potion:{ability}"));
    table
}

/// The different numbers that the pattern's group has in these lines.
fn numbers(lines: &[String], pattern: &str) -> BTreeSet<u32> {
    let pattern = Regex::new(pattern).unwrap();
    lines.iter().filter_map(|line| pattern.captures(line)?[1].parse().ok()).collect()
}

fn each(range: RangeInclusive<u32>) -> BTreeSet<u32> {
    range.collect()
}

#[test]
fn incubation_takes_six_to_eight_days_and_each_evolution_rolls_its_whole_range() {
    let (mut table, mut seen) = (with_an_incubator(""), Vec::new());
    for _ in 0..60 {
        seen.extend(table.play(&format!("{HATCH}\nconsole /cumbre set Ana pet-level 65")));
        table.play("console /cumbre wipe Ana\nconsole /cumbre give Ana incubator\nAna uses incubator");
    }
    assert_eq!(numbers(&seen, r"It is ready in (\d+)d,"), each(6..=8));
    let stages = [
        ("Baby Drake", 10..=15, None),
        ("Drake", 10..=20, Some(15..=20)),
        ("Dragon", 10..=20, Some(15..=20)),
        ("Ancestral", 10..=10, Some(15..=15)),
    ];
    for (stage, dex, ar) in stages {
        let rolled = |part| numbers(&seen, &format!(r"evolved: {stage}!.*\+(\d+) {part}"));
        assert_eq!(
            [rolled("STR"), rolled("DEX"), rolled("AR")],
            [each(30..=30), each(dex), ar.map(each).unwrap_or_default()],
            "{stage}"
        );
    }
}

#[test]
fn each_level_gives_25_to_30_points_and_the_stages_start_where_they_should() {
    let (mut table, mut seen, mut stages) = (with_a_dragon(), Vec::new(), Vec::new());
    assert_eq!(table.values("print Ana %cumbre_pet_lives% %cumbre_pet_points% %cumbre_pet_stage%"), "3 0 Baby");
    for level in 2..=100 {
        let lines = table.play(&format!("console /cumbre set Ana pet-level {level}"));
        stages.extend(
            lines.iter().filter_map(|line| {
                Some(format!("{level} {}", line.strip_prefix("Ana's dragon (")?.split_once(')')?.0))
            }),
        );
        seen.extend(lines);
    }
    assert_eq!(numbers(&seen, r"with (\d+) new points"), each(25..=30));
    assert_eq!(stages, ["16 Baby Drake", "32 Drake", "46 Dragon", "65 Ancestral"]);
    let looks: BTreeSet<_> =
        seen.iter().filter_map(|line| Some(line.split_once("appears as a ")?.1)).chain(["chicken"]).collect();
    assert_eq!(looks.len(), 5);
    assert_eq!(table.values("Ana kills 10 warden\nprint Ana %cumbre_pet_level% %cumbre_pet_exp%"), "99 0");
}

#[test]
fn a_kill_gives_a_tenth_of_its_fame_and_one_kill_can_cross_several_stages() {
    let mut table = with_an_incubator("growth: {fame: {cow: 15, warden: 5M}}");
    table.play(HATCH);
    assert_eq!(table.values("Ana kills 3 cow\nAna kills 1 pig\nprint Ana %cumbre_pet_exp%"), "4.5");
    assert_eq!(table.values("Ana /pet dismiss\nAna kills 3 cow\nprint Ana %cumbre_pet_exp%\nAna /pet call"), "4.5");
    let seen = table.play("Ana kills 1 warden\nAna kills 1 warden");
    assert_eq!(seen.iter().filter(|line| line.contains("It has evolved")).count(), 4);
    assert_eq!(table.values("print Ana %cumbre_pet_level% %cumbre_pet_str%"), "99 130");
}

#[test]
fn fifty_thousand_takes_off_one_day_for_as_long_as_there_is_time_left() {
    let mut table = with_an_incubator("incubator: {days: 6}");
    table.play("console /cumbre give Ana egg\nAna uses egg\nconsole /cumbre eco give Ana money 1M\nwait 1h");
    let hasten = "Ana /incubator hasten\nprint Ana %cumbre_incubator_seconds%/%cumbre_balance_money%\n";
    let expected = "428400/950000 342000/900000 255600/850000 169200/800000 82800/750000 0/700000 0/700000";
    assert_eq!(table.values(&hasten.repeat(7)), expected);
}

#[test]
fn damage_follows_the_formula_and_skills_stop_at_a_hundred() {
    let mut table = with_an_incubator(
        "dragon: {damage: {base: 10}, health: {base: 1000, per-point: {str: 0.001}}}\ngrowth: {points-per-level: 5000}",
    );
    table.play(&format!("{HATCH}\nconsole /cumbre set Ana pet-level 2\nAna /pet train str 990"));
    for (skill, damage) in [("tactics", "46.25"), ("anatomy", "51.25"), ("wrestling", "53.75"), ("magery", "53.75")] {
        let seen = table.play(&format!("Ana /pet train {skill} 150\nwait 2s\npet Ana strikes zombie"));
        assert!(seen[0].contains("is now 100.0") && seen[1] == format!("pet of Ana deals {damage}"), "{seen:?}");
    }
    assert_eq!(
        table.values("print Ana %cumbre_pet_points%\npet Ana takes 150\nprint Ana %cumbre_pet_health%"),
        "3610 1850"
    );
    let armored = "console /cumbre give Ana potion:armor\nAna uses potion:armor\npet Ana takes 150";
    assert_eq!(table.values(&format!("{armored}\nprint Ana %cumbre_pet_ar% %cumbre_pet_health%")), "50 1750");
}

#[test]
fn dex_quickens_its_blows() {
    let mut table = with_an_incubator("growth: {points-per-level: 1000}");
    table.play(&format!("{HATCH}\nconsole /cumbre set Ana pet-level 2"));
    let blows_in_ten_seconds = |table: &mut Table| table.play(&"pet Ana strikes zombie\nwait 50ms\n".repeat(200)).len();
    assert_eq!(blows_in_ten_seconds(&mut table), 6);
    table.play("Ana /pet train dex max\nwait 2s");
    assert_eq!(blows_in_ten_seconds(&mut table), 20);
}

#[test]
fn each_ability_comes_as_often_as_it_should_with_what_it_should() {
    const BLOWS: usize = 2000;
    let abilities = [
        ("poison", 0.33, "4.12, poison 2 for 120 ticks, wither 2 for 120 ticks"),
        ("fire", 0.2, "24.12, fire for 60 ticks"),
        ("ice", 0.2, "14.12, slowness 10 for 60 ticks"),
        ("paralyze", 0.25, "4.12, slowness 10 for 60 ticks, weakness 20 for 60 ticks, mining_fatigue 5 for 60 ticks"),
    ];
    for (ability, chance, blow) in abilities {
        let seen = with_ability(ability).play(&"pet Ana strikes zombie\nwait 2s\n".repeat(BLOWS));
        let count = |blow| seen.iter().filter(|line| **line == format!("pet of Ana deals {blow}")).count();
        assert_eq!(count(blow) + count("4.12"), BLOWS, "{ability}");
        assert!((count(blow) as f64 / BLOWS as f64 - chance).abs() < 0.025, "{ability}: {}", count(blow));
    }
}

#[test]
fn boost_casts_every_two_minutes_and_grows_with_int_and_magery() {
    let mut table = with_ability("boost");
    let mut cast_after = |training: &str| {
        table.play(training);
        assert!(
            table
                .play("quit Ana\njoin Ana\nAna /pet dismiss\nAna /pet call\nwait 119s")
                .iter()
                .all(|line| !line.contains("healed"))
        );
        let seen = table.play("wait 1s");
        (seen.join(" "), table.values("print Ana %cumbre_stat_attack% %cumbre_stat_defense%\nAna suffers 100"))
    };
    let cast = |healed, time, values: &str| {
        (format!("Ana is healed by {healed} Ana: Your dragon heals you and guards you for {time}."), values.into())
    };
    assert_eq!(cast_after(""), cast(4.08, "21s", "+5.1% +5.1% 79.6"));
    assert_eq!(
        cast_after("console /cumbre set Ana pet-level 15\nAna /pet train int 240"),
        cast(6.0, "30s", "+7.5% +7.5% 70")
    );
    assert_eq!(cast_after("Ana /pet train magery 100"), cast(10.0, "50s", "+12.5% +12.5% 50"));
}

#[test]
fn eggs_come_only_from_deceit_and_each_potion_from_the_sword_vortex() {
    let mut table = Table::new();
    table.play("join Ana");
    let mut found = |boss: &str, count: u32| {
        let seen = table.play(&format!("Ana kills {count} boss:{boss}"));
        seen.into_iter()
            .filter_map(|line| line.strip_prefix("Ana: You have found: ").map(String::from))
            .collect::<Vec<_>>()
    };
    let eggs = found("deceit", 200);
    assert!(eggs.iter().all(|item| item == "Dragon Egg!") && (35..=65).contains(&eggs.len()), "{}", eggs.len());
    let potions = found("sword-vortex", 40);
    assert!(potions.len() == 40 && potions.iter().all(|item| item.starts_with("Dragon Potion")));
    assert_eq!(potions.iter().collect::<BTreeSet<_>>().len(), 6);
    assert!(["spider-nest", "frost-hollow", "ember-deep"].iter().all(|boss| found(boss, 20).is_empty()));
}

#[test]
fn the_fourth_death_is_the_last() {
    let mut table = with_a_dragon();
    let life = "pet Ana dies\nAna /bank claim\nAna uses soul\nprint Ana %cumbre_pet_level%/%cumbre_pet_lives%\n";
    assert_eq!(table.values(&life.repeat(4)), "1/2 1/1 1/0 0/0");
    assert!(table.play("console /cumbre history Ana").iter().any(|line| line.contains("a dragon's last death")));
}

#[test]
fn a_perk_multiplies_what_is_earned_only_while_it_is_out() {
    let mut table = with_an_incubator("stages: {only: {level: 1, look: {mob: bat}, perks: {sell: 50%}}}");
    table.play(&format!("{HATCH}\nconsole /cumbre bonus add Ana sell 1"));
    let sale = "Ana mines 10 stone\nprint Ana %cumbre_balance_money%";
    assert_eq!(
        table.values(&format!("{sale}\nAna /pet dismiss\n{sale}\nAna /pet call\npet Ana dies\n{sale}")),
        "30 50 70"
    );
}

#[test]
fn it_breaks_off_when_it_is_badly_hurt_and_fights_again_once_it_has_healed() {
    let mut table = with_a_dragon();
    assert!(table.play("pet Ana takes 64").iter().any(|line| line.contains("stops fighting")));
    assert_eq!(table.play("pet Ana strikes zombie\nwait 11s\npet Ana strikes zombie"), [""; 0]);
    assert_eq!(table.play("wait 1s\npet Ana strikes zombie"), ["pet of Ana deals 4.12"]);
}
