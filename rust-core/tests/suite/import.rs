//! `/cumbre import` on files as spreadsheets save them.

use expect_test::expect;

use crate::table::{Table, folder_with};

const CLEAN: &str = "player,money,rank,prestige\nAna,1234.5,11,1\n.Bob_B,,2,\n";

fn import(bytes: impl AsRef<[u8]>) -> (String, Table) {
    let mut table = Table::stored_in(folder_with(&[("old.csv", bytes)]));
    (table.play("console /cumbre import old.csv confirm").join("\n"), table)
}

fn imported(bytes: impl AsRef<[u8]>) -> String {
    let read = |name| format!("join {name}\nprint {name} %cumbre_balance_money% %cumbre_rank% %cumbre_prestige%");
    import(bytes).1.values(&["Ana", ".Bob_B"].map(read).join("\n"))
}

#[test]
fn every_ordinary_form_gives_the_same() {
    let unicode_text = format!("\u{feff}{}", CLEAN.replace(',', "\t").replace('\n', "\r\n"));
    let forms: [Vec<u8>; 9] = [
        CLEAN.into(),
        "id,player,,money,rank,prestige,last seen\n1,Ana,,1.2345E+03,11,1,today\n2,.Bob_B,,,2,,".into(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        CLEAN.replace('\n', "\r").into(),
        unicode_text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "sep=;\nName;Balance;Rank;Prestige\nAna;1.234,50 €;11;1\n.Bob_B;;2".into(),
        "\"prestige\",\"rank\",\"player\",\"money\"\n\"1\",\"11\",\"Ana\",\"$1,234.50\"\n\"\",\"2\",\".Bob_B\",\"\""
            .into(),
        ",,,,\n player , money ,rank,prestige,\n\nAna , 1234.50,11.0,1,\n.Bob_B,,2,,\n,,,,\n".into(),
        "uuid,name,money,rank,prestige\n,Ana,1234.5,11,1\n,.Bob_B,,2,\n".into(),
    ];
    for form in forms {
        assert_eq!(imported(&form), "1234.5 11 1 0 2 0", "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn one_problem_keeps_every_row_out_and_each_is_named() {
    let rows = "player,money,rank,prestige\nAna,5,1,0\nBob,\"1,500\",1,0\nCleo,1,11,0\nana,1,1,0\n,1,1,0\nDan,1,500,1,0\nE F,1.2E+15,1,0";
    let (seen, mut table) = import(rows);
    expect![[r#"
        console:  row 3: money: `1,500` could have decimals or thousands; save it without separators for thousands
        console:  row 4: rank: `11` is not a whole number from 1 to 10
        console:  row 5: ana is in row 2 too
        console:  row 6: it names no player
        console:  row 7: it has a cell under no heading; a number with a comma needs quotes
        console:  row 8: `E F` is neither a player's name nor a UUID
        console: Nothing was imported. Problems: 6"#]]
    .assert_eq(&seen);
    assert_eq!(table.values("join Ana\nprint Ana %cumbre_balance_money%"), "0");
}

#[test]
fn a_wrong_heading_or_file_is_named() {
    let files: [&[u8]; 4] = [b"player,mony,rank,rank\nAna,1,1,1", b"Ana,5", b"player,money\nJos\xe9,5", b""];
    let mut seen = files.map(|file| import(file).0).to_vec();
    seen.extend(import("").1.play("console /cumbre import ../old.csv\nconsole /cumbre import storage.yml"));
    seen.retain(|line| !line.starts_with("console: Nothing was"));
    expect![[r#"
        console:  unknown column `mony`; did you mean `money`?
        console:  the column `rank` is there twice
        console: Nothing was imported. Problems: 2
        console:  the first row has to name the columns, one of which is `player` or `uuid`
        console: Nothing was imported. Problems: 1
        console:  the file is not UTF-8; save it as CSV UTF-8
        console: Nothing was imported. Problems: 1
        console:  the first row has to name the columns, one of which is `player` or `uuid`
        console: Nothing was imported. Problems: 1
        console:  name a file in Cumbre's folder that was saved as CSV, such as players.csv
        console:  name a file in Cumbre's folder that was saved as CSV, such as players.csv"#]]
    .assert_eq(&seen.join("\n"));
}

#[test]
fn a_column_that_is_left_out_is_named_and_an_accent_is_one_letter() {
    let (seen, mut table) = import("player,geld,gems\nJose\u{301},5,7");
    assert!(seen.contains("left out: geld"), "{seen}");
    assert_eq!(table.values("join José\nprint José %cumbre_balance_gems%"), "7");
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert!(import("player,".repeat(100_000)).0.contains("more than 1000 columns"));
    assert!(import(format!("player,money\n{}", "Ana,1\n".repeat(100_000))).0.contains("Problems: 1000"));
    assert!(import(vec![b' '; 33 << 20]).0.contains("limit of 32 MiB"));
}

#[test]
fn a_currency_with_the_name_of_a_level_has_a_column_of_its_own() {
    let mut table = Table::configured_and_stored_in(folder_with(&[
        ("currencies.yml", "currencies: {money: {}, tokens: {}, gems: {}, coins: {}, shards: {}, prestige: {}}"),
        ("old.csv", "player,prestige,currency:prestige\nAna,2,7.5"),
    ]));
    let script =
        "console /cumbre import old.csv confirm\njoin Ana\nprint Ana %cumbre_prestige% %cumbre_balance_prestige%";
    assert_eq!(table.values(script), "2 7.5");
}
