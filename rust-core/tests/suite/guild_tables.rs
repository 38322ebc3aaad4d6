use crate::table::Table;

fn at(prestige: u32, rank: u32) -> Table {
    let mut table = Table::new();
    table.play(&format!("join Ana\nconsole /cumbre set Ana prestige {prestige}\nconsole /cumbre set Ana rank {rank}"));
    table
}

#[test]
fn the_highest_rank_is_ten_plus_the_prestige() {
    for (prestige, highest) in [(0, "10"), (1, "11"), (9, "19"), (10, "20")] {
        let script = "console /cumbre eco give Ana coins 1T\nAna /rankup max\nAna /rankup\nprint Ana %cumbre_rank%";
        assert_eq!(at(prestige, 1).values(script), highest);
    }
}

#[test]
fn a_rank_costs_by_its_square_and_the_prestige() {
    for (prestige, rank, cost) in [(0, 2, 750), (0, 10, 24_750), (1, 2, 4_500), (10, 20, 5_087_250)] {
        let buy = |coins| format!("console /cumbre eco set Ana coins {coins}\nAna /rankup\nprint Ana %cumbre_rank%\n");
        let script =
            format!("print Ana %cumbre_rankup_cost%\n{}{}print Ana %cumbre_balance_coins%", buy(cost - 1), buy(cost));
        assert_eq!(at(prestige, rank - 1).values(&script), format!("{cost} {} {rank} 0", rank - 1));
    }
}

#[test]
fn a_prestige_needs_the_highest_rank_and_the_fee() {
    for (prestige, needed, fee) in [(0, 10, 35_750), (1, 11, 252_000), (9, 19, 5_060_000)] {
        let after = |rank, coins| {
            let script = "Ana /prestige\nAna /prestige confirm\nprint Ana %cumbre_prestige% %cumbre_rank% %cumbre_balance_coins%";
            at(prestige, rank).values(&format!("console /cumbre eco set Ana coins {coins}\n{script}"))
        };
        assert_eq!(after(needed - 1, fee), format!("{prestige} {} {fee}", needed - 1));
        assert_eq!(after(needed, fee - 1), format!("{prestige} {needed} {}", fee - 1));
        assert_eq!(after(needed, fee), format!("{} 1 0", prestige + 1));
    }
}

#[test]
fn prestige_multiplies_the_coins_from_a_kill() {
    for (prestige, expected) in [(0, "1 15"), (1, "6 90"), (10, "51 765")] {
        let script = "Ana kills 1 zombie\nprint Ana %cumbre_multiplier_kill-reward% %cumbre_balance_coins%";
        assert_eq!(at(prestige, 1).values(script), expected);
    }
}

const PERKS: &str = "print Ana %cumbre_value_max-health% %cumbre_value_crit-chance% %cumbre_value_dodge-chance%";

#[test]
fn each_prestige_bonus_replaces_the_one_before() {
    let at_the_highest_rank = [
        "20 0 0",
        "42 0 0",
        "44 0.03 0",
        "46 0.03 0.03",
        "55 0.03 0.03",
        "57.5 0.06 0.03",
        "60 0.06 0.06",
        "71 0.06 0.06",
        "74 0.1 0.06",
        "77 0.1 0.1",
        "100 0.1 0.1",
    ];
    for (prestige, expected) in (0..).zip(at_the_highest_rank) {
        assert_eq!(at(prestige, 10 + prestige).values(PERKS), expected, "at prestige {prestige}");
    }
}

#[test]
fn lower_ranks_get_their_share_of_the_bonuses() {
    assert_eq!(at(10, 10).values(PERKS), "60 0.05 0.05");
    assert_eq!(at(5, 3).values(PERKS), "27.5 0.012 0.006");
}

#[test]
fn crits_and_dodges_come_as_often_as_their_chance() {
    let mut table = at(10, 20);
    let mut share_of = |blow: &str, outcome| {
        table.values(&format!("{blow}\n").repeat(10_000)).split(' ').filter(|dealt| *dealt == outcome).count()
    };
    assert!((900..1100).contains(&share_of("Ana hits zombie 10", "15")));
    assert!((900..1100).contains(&share_of("zombie hits Ana 10", "0")));
}

#[test]
fn the_reset_gap_scales_damage_up_to_twenty_resets() {
    let rows = [(10, 10, 100), (15, 10, 125), (10, 15, 85), (30, 10, 200), (10, 30, 40), (60, 10, 200), (10, 60, 40)];
    let mut table = at(1, 1);
    table.play("join Bob");
    for (attacker, victim, percent) in rows {
        table.play(&format!(
            "console /cumbre set Ana rebirth {}\nconsole /cumbre set Bob rebirth {victim}",
            attacker - 1
        ));
        let expected = format!("{percent} {}", f64::from(percent) / 100.0);
        assert_eq!(table.values("Ana hits Bob 100\nrelate Ana Bob %rel_cumbre_damage%"), expected);
    }
}
