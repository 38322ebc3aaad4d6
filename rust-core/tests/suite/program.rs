//! The `cumbre` program, as a shell runs it.

use std::fs::{self, File};
use std::process::Command;

use crate::table::folder_with;

/// The exit status, standard output and standard error.
pub fn cumbre(arguments: &[&str], input: &str) -> (i32, String, String) {
    let folder = folder_with(&[("input", input)]);
    let input = File::open(folder.path().join("input")).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_cumbre")).args(arguments).stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_bundled_files_have_no_errors() {
    let resources = concat!(env!("CARGO_MANIFEST_DIR"), "/resources");
    for folder in [resources.into(), format!("{resources}/config")] {
        assert_eq!(cumbre(&["check", &folder], ""), (0, "No errors.\n".into(), String::new()));
    }
}

#[test]
fn the_examples_in_the_bundled_files_have_no_errors() {
    for name in ["mines", "stats"] {
        let text = fs::read_to_string(format!("{}/resources/config/{name}.yml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let example =
            text.lines().skip_while(|line| *line != format!("# {name}:")).map_while(|line| line.strip_prefix("# "));
        let example: Vec<_> = example.collect();
        assert!(example.len() > 5);
        let folder = folder_with(&[(&format!("{name}.yml"), example.join("\n"))]);
        assert_eq!(cumbre(&["check", folder.path().to_str().unwrap()], "").1, "No errors.\n");
    }
}

#[test]
fn a_folder_that_does_not_exist_is_no_success() {
    let (status, _, error) = cumbre(&["check", "no/such/folder"], "");
    assert_eq!((status, error.contains("there is no such folder")), (2, true));
}

#[test]
fn a_line_that_cannot_be_read_ends_the_script_with_2() {
    let lines =
        ["Ana flies", "Bob /stats", "Ana mines many stone", "Ana mines 1 ston", "wait 5", "Ana hits Bob 1", "join Ana"];
    for line in lines {
        let (status, out, error) = cumbre(&["sandbox"], &format!("join Ana\nprint Ana a  b\n{line}\nprint Ana never"));
        assert_eq!((status, out.as_str(), error.starts_with("cumbre: line 3: ")), (2, "= a  b\n", true), "{line}");
    }
}

#[test]
fn a_script_as_windows_saves_it_plays() {
    let folder = folder_with(&[("script.txt", "\u{feff}join Ana\r\n\r\n# a remark\r\nprint Ana %cumbre_rank%\r\n")]);
    assert_eq!(cumbre(&["sandbox", folder.path().join("script.txt").to_str().unwrap()], "").1, "= 1\n");
}

#[test]
fn data_and_time_are_kept_only_where_asked() {
    let data = folder_with::<&str>(&[]);
    let keeping = ["sandbox", "--data", data.path().to_str().unwrap()];
    let earn = "join Ana\nAna mines 3 stone\nconsole /cumbre bonus add Ana sell 1 1d\nwait 23h";
    let read = "join Ana\nprint Ana %cumbre_balance_money% %cumbre_stat_sell%\nwait 1h\nprint Ana %cumbre_stat_sell%";
    for (arguments, expected) in [(&keeping[..], "= 3 +100%\n= +0%\n"), (&["sandbox"], "= 0 +0%\n= +0%\n")] {
        cumbre(arguments, earn);
        assert_eq!(cumbre(arguments, read).1, expected);
    }
}

#[test]
fn the_seed_decides_every_roll() {
    let script =
        format!("join Ana\nconsole /cumbre bonus add Ana crit-chance 0.5\n{}", "Ana hits zombie 2\n".repeat(64));
    let rolls = |seed| cumbre(&["sandbox", "--seed", seed], &script).1;
    assert_eq!(rolls("7"), rolls("7"));
    assert_ne!(rolls("7"), rolls("8"));
}
