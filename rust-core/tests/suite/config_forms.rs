//! A file as owners really save it reads the same as a clean one.

use crate::table::Table;

const CLEAN: &str = "enabled: true\nauto-sell-by-default: true\nprices:\n  stone: 1500000\n  iron_ore: 1000\n";

fn earnings(prices: impl AsRef<[u8]>) -> String {
    let mut table = Table::with(&[("prices.yml", prices)]);
    table.values("join Ana\nAna mines 1 stone\nAna mines 1 iron_ore\nprint Ana %cumbre_balance_money%")
}

#[test]
fn encodings_and_line_ends() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let forms = [
        CLEAN.into(),
        format!("\u{feff}{CLEAN}").into_bytes(),
        CLEAN.replace('\n', "\r\n").into_bytes(),
        format!("---\n{}", CLEAN.trim_end()).into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(earnings(&form), "1501000", "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn spellings() {
    let respellings = [
        ("true", "yes"),
        ("true", "ON"),
        ("true", "'True'"),
        ("stone", "STONE"),
        ("iron_ore", "minecraft:Iron_Ore"),
        ("1500000", "1.5M"),
        ("1500000", "1.5m"),
        ("1500000", "1.5e6"),
        ("1500000", "\"1500000\""),
        ("1000", "1_000"),
        ("1000", "1000.00"),
        ("1000", "01000"),
    ];
    for (clean, respelt) in respellings {
        assert_eq!(earnings(CLEAN.replace(clean, respelt)), "1501000", "{respelt}");
    }
}

#[test]
fn numbers_past_64_bits_are_exact() {
    assert_eq!(
        earnings("prices: {stone: 123456789012345678901234567, iron_ore: 0.0001}"),
        "123456789012345678901234567.0001"
    );
}

#[test]
fn anchors_merge_keys_and_percentages() {
    let attributes = "attributes:
  first: &shared {max-level: 5, currency: money, cost: {first: 1}, per-level: {sell: 5%}}
  second: {<<: *shared, per-level: {sell: 0.07}}";
    let script = "join Ana
        console /cumbre set Ana attribute:first 5
        console /cumbre set Ana attribute:second 5
        print Ana %cumbre_multiplier_sell%";
    assert_eq!(Table::with(&[("attributes.yml", attributes)]).values(script), "1.6");
}

#[test]
fn an_empty_file_is_the_default_one() {
    assert_eq!(earnings(""), "9");
    assert_eq!(earnings("# nothing\n"), "9");
}

#[test]
fn a_curve_can_take_another_form_than_its_default() {
    let level_after_30_blocks = |curve: &str| {
        let mut table = Table::with(&[("pickaxe.yml", format!("max-level: 4\ncurve: {curve}"))]);
        table.values("join Ana\nAna mines 30 stone\nprint Ana %cumbre_pickaxe_level% %cumbre_pickaxe_exp%")
    };
    let curves = ["{first: 7, times: 3}", "{list: [4, 6, 50]}", "{first: 7}"];
    assert_eq!(curves.map(level_after_30_blocks), ["3 2", "3 20", "2 23"]);
}
