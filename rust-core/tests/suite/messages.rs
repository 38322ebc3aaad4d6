//! The code, the language files and the default config agree on every message and its arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use serde_yaml::{Mapping, Value};

type Messages = BTreeMap<String, BTreeSet<String>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const LANGUAGES: [&str; 3] = ["en", "es", "ro"];
const ARGUMENT: &str = r"\{([a-z_]+)\}";
const COMMAND: &str = r"\{(/[^}]+)\}";
const TAG: &str = r"<([^>]+)>";

fn found_in(text: &Value, pattern: &Regex) -> BTreeSet<String> {
    pattern.captures_iter(&format!("{text:?}")).map(|found| found[1].into()).collect()
}

/// What `pattern` finds in each message of a bundled language.
fn in_language(code: &str, pattern: &str) -> Messages {
    let file = fs::read(format!("{ROOT}/resources/lang/{code}.yml")).unwrap();
    let groups: BTreeMap<String, BTreeMap<String, Value>> = serde_yaml::from_slice(&file).unwrap();
    let pattern = Regex::new(pattern).unwrap();
    let messages = groups.iter().flat_map(|(group, texts)| texts.iter().map(move |(key, text)| (group, key, text)));
    messages.map(|(group, key, text)| (format!("{group}.{key}"), found_in(text, &pattern))).collect()
}

fn assert_languages_agree_on(pattern: &str) {
    let english = in_language("en", pattern);
    for code in LANGUAGES {
        let translated = in_language(code, pattern);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{code}.yml: {key}");
        }
    }
}

/// Every text of a config that is written for each language.
fn translated_texts(value: &Value) -> Vec<&Mapping> {
    match value {
        Value::Mapping(map) if LANGUAGES.iter().any(|code| map.contains_key(code)) => vec![map],
        Value::Mapping(map) => map.values().flat_map(translated_texts).collect(),
        Value::Sequence(list) => list.iter().flat_map(translated_texts).collect(),
        _ => Vec::new(),
    }
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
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
fn english_spanish_and_romanian_are_bundled() {
    let codes: BTreeSet<_> = files_in("resources/lang").map(|file| file.file_stem().unwrap().to_owned()).collect();
    assert_eq!(Vec::from_iter(codes), LANGUAGES);
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    assert_languages_agree_on(ARGUMENT);
}

#[test]
fn every_language_has_the_same_commands_and_markup() {
    assert_languages_agree_on(COMMAND);
    assert_languages_agree_on(TAG);
}

#[test]
fn a_translated_text_of_the_default_config_has_every_language_with_the_same_arguments() {
    let argument = Regex::new(ARGUMENT).unwrap();
    let mut count = 0;
    for file in files_in("resources/config") {
        let config = serde_yaml::from_slice(&fs::read(&file).unwrap()).unwrap();
        for text in translated_texts(&config) {
            let arguments = |code: &str| text.get(code).map(|written| found_in(written, &argument));
            for code in LANGUAGES {
                assert_eq!(arguments(code), arguments("en"), "{}: `{code}` of {text:?}", file.display());
            }
            count += 1;
        }
    }
    assert!(count > 100);
}

/// Older keyboard layouts type ş and ţ, which are easily taken for ș and ț.
#[test]
fn romanian_has_commas_below_and_no_cedillas() {
    for file in files_in("resources/config").chain([Path::new(ROOT).join("resources/lang/ro.yml")]) {
        assert!(!fs::read_to_string(&file).unwrap().contains(['ş', 'Ş', 'ţ', 'Ţ']), "{}", file.display());
    }
}

#[test]
fn the_code_uses_every_message_and_gives_each_its_arguments() {
    let (english, mut uses) = (in_language("en", ARGUMENT), Vec::new());
    in_code(&Path::new(ROOT).join("rust-core/src"), &mut uses);
    for (key, arguments) in &uses {
        assert_eq!(english.get(key), Some(arguments), "{key}");
    }
    let unused: Vec<_> = english.keys().filter(|key| uses.iter().all(|(used, _)| used != *key)).collect();
    assert_eq!(unused, ["numbers.thousands"]);
}
