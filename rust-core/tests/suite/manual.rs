//! Plays the manual's examples. A YAML block that starts with `# <file>` is that file, and an indented `/…` is typed.

use std::fs;
use std::path::Path;

use crate::table::Table;

/// Follows one section as the operator Ana. Returns how many commands that took, and what she saw.
fn follow(page: &str, heading: &str, table: &mut Table) -> (usize, String) {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page)).unwrap();
    let section = text.split_once(&format!("## {heading}\n")).unwrap().1.split("\n## ").next().unwrap();
    for block in section.split("```yaml\n# ").skip(1) {
        let (file, yaml) = block.split("```").next().unwrap().split_once('\n').unwrap();
        fs::write(table.folder.path().join(file), yaml).unwrap();
    }
    table.play("join Ana\nAna stands 40 60 40");
    for command in ["reload", "mines", "npc", "boss", "status", "season"] {
        table.play(&format!("permit Ana cumbre.admin.{command}"));
    }
    let commands: Vec<_> = section.lines().filter_map(|line| line.strip_prefix("    /")).collect();
    let seen =
        commands.iter().flat_map(|command| table.play(&format!("Ana /{command}"))).collect::<Vec<_>>().join("\n");
    for trouble in ["Usage", "not known", "permission", "turned off", "no effect", "Nothing was"] {
        assert!(!seen.contains(trouble), "{seen}");
    }
    (commands.len(), seen)
}

#[test]
fn a_prison_has_a_paying_mine_and_a_prefix_in_under_ten_commands() {
    let mut table = Table::new();
    assert!(follow("first-hour.md", "A prison server", &mut table).0 < 10);
    let digging: String = (0..16)
        .flat_map(|x| (0..16).flat_map(move |z| [54, 55].map(|y| format!("Ana breaks {x} {y} {z}\n"))))
        .collect();
    assert_eq!(table.values(&format!("{digging}Ana /rankup\nprint Ana %cumbre_prefix%")), "[B]");
}

#[test]
fn a_survival_server_has_its_attendant_and_a_boss() {
    let mut table = Table::new();
    follow("first-hour.md", "A survival server", &mut table);
    assert!(table.play("Ana touches guild").iter().any(|line| line.contains("Rank up")));
    assert!(table.play("Ana /dungeons").iter().any(|line| line.contains("Deceit")));
}

#[test]
fn a_season_is_reset() {
    assert!(follow("storage.md", "Seasons", &mut Table::new()).1.contains("Season 2 has started"));
}

#[test]
fn the_examples_of_an_enchant_and_an_event_load() {
    for (page, file, start) in [("mining.md", "enchants.yml", "enchants:\n"), ("alliances.md", "events.yml", "")] {
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page)).unwrap();
        let yaml = text.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
        let seen = Table::with(&[(file, format!("{start}{yaml}"))]).play("console /cumbre reload");
        assert_eq!(seen.last().unwrap(), "console: The config is reloaded.");
    }
}
