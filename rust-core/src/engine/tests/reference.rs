//! Writes the tables of `docs/reference.md` and `docs/settings.md`. `UPDATE_EXPECT=1 cargo test` brings them up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;

use super::*;
use crate::kernel::commands::Command;
use crate::model::Holders;

const START: &str = "<!-- generated: ";
const END: &str = "<!-- end -->";

/// Fills the space between each `<!-- generated: NAME -->` and the next `<!-- end -->`.
fn fill(page: &str, table: impl Fn(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page);
    let text = std::fs::read_to_string(&path).unwrap();
    let mut parts = text.split(START);
    let mut filled = parts.next().unwrap().to_string();
    for part in parts {
        let (name, rest) = (part.split_once(" -->").unwrap().0, part.split_once(END).unwrap().1);
        filled += &format!("{START}{name} -->\n{}{END}{rest}", table(name));
    }
    expect_test::expect_file![path].assert_eq(&filled);
}

fn table<const N: usize>(headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    line(headings.map(String::from)) + &"|---".repeat(N) + "|\n" + &rows.into_iter().map(line).collect::<String>()
}

fn code<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> String {
    names.into_iter().map(|name| format!("`{}`", name.as_ref())).collect::<Vec<_>>().join(", ")
}

fn commands(rules: &Rules, holders: Holders) -> String {
    let rows = |(_, command): (_, &Command)| {
        let forms = command.forms.iter().map(|form| &form.usage).filter(|usage| usage.holders() == holders);
        let row = forms
            .map(|usage| [code([rules.plain(&usage.shown())]), rules.plain(&usage.help), code([&command.permission])]);
        row.collect::<Vec<_>>()
    };
    table(["Command", "Does", "Permission"], rules.commands.iter().flat_map(rows))
}

fn other_permissions(rules: &Rules) -> String {
    let of_commands: BTreeSet<_> = rules.commands.iter().map(|(_, command)| &command.permission).collect();
    let others = rules.permissions.iter().filter(|(node, _)| !of_commands.contains(node));
    table(
        ["Permission", "By default"],
        others.map(|(node, holders)| {
            let holders = match holders {
                Holders::Everyone => "Everyone",
                Holders::Operators => "Operators",
                Holders::Nobody | Holders::Unregistered => "Nobody",
            };
            [code([node]), holders.into()]
        }),
    )
}

/// By their first word. The stats, and the places of a leaderboard, are each written once.
fn placeholders(rules: &Rules) -> String {
    let mut groups = BTreeMap::<_, BTreeSet<String>>::new();
    for name in rules.placeholders.names().map(|name| name.replace('%', "")) {
        let name = match name.split('_').collect::<Vec<_>>()[..] {
            [kind @ ("stat" | "multiplier"), ..] => format!("{kind}_<stat>"),
            ["top", board, ..] => format!("top_{board}_…"),
            _ => name,
        };
        groups.entry(name.split('_').next().unwrap().to_string()).or_default().insert(name);
    }
    groups.into_values().map(|names| format!("- {}\n", code(names))).collect()
}

fn stats(rules: &Rules) -> String {
    let row = |(key, id): (&str, _)| [code([key]), rules.plain(&rules.stats.name(id))];
    table(["Stat", "Shown as"], rules.stats.registry.iter().map(row))
}

/// Each setting under `path`, where `*` is an id of the owner's, and `-` an item of a list.
fn keys(schema: &Value, path: &str) -> Vec<String> {
    let named = schema["properties"].as_object().into_iter().flatten().map(|(key, inner)| (key.as_str(), inner));
    let listed = Some(("-", &schema["then"]["items"])).filter(|(_, item)| item["properties"].is_object());
    let chosen = Some(("*", &schema["additionalProperties"])).filter(|(_, entry)| entry["properties"].is_object());
    let (mut leaves, mut deeper) = (Vec::new(), Vec::new());
    for (key, inner) in named.chain(listed).chain(chosen) {
        let below = keys(inner, format!("{path}.{key}").trim_start_matches('.'));
        leaves.extend(below.is_empty().then_some(key));
        deeper.extend(below);
    }
    let heading = if path.is_empty() { String::new() } else { format!("`{path}`: ") };
    (!leaves.is_empty()).then(|| format!("- {heading}{}\n", code(leaves))).into_iter().chain(deeper).collect()
}

#[test]
fn the_reference_is_up_to_date() {
    let rig = Rig::with(&[("mines.yml", MINE), ("places.yml", "bosses: {deceit: {world: world, at: [0, 0, 0]}}")]);
    let rules = &rig.engine.rules;
    fill("reference.md", |name| match name {
        "player commands" => commands(rules, Holders::Everyone),
        "staff commands" => commands(rules, Holders::Operators),
        "permissions" => other_permissions(rules),
        "placeholders" => placeholders(rules),
        "stats" => stats(rules),
        _ => panic!("no table is called {name}"),
    });
    let files: BTreeMap<_, _> = schemas(&rig.habitat).into_iter().collect();
    fill("settings.md", |_| {
        files.iter().map(|(file, schema)| format!("\n## {file}\n\n{}", keys(schema, "").concat())).collect()
    });
}
