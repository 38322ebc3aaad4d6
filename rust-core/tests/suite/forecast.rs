//! `cumbre forecast`.

use std::fs;
use std::time::Duration;

use cumbre::cli::forecast::{Career, Forecast, Milestone, Options, Source, Trouble};
use cumbre::model::Factor;

use crate::program::cumbre;
use crate::table::folder_with;

const OFF: &str = "enabled: false";
const RANK_2: Milestone = Milestone::Rank { prestige: 0, rank: 2 };

fn days(days: u32) -> Options {
    Options { config: None, seed: 1, days, mining: None, pace: Factor::ONE, every_block: false }
}

fn forecast(files: &[(&str, &str)], options: Options) -> Forecast {
    let folder = folder_with(files);
    Forecast::of(&Options { config: Some(folder.path().into()), ..options }).unwrap()
}

fn troubles(forecast: &Forecast) -> Vec<(Trouble, Option<Milestone>)> {
    forecast.warnings.iter().map(|warning| (warning.trouble, warning.at.clone())).collect()
}

fn earned(career: &Career, currency: &str, source: Source) -> f64 {
    career.income[currency].whole().earned.get(&source).copied().unwrap_or(0.0)
}

#[track_caller]
fn assert_near(what: &str, value: f64, expected: f64, tolerance: f64) {
    assert!(expected > 0.0 && (value / expected - 1.0).abs() <= tolerance, "{what}: {value}, and not {expected}");
}

/// The status, the output and the page.
fn run(files: &[(&str, &str)], arguments: &[&str]) -> (i32, String, Option<String>) {
    let folder = folder_with(files);
    let page = folder.path().join("page.html");
    let paths = ["forecast", "--config", folder.path().to_str().unwrap(), "--page", page.to_str().unwrap()];
    let (status, out, progress) = cumbre(&[&paths, arguments].concat(), "");
    assert_eq!(progress.ends_with("Played 100%\n"), status == 0, "{progress}");
    (status, out.replace(paths[2], "DIR"), fs::read_to_string(page).ok())
}

#[test]
fn skipping_agrees_with_breaking_every_block() {
    let both = [false, true].map(|every_block| forecast(&[], Options { every_block, ..days(2) }));
    let [skipped, played] = both.each_ref().map(|forecast| &forecast.careers[1]);
    for currency in ["money", "tokens", "coins"] {
        let [skipped, played] = [skipped, played].map(|career| career.income[currency].whole().total());
        assert_near(currency, skipped, played, 0.1);
    }
    let ranks = (2..=4).map(|rank| Milestone::Rank { prestige: 0, rank });
    for step in ranks.chain([Milestone::Rebirth(1)]) {
        assert_near(
            &format!("{step:?}"),
            skipped.reached[&step].as_secs_f64(),
            played.reached[&step].as_secs_f64(),
            0.1,
        );
    }
}

#[test]
fn skipping_agrees_on_blasts_boosters_and_autominers_with_flat_batteries() {
    let enchants = "enchants:
      ball: {max-level: 1, currency: money, cost: {first: 1}, chance: {first: 3%}, shape: ball, radius: 2}
      layer: {max-level: 1, currency: money, cost: {first: 1}, chance: {first: 2%}, shape: layer}
      rush: {max-level: 1, currency: money, cost: {first: 1}, chance: {first: 1%},
             booster: {stat: sell, value: 50%, duration: 30s}}";
    let autominers = "prices: [1]\ncycle: 1m\nbattery: {capacity: 20, drain-per-cycle: 4, recharge-per-cycle: 1}";
    let off =
        ["masteries.yml", "rebirth.yml", "attributes.yml", "research.yml", "lucky-blocks.yml"].map(|it| (it, OFF));
    let files = [&off[..], &[("enchants.yml", enchants), ("autominers.yml", autominers)]].concat();
    let options = |every_block| Options { every_block, pace: Factor::new(0.25), ..days(3) };
    let both = [false, true].map(|every_block| forecast(&files, options(every_block)));
    for source in [Source::Digging, Source::AreaEnchants, Source::Autominers] {
        let [skipped, played] = both.each_ref().map(|forecast| earned(&forecast.careers[1], "money", source));
        assert_near(source.name(), skipped, played, 0.15);
    }
}

