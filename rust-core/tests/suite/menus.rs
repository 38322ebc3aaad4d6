//! Every button of the default menus can be pressed.

use std::collections::BTreeSet;

use crate::table::Table;

const FILES: [(&str, &str); 2] = [
    ("mines.yml", "mines: {pit: {world: world, from: [0, 0, 0], to: [1, 1, 1], blocks: {stone: 1}}}"),
    ("places.yml", "bosses: {deceit: {world: world, at: [0, 0, 0]}}"),
];

/// The title and the slots of the last menu that a script opens.
fn menu_after(table: &mut Table, script: &str) -> Option<(String, Vec<String>)> {
    let seen = table.play(script);
    assert!(!seen.iter().any(|line| line.starts_with("console: A bug")), "{script}: {seen:#?}");
    let start = seen.iter().rposition(|line| line.starts_with("Ana: [menu]"))?;
    let slot = |line: &String| Some(line.strip_prefix("Ana: [")?.split_once(']')?.0.parse::<u8>().ok()?.to_string());
    Some((seen[start].clone(), seen[start..].iter().filter_map(slot).collect()))
}

/// How many different menus there are.
fn walk(setup: &str) -> usize {
    let mut table = Table::with(&FILES);
    table.play(setup);
    let (mut paths, mut titles) = (vec!["Ana /cumbre".to_string()], BTreeSet::new());
    while let Some(path) = paths.pop() {
        let (way, last) = path.rsplit_once('\n').unwrap_or(("", &path));
        table.play(way);
        if let Some((_, slots)) = menu_after(&mut table, last).filter(|(title, _)| titles.insert(title.clone())) {
            paths.extend(slots.iter().map(|slot| format!("{path}\nAna clicks {slot}")));
        }
    }
    titles.len()
}

#[test]
fn by_a_newcomer() {
    assert!(walk("join Ana") >= 40);
}

fn walk_as_a_rich_player(locale: &str) -> usize {
    let grants = ["money", "tokens", "gems"].map(|currency| format!("console /cumbre eco give Ana {currency} 1e20"));
    let dragon = "console /cumbre give Ana incubator\nconsole /cumbre give Ana egg 3\nAna /incubator start\nwait 8d\nAna /incubator hatch";
    let standing =
        "console /cumbre set Ana rebirth 50\nconsole /cumbre set Ana pet-level 70\nAna /alliance create Cima";
    walk(&format!("join Ana {locale}\n{dragon}\n{standing}\n{}", grants.join("\n")))
}

#[test]
fn by_a_rich_player_in_spanish() {
    assert!(walk_as_a_rich_player("es_es") >= 80);
}

#[test]
fn by_a_rich_player_in_romanian() {
    assert!(walk_as_a_rich_player("ro_ro") >= 80);
}
