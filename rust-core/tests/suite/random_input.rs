//! Every command and placeholder, on seeded random input.

use crate::table::Table;

const MINES: &str = "mines: {pit: {world: world, from: [0, 0, 0], to: [1, 1, 1], blocks: {stone: 1}}}";
const TRIES: usize = 12;

/// None of these is anyone or anything, or a number that a command takes.
const JUNK: [&str; 14] = [
    "-1",
    "NaN",
    "1e999",
    "1,5",
    "0x10",
    "<red>",
    "%cumbre_rank%",
    "@a",
    "{0}",
    "'--",
    "§k",
    "\u{202e}💥",
    "../..",
    "::",
];
/// Each is right somewhere.
const WORDS: [&str; 20] = [
    "0",
    "1",
    "2",
    "4294967295",
    "1e30",
    "0.0001",
    "max",
    "all",
    "confirm",
    "Ana",
    "Nobody",
    "*",
    "money",
    "sell",
    "pit",
    "1s",
    "36500d",
    "stone",
    "rank",
    "100%",
];
const BELONGINGS: &str = "%cumbre_balance_money% %cumbre_balance_coins% %cumbre_balance_tokens% %cumbre_balance_gems% \
    %cumbre_rank% %cumbre_prestige% %cumbre_multiplier_sell% %cumbre_multiplier_attack% %cumbre_alliance_tag%";

/// With Ana, who may do everything, and Bob, whom nobody names. Also the fixed words of each command.
fn seated() -> (Table, Vec<String>) {
    let mut table = Table::with(&[("mines.yml", MINES)]);
    let help = table.play("console /cumbre help");
    let form = |line: &String| {
        let words = line.split_once('/')?.1.split(" - ").next()?.trim_start_matches("cumbre ").split(' ');
        let fixed =
            words.take_while(|word| word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-'));
        Some(fixed.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
    };
    let forms: Vec<_> = help.iter().filter_map(form).collect();
    assert!(forms.len() > 100, "{help:#?}");
    table.play("join Ana\njoin Bob");
    for name in forms.iter().filter_map(|form| form.split(' ').next()) {
        table.play(&format!("permit Ana cumbre.admin.{name}"));
    }
    for (player, currency) in
        ["Ana", "Bob"].into_iter().flat_map(|it| ["money", "coins", "tokens", "gems"].map(|of| (it, of)))
    {
        table.play(&format!("console /cumbre eco give {player} {currency} 1e9"));
    }
    (table, forms)
}

fn play(table: &mut Table, line: &str) {
    let seen = table.play(line);
    assert!(!seen.iter().any(|line| line.contains("A bug")), "{line}: {seen:#?}");
}

fn pick(dice: &mut fastrand::Rng, pool: &[&'static str], counts: std::ops::RangeInclusive<usize>) -> String {
    (0..dice.usize(counts)).map(|_| pool[dice.usize(..pool.len())]).collect::<Vec<_>>().join(" ")
}

#[test]
fn junk_changes_nothing() {
    let ((mut table, forms), mut dice) = (seated(), fastrand::Rng::with_seed(1));
    let state = |table: &mut Table| table.values(&format!("print Ana {BELONGINGS}\nprint Bob {BELONGINGS}"));
    let before = state(&mut table);
    // Any text is a name.
    for form in forms.iter().filter(|form| *form != "alliance create") {
        for sender in ["Ana", "console"].repeat(TRIES / 2) {
            let line = format!("{sender} /cumbre {form} {}", pick(&mut dice, &JUNK, 1..=4));
            play(&mut table, &line);
            assert_eq!(state(&mut table), before, "{line}");
        }
    }
}

#[test]
fn no_mix_of_words_panics_or_reaches_a_bystander() {
    let ((mut table, mut forms), mut dice) = (seated(), fastrand::Rng::with_seed(2));
    let state =
        |table: &mut Table| table.values(&format!("print Bob {}", BELONGINGS.split(" %cumbre_multi").next().unwrap()));
    let (before, pool) = (state(&mut table), [&WORDS[..], &WORDS, &JUNK].concat());
    forms.retain(|form| !["season reset", "reload", "backup"].contains(&form.as_str()));
    dice.shuffle(&mut forms);
    for form in forms {
        for _ in 0..TRIES {
            let mut line = format!("/cumbre {form}");
            for _ in 0..dice.usize(0..=4) {
                let offered = table.values(&format!("Ana completes {line} ?"));
                let offered: Vec<_> = offered.split([' ', ',']).filter(|word| !["", "Bob"].contains(word)).collect();
                let word = dice.choice(offered).filter(|_| dice.u8(..3) > 0).map(String::from);
                line = format!("{line} {}", word.unwrap_or_else(|| pick(&mut dice, &pool, 1..=1)));
            }
            play(&mut table, &format!("Ana {line}"));
        }
        assert_eq!(state(&mut table), before, "{form}");
    }
}

#[test]
fn a_placeholder_of_any_name_is_a_value_or_is_left_as_it_is() {
    let ((mut table, _), mut dice) = (seated(), fastrand::Rng::with_seed(3));
    let parts =
        ["stat", "multiplier", "balance", "top", "pet", "short", "name", "value", "level", "", "11", "sell", "money"];
    let (before, pool) =
        (table.values(&format!("print Ana {BELONGINGS}")), [&parts[..], &parts, &WORDS, &JUNK].concat());
    for _ in 0..2000 {
        let name = pick(&mut dice, &pool, 1..=4).replace(' ', "_");
        play(&mut table, &format!("relate Ana Bob %cumbre_{name}% %rel_cumbre_{name}%"));
    }
    assert_eq!(
        table.values(&format!("print Ana %cumbre_top_money_11_name% {BELONGINGS}")),
        format!("%cumbre_top_money_11_name% {before}")
    );
}
