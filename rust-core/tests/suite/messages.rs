//! The code and the language files agree on every message and its arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;
use serde_yaml::Value;

type Messages = BTreeMap<String, BTreeSet<String>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn in_file(path: &Path) -> Messages {
    let groups: BTreeMap<String, BTreeMap<String, Value>> = serde_yaml::from_slice(&fs::read(path).unwrap()).unwrap();
    let argument = Regex::new(r"\{([a-z_]+)\}").unwrap();
    let arguments = |text: &Value| argument.captures_iter(&format!("{text:?}")).map(|found| found[1].into()).collect();
    let messages = groups.iter().flat_map(|(group, texts)| texts.iter().map(move |(key, text)| (group, key, text)));
    messages.map(|(group, key, text)| (format!("{group}.{key}"), arguments(text))).collect()
}

/// The names before each `=` that is outside brackets, up to the bracket that closes the call.
fn arguments_of(call: &str) -> BTreeSet<String> {
    let mut depth = 1;
    let outer = call.chars().map_while(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        (depth > 0).then_some(if depth == 1 { c } else { ' ' })
    });
    Regex::new(r"(\w+) = ").unwrap().captures_iter(&outer.collect::<String>()).map(|found| found[1].into()).collect()
}

fn in_code(path: &Path, uses: &mut Vec<(String, BTreeSet<String>)>) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| in_code(&entry.unwrap().path(), uses));
    }
    let source = fs::read_to_string(path).unwrap();
    let source = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<String>();
    for found in Regex::new(r#"message!\(\s*"([^"]+)""#).unwrap().captures_iter(&source) {
        uses.push((found[1].into(), arguments_of(&source[found.get(0).unwrap().end()..])));
    }
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let languages = Path::new(ROOT).join("resources/lang");
    for entry in fs::read_dir(&languages).unwrap() {
        assert_eq!(in_file(&entry.unwrap().path()), in_file(&languages.join("en.yml")));
    }
}

#[test]
fn the_code_uses_every_message_and_gives_each_its_arguments() {
    let (english, mut uses) = (in_file(&Path::new(ROOT).join("resources/lang/en.yml")), Vec::new());
    in_code(&Path::new(ROOT).join("rust-core/src"), &mut uses);
    for (key, arguments) in &uses {
        assert_eq!(english.get(key), Some(arguments), "{key}");
    }
    let unused: Vec<_> = english.keys().filter(|key| uses.iter().all(|(used, _)| used != *key)).collect();
    assert_eq!(unused, ["numbers.thousands"]);
}
