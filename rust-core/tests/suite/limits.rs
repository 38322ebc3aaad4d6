//! A file past a limit is refused, however it gets there.

use crate::program::cumbre;
use crate::table::folder_with;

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
