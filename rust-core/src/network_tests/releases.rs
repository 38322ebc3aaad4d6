//! What each release stored still opens. The files in `tests/releases` were written by that release, and never change.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use super::network::{Database, Kind, Server, assert_says};
use crate::engine::read_game;
use crate::kernel::{BUNDLED_VOCABULARY, Habitat};
use crate::runtime::read_files;

fn releases() -> Vec<PathBuf> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/rust-core/tests/releases");
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Every release's files hold this same story, and those after the first go on with Vera's.
fn check(release: &std::path::Path, database: &Database, settings: &str) {
    let read = |name| fs::read_to_string(release.join(name)).unwrap();
    let files = [("storage.yml", settings), ("waiting-grants.jsonl", &read("waiting-grants.jsonl"))];
    let mut server = Server::on(database, &files, Default::default());
    *server.sandbox.items("Ana") = read("item-tags.txt").lines().map(String::from).collect();
    assert_says(&server.play("console /cumbre log Ana\nconsole /top gems"), "1. Ana 8 gems");
    server.play("join Ana\njoin Later");
    // The stored bonuses make `sell` 2.325. Rank, prestige and rebirth multiply that by 1.22, 1.75 and 1.4.
    assert_eq!(
        server.read(
            "Ana",
            "balance_money balance_gems prestige rank rebirth blocks autosell multiplier_attack multiplier_sell"
        ),
        "123456789012345678901234.5678 8 3 12 4 2 false 1.25 6.9494"
    );
    assert_eq!(server.read("Later", "balance_shards"), "9");

    assert_says(&server.play("Ana uses booster:sell"), "used already");
    assert_says(&server.play("Ana uses booster:metal"), "Booster: +50% Extraction (Metal)");
    assert_says(&server.play("Ana uses booster:great-hunt"), "Ana gets 1 Great Hunt");
    assert_says(&server.play("Ana /bank claim"), "Ana gets 1 Hunting Booster");
    assert_says(&server.play("console /cumbre eco give Ana gems 7 --id first"), "already made");
    server.play("console /cumbre restore Ana 2 confirm");
    assert_eq!(server.read("Ana", "balance_gems rank"), "7 1");
    if !release.ends_with("0.1.0") {
        check_vera(&mut server);
    }
}

fn check_vera(server: &mut Server) {
    assert_says(&server.play("join Vera"), "Tremors in world, for 1d");
    let expected = [
        ("pickaxe_level pickaxe_exp enchant_fortune crystals ability_rich-vein", "20 30 3 2 active"),
        ("backpack_items lucky_charge autominers quest_night-watch dungeon_spider-nest level_combat", "29 30 1 4 1 2"),
        (
            "research research_minutes research_geology senator_geologist arsenal_attack event",
            "metallurgy 10 2 true 1 Great Hunt",
        ),
        (
            "alliance_name alliance_tag alliance_role alliance_faction alliance_members alliance_treasury",
            "Summit TOP leader wardens 2 75000",
        ),
        (
            "alliance-skill_logistics incubator_seconds pet_name pet_level pet_str pet_lives pet_health",
            "1 518400 Ash 20 90 3 0",
        ),
    ];
    expected.iter().for_each(|(names, values)| assert_eq!(server.read("Vera", names), *values));
    assert_says(&server.play("Vera /stats sell"), "×2 ");
    assert_says(&server.play("Vera /skins buy midas"), "already");
    assert_says(&server.play("Vera /bank claim\nVera uses soul\nVera uses potion:ice"), "Ash has an ability: Ice.");
    assert_says(
        &server.play("Vera wears gear:ranger-sword\nconsole /cumbre set Vera prestige 1"),
        "Vera drops gear:ranger-sword",
    );
}

#[test]
fn the_sqlite_database_of_each_release_opens_whole() {
    for release in releases() {
        let database = Database::new(Kind::Sqlite);
        database.sql(&fs::read_to_string(release.join("cumbre.sql")).unwrap());
        check(&release, &database, "");
    }
}

pub fn a_backup_of_each_release_opens_whole(kind: Kind) {
    for release in releases() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut zipped = flate2::write::GzEncoder::new(&file, Default::default());
        zipped.write_all(&fs::read(release.join("backup.jsonl")).unwrap()).unwrap();
        zipped.finish().unwrap();
        check(&release, &Database::new(kind), &format!("start-from: '{}'", file.path().display()));
    }
}

#[test]
fn the_default_files_of_each_release_still_read() {
    let habitat = Habitat { vocabulary: BUNDLED_VOCABULARY.clone(), ..Habitat::default() };
    for release in releases() {
        let files = read_files(&release.join("config"));
        assert!(files.contains_key("lang/en.yml"));
        assert_eq!(read_game(&files, &habitat).err(), None);
    }
}

/// Its own database, since a reset would end the story of the others.
#[test]
fn the_second_season_of_each_release_opens_whole() {
    for release in releases().into_iter().filter(|release| !release.ends_with("0.1.0")) {
        let (database, read) = (Database::new(Kind::Sqlite), |name| fs::read_to_string(release.join(name)).unwrap());
        database.sql(&read("season.sql"));
        let mut server = Server::on(&database, &[], Default::default());
        server.play("join Ana\njoin Bob\njoin Later");
        let values = ["Ana", "Bob", "Later"].map(|name| server.read(name, "balance_money balance_gems rank"));
        assert_eq!(values, ["3 7 1", "0 8 1", "12.5 0 4"]);
        assert_says(&server.play("console /cumbre season top 1 money"), "1. Bob $600");
        assert_says(&server.play("Ana /bank claim\nAna uses booster:hunt"), "Booster: +50% Kill reward");
    }
}
