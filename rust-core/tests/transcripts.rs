//! Plays each file in `transcripts/`, and compares what everyone saw with what the file says they see.
//!
//! A file is a sandbox script with the output of each line indented under it. Two more kinds of line:
//!
//! - `~ LINE` plays the line and ignores its output, for setting a scene;
//! - `file NAME` writes the `| ` lines that follow it to the config folder.
//!
//! `UPDATE_EXPECT=1 cargo test --test transcripts` rewrites the output, to be reviewed in the diff.

use std::fs;
use std::path::Path;

use cumbre::cli::{Options, Sandbox};
use libtest_mimic::{Arguments, Failed, Trial};

const OUTPUT: &str = "    ";

fn play(path: &Path) -> Result<(), Failed> {
    let (text, config) = (fs::read_to_string(path)?, tempfile::tempdir()?);
    ["lang", "presets"].iter().try_for_each(|folder| fs::create_dir(config.path().join(folder)))?;
    let options = Options { config: Some(config.path().into()), drills: true, ..Options::default() };
    let (mut lines, mut seen, mut started) = (text.lines().peekable(), Vec::new(), None);
    while let Some(line) = lines.find(|line| !line.starts_with(OUTPUT)) {
        seen.push(line.to_string());
        if let Some(name) = line.strip_prefix("file ") {
            let body: Vec<_> = std::iter::from_fn(|| lines.next_if(|line| line.starts_with('|'))).collect();
            let contents: String = body.iter().map(|line| format!("{}\n", line.get(2..).unwrap_or_default())).collect();
            fs::write(config.path().join(name), contents)?;
            seen.extend(body.into_iter().map(String::from));
        } else if !line.is_empty() && !line.starts_with('#') {
            let sandbox = match &mut started {
                Some(sandbox) => sandbox,
                None => started.insert(Sandbox::start(options.clone())?),
            };
            sandbox.play(line.strip_prefix("~ ").unwrap_or(line))?;
            let output = sandbox.take_output().into_iter().filter(|_| !line.starts_with('~'));
            seen.extend(output.map(|output| format!("{OUTPUT}{}", output.trim_end())));
        }
    }
    expect_test::expect_file![path].assert_eq(&(seen.join("\n") + "\n"));
    Ok(())
}

fn main() -> std::io::Result<()> {
    let mut trials = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("rust-core/tests/transcripts"))? {
        let path = entry?.path();
        trials.push(Trial::test(path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), move || {
            play(&path)
        }));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}