#[test]
fn the_hours_are_those_that_the_prices_and_the_pace_give() {
    let guild =
        "ranks: {highest: 3, cost: {base: 120}}\nprestige: {highest: 1, fee-rank: 4}\nkills: {rewards: {blaze: 1}}";
    let off = ["mines.yml", "quests.yml", "attributes.yml", "research.yml"].map(|file| (file, OFF));
    let forecast = forecast(&[&off[..], &[("guild.yml", guild)]].concat(), days(30));
    // At 120 coins an hour, a rank takes its square less one in hours, whatever the prestige.
    let steps = [(RANK_2, 3.0), (Milestone::Prestige(1), 26.0), (Milestone::Rank { prestige: 1, rank: 4 }, 52.0)];
    for (step, hours) in steps {
        assert_near(&format!("{step:?}"), forecast.careers[1].reached[&step].as_secs_f64() / 3600.0, hours, 0.005);
    }
}

#[test]
fn the_defaults_start_quickly() {
    for career in forecast(&[], days(1)).careers {
        assert!(career.reached[&Milestone::First("enchant".into())] < Duration::from_mins(3));
        assert!(career.reached[&Milestone::First("quest".into())] <= career.reached[&RANK_2]);
        assert!(career.reached[&RANK_2] < Duration::from_mins(10));
    }
}

/// With all of their time spent on it, which is the fastest way up.
#[test]
fn the_default_guild_lasts_over_1500_hours_with_no_wall() {
    let forecast = forecast(&[("mines.yml", OFF)], days(450));
    assert!(forecast.careers[1].reached[&Milestone::Rank { prestige: 10, rank: 20 }] > Duration::from_hours(1500));
    assert_eq!(troubles(&forecast), []);
}

#[test]
fn a_sudden_price_is_a_wall() {
    let rebirth = "pickaxe-level: {first: 5, plus: 0}\nfee: {first: 5, times: 1000}";
    let forecast = forecast(&[("guild.yml", OFF), ("rebirth.yml", rebirth)], days(1));
    assert_eq!(troubles(&forecast), [(Trouble::Wall, Some(Milestone::Rebirth(3)))]);
}

#[test]
fn a_price_in_what_nothing_pays_never_comes() {
    let currencies = "currencies: {money: {}, tokens: {}, gems: {}, coins: {}, shards: {}, souls: {}}";
    let forecast = forecast(&[("currencies.yml", currencies), ("rebirth.yml", "currency: souls")], days(1));
    assert_eq!(troubles(&forecast), [(Trouble::Wall, Some(Milestone::Rebirth(1)))]);
    assert!(forecast.warnings[0].text.contains("never comes"));
}

#[test]
fn costs_that_outgrow_income_little_by_little_are_a_wall() {
    let guild = "ranks: {highest: 2, more-per-prestige: 0, cost: {base: 400, exponent: 4, growth-per-prestige: 0}}
prestige: {highest: 20, fee-rank: 1}\nkills: {growth-per-prestige: 0, rewards: {zombie: 100}}";
    let off = ["mines.yml", "quests.yml", "attributes.yml", "research.yml"].map(|file| (file, OFF));
    let forecast = forecast(&[&off[..], &[("guild.yml", guild)]].concat(), days(40));
    let creeping = forecast.warnings.iter().find(|warning| warning.text.contains("half of those before it"));
    assert_eq!(creeping.map(|it| (it.trouble, it.at.clone())), Some((Trouble::Wall, Some(Milestone::Prestige(6)))));
}

#[test]
fn income_that_outgrows_the_costs_is_a_runaway() {
    let guild = "ranks: {highest: 3, cost: {growth-per-prestige: 0}}\nprestige: {fee-rank: 4}\nkills: {growth-per-prestige: 500}";
    let forecast = forecast(&[("mines.yml", OFF), ("guild.yml", guild)], days(3));
    assert_eq!(troubles(&forecast), [(Trouble::Runaway, Some(Milestone::Prestige(2)))]);
}

