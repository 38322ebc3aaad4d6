use crate::table::Table;

/// Each of `bonuses` is what follows `/cumbre bonus add Ana`.
fn given(bonuses: &[&str]) -> Table {
    let mut table = Table::new();
    table.play("join Ana");
    for bonus in bonuses {
        table.play(&format!("console /cumbre bonus add Ana {bonus}"));
    }
    table
}

#[test]
fn two_sources_add_up_and_a_sale_pays_their_total() {
    let mut table = given(&["sell 0.05"]);
    table.play("console /cumbre set Ana attribute:merchant 5\nAna mines 100 stone");
    assert_eq!(
        table.values("print Ana %cumbre_stat_sell% %cumbre_multiplier_sell% %cumbre_balance_money%"),
        "+15% 1.15 115"
    );
}

#[test]
fn a_specific_stat_adds_to_its_family() {
    let mut table = given(&["enchant-chance 0.1", "enchant-chance:nuke 0.2"]);
    let script = "print Ana %cumbre_multiplier_enchant-chance:nuke% %cumbre_multiplier_enchant-chance:jackpot%";
    assert_eq!(table.values(script), "1.3 1.1");
}

#[test]
fn the_general_layer_multiplies_the_first_bracket() {
    let mut table = given(&["extraction:metal 0.30", "extraction:metal 0.10", "extraction 0.20 general"]);
    assert_eq!(table.values("print Ana %cumbre_multiplier_extraction:metal%"), "1.68");
    assert_eq!(table.play("Ana /autosell off\nAna mines 100 iron_ore").last().unwrap(), "Ana: Backpack: 168 of 2,000");
}

#[test]
fn upgrade_power_strengthens_the_arsenal() {
    let mut table = given(&["attack 0.40", "attack 0.10 arsenal", "upgrade-power 0.50"]);
    assert_eq!(table.values("print Ana %cumbre_multiplier_attack%\nAna hits zombie 100"), "1.61 161");
}

#[test]
fn a_negative_bracket_stops_at_zero() {
    let script = "Ana mines 9 stone\nprint Ana %cumbre_multiplier_sell% %cumbre_balance_money%";
    assert_eq!(given(&["sell -1.5"]).values(script), "0 0");
}

#[test]
fn two_negative_brackets_never_make_a_gain() {
    assert_eq!(given(&["sell -1.5", "sell -1.5 general"]).values("print Ana %cumbre_multiplier_sell%"), "0");
}

#[test]
fn flat_stats_keep_within_their_limits() {
    let script = "print Ana %cumbre_value_max-health% %cumbre_value_crit-chance% %cumbre_value_dodge-chance%";
    assert_eq!(given(&[]).values(script), "20 0 0");
    assert_eq!(given(&["max-health -50", "crit-chance 3", "dodge-chance -1"]).values(script), "1 1 0");
}

#[test]
fn the_largest_bonuses_give_finite_results() {
    let layers = ["", " general", " arsenal"];
    let bonuses =
        ["sell", "extraction", "attack"].map(|stat| layers.map(|layer| format!("{stat} 1e9{layer}"))).concat();
    let mut table = given(&bonuses.iter().map(String::as_str).chain(["upgrade-power 1e9"]).collect::<Vec<_>>());
    assert_eq!(table.values("Ana mines 3 emerald_block\nprint Ana %cumbre_balance_money_short%"), "1No");
    assert_eq!(table.values("Ana hits zombie 1000").parse::<f64>().unwrap() as f32, f32::MAX);
}

#[test]
fn a_player_has_at_most_200_staff_bonuses() {
    let mut table = given(&["sell 0.01"; 200]);
    assert!(table.play("console /cumbre bonus add Ana sell 0.01")[0].contains("which is the limit"));
    assert_eq!(table.values("print Ana %cumbre_multiplier_sell%"), "3");
}
