//! What is past a limit is refused, however it gets there.

use crate::program::cumbre;
use crate::table::{Table, folder_with};

fn refusal(text: String) -> String {
    let (status, out, _) = cumbre(&["check", folder_with(&[("combat.yml", text)]).path().to_str().unwrap()], "");
    assert_eq!((status, out.lines().count()), (1, 1), "{out}");
    out
}

#[test]
fn nesting() {
    let indented: String = (0..40).map(|depth| format!("{}a:\n", " ".repeat(depth))).collect();
    for text in ["[".repeat(1_000_000), "{a: ".repeat(40) + &"}".repeat(40), "- ".repeat(100_000), indented] {
        assert!(refusal(text).contains("limit of 32 levels"));
    }
}

#[test]
fn aliases() {
    let doubling: String = (1..25).map(|level| format!("z{level}: &z{level} [*z{0}, *z{0}]\n", level - 1)).collect();
    let many_values = format!("z0: &z0 [{}]\n{doubling}", "1,".repeat(10_000));
    let much_text = format!("z0: &z0 {}\nz1: [{}]", "x".repeat(500_000), "*z0,".repeat(100_000));
    for text in [many_values, much_text] {
        assert!(refusal(text).contains("with its aliases written out"));
    }
    assert!(refusal(format!("z0: &z0 [1]\n{doubling}")).contains("with its aliases written out"));
    assert!(refusal("z: &z [*z]".into()).contains("limit of 32 levels"));
}

#[test]
fn at_the_limit_of_boosters_one_can_still_be_extended_and_an_item_is_not_wasted() {
    let mut table = Table::new();
    table.play("join Ana\nconsole /cumbre give Ana booster:sell");
    for whom in ["Ana", "*"] {
        let mut start =
            |value: u32| table.play(&format!("console /cumbre booster {whom} max-health {value} 1h")).concat();
        (1..=200).for_each(|value| drop(start(value)));
        assert!(start(201).contains("200 different boosters already"));
        assert!(start(200).contains("2h"));
    }
    assert_eq!(table.values("Ana uses booster:sell\nprint Ana %cumbre_stat_sell%"), "+25%");
}