#[test]
fn a_balance_that_heads_for_the_cap_is_a_runaway() {
    let files = [("guild.yml", OFF), ("rebirth.yml", OFF), ("prices.yml", "prices: {emerald_block: 1e26}")];
    assert_eq!(troubles(&forecast(&files, days(1))), [(Trouble::Runaway, None)]);
}

#[test]
fn prisoners_only_mine_and_move_to_the_best_mine_that_is_open() {
    let mine = |x: u32, block: &str, requires: &str| {
        format!("{{world: jail, from: [{x}, 0, 0], to: [{x}, 9, 9], blocks: {{{block}: 1}}, requires: {{{requires}}}}}")
    };
    let (rich, poor, vip) =
        (mine(0, "gold_ore", "rank: 2"), mine(1, "stone", ""), mine(2, "emerald_ore", "permission: vip"));
    let mines = format!("mines: {{rich: {rich}, poor: {poor}, vip: {vip}}}");
    let forecast = forecast(&[("mines.yml", &mines), ("guild.yml", "currency: money")], days(1));
    let career = &forecast.careers[0];
    let opened = [0, 1, 2].map(|mine| career.reached.get(&Milestone::Mine(mine)).copied());
    assert_eq!(opened, [Some(career.reached[&RANK_2]), Some(Duration::ZERO), None]);
    assert_eq!(earned(career, "money", Source::Kills), 0.0);
    // Of the hour's 3,600 blocks, most are gold at 15.
    assert!(earned(career, "money", Source::Digging) > 2_400.0 * 15.0);
}

#[test]
fn bosses_count_once_they_are_placed() {
    let places = "bosses: {deceit: {world: world, at: [0, 64, 0], yaw: 0}}";
    let files = [("mines.yml", OFF), ("attributes.yml", OFF), ("research.yml", OFF), ("places.yml", places)];
    let [without, with] = [&files[..3], &files].map(|files| forecast(files, days(2)));
    assert_eq!([without, with].map(|it| earned(&it.careers[0], "coins", Source::Bosses)), [0.0, 2.0 * 4_000.0]);
}

#[test]
fn a_seed_always_gives_the_same_forecast() {
    let out = |seed| run(&[], &["--days", "1", "--seed", seed]).1;
    let first = out("7");
    assert_eq!(first, out("7"));
    assert_ne!(first, out("8"));
}

#[test]
fn the_page_loads_nothing_and_keeps_names_as_text() {
    let name = "<script>alert(1)</script>";
    let currencies =
        format!("currencies: {{money: {{}}, tokens: {{}}, gems: {{}}, shards: {{}}, coins: {{name: '{name}'}}}}");
    let guild = format!("ranks: {{names: [A, '{name}']}}");
    let files = [("mines.yml", OFF), ("currencies.yml", &currencies), ("guild.yml", &guild)];
    let (status, out, page) = run(&files, &["--days", "2"]);
    assert!(status == 0 && out.contains(&format!("Rank 2 ({name})")), "{out}");
    let page = page.unwrap().replace("xmlns=\"http://www.w3.org/2000/svg\"", "");
    assert!(page.contains("<td>Rank 2 (&lt;script&gt;") && page.contains("\nIncome in &lt;script&gt;"));
    assert_eq!(["<script", "http", "src=", "<link", "url(", "@import"].iter().find(|it| page.contains(**it)), None);
}

#[test]
fn a_broken_config_is_reported_as_check_reports_it() {
    let files = [("guild.yml", "ranks: {higest: 3}"), ("rebirth.yml", "fee: {first: -1}")];
    let (status, problems, _) = cumbre(&["check", folder_with(&files).path().to_str().unwrap()], "");
    assert_eq!((status, problems.contains("guild.yml") && problems.contains("rebirth.yml")), (1, true));
    assert_eq!(run(&files, &[]), (status, problems, None));
}

#[test]
fn a_config_with_nothing_to_earn_is_no_success() {
    assert_eq!(run(&[("guild.yml", OFF), ("mines.yml", OFF)], &[]), (2, String::new(), None));
}
