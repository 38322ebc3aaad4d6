//! Each mining stat and own factor doubles what it should, and nothing else.

use std::collections::BTreeMap;

use crate::table::Table;

const CONFIG: [(&str, &str); 11] = [
    ("currencies.yml", "currencies: {money: {}, tokens: {}, gems: {}, coins: {}, shards: {}, jackpots: {}, nukes: {}, drilled: {}}"),
    ("mines.yml", "mines: {pit: {world: world, from: [0, 0, 0], to: [0, 0, 0], blocks: {stone: 1}}}"),
    (
        "prices.yml",
        "{multipliers: {per-rank: 1, per-prestige: 1, by-permission: {vip: 2}}, market: {enabled: no}, backpack: {holds: 10, tiers: []}}",
    ),
    ("pickaxe.yml", "curve: {first: 1B, plus: 0}"),
    (
        "levels.yml",
        "tracks:
          mining: {max-level: 2, curve: {first: 1B}, experience: {blocks: {any: 1}}}
          combat: {max-level: 2, curve: {first: 1B}, experience: {mobs: {any: 1}}}",
    ),
    (
        "enchants.yml",
        "enchants:
          finder: &free {max-level: 1, currency: gems, cost: {first: 0}, chance: {first: 1}, reward: {currencies: {tokens: 1, gems: 1, shards: 1}}}
          jackpot: {<<: *free, chance: {first: 45%}, reward: {currencies: {jackpots: 1}}}
          nuke: {<<: *free, chance: {first: 45%}, reward: {currencies: {nukes: 1}}}
          exp-boost: {max-level: 1, currency: gems, cost: {first: 0}, per-level: {pickaxe-exp: 1}, layer: own}
          fortune: {max-level: 1, currency: gems, cost: {first: 0}, per-level: {pickaxe-fortune: 1}}",
    ),
    ("lucky-blocks.yml", "full-charge: 1B"),
    (
        "autominers.yml",
        "{pays-per-block: {drilled: 1, shards: 1}, battery: {capacity: 16, drain-per-cycle: 4, recharge-per-cycle: 1}}",
    ),
    ("robots.yml", "robots: {r: {max-level: 1, currency: gems, cost: {first: 0}, block: stone, per-hour: 3600, holds: 1B}}"),
    ("rebirth.yml", "sell-per-rebirth: 1"),
    (
        "skill-tree.yml",
        "skills:
          sell: &node {max-level: 1, cost: {first: 1}, per-level: {sell: 1}}
          tokens: {<<: *node, per-level: {tokens: 1}}
          gems: {<<: *node, per-level: {gems: 1}}
          exp: {<<: *node, per-level: {pickaxe-exp: 1}}
          power: {<<: *node, per-level: {enchant-chance: 1}}",
    ),
];

/// A script for the player `@`, and the outcomes that are measured over it, each by its placeholder.
const TRIALS: [(&str, &[(&str, &str)]); 9] = [
    (
        "@ mines 2500 stone",
        &[
            ("auto-sell", "balance_money"),
            ("tokens", "balance_tokens"),
            ("gems", "balance_gems"),
            ("found-shards", "balance_shards"),
            ("jackpots", "balance_jackpots"),
            ("nukes", "balance_nukes"),
            ("pickaxe-exp", "pickaxe_exp"),
            ("mining-exp", "level_mining_exp"),
            ("charge", "lucky_charge"),
        ],
    ),
    ("@ mines 10 iron_ore", &[("metal", "balance_money")]),
    ("@ kills 3 zombie", &[("combat-exp", "level_combat_exp")]),
    ("@ /autosell off\n@ mines 5 stone\n@ /sellall", &[("backpack", "balance_money")]),
    ("@ mines 5 stone\n@ /backpack take stone\n@ /sellall\n@ /autosell on", &[("inventory", "balance_money")]),
    ("console /cumbre set @ robot:r 1\nwait 100s\n@ /robots collect", &[("robots", "balance_money")]),
    (
        "console /cumbre set @ autominers 1\n@ /autominers send 1 pit\nwait 40s",
        &[("drilled", "balance_drilled"), ("drilled-shards", "balance_shards"), ("drilled-money", "balance_money")],
    ),
    ("wait 200s", &[]),
    ("wait 400s", &[("drilled-on-a-flat-battery", "balance_drilled")]),
];

const SALES: &str = "auto-sell metal backpack inventory robots drilled-money";
const ROLLED: [&str; 2] = ["jackpots", "nukes"];

fn outcomes(table: &mut Table, player: &str, raise: &str) -> BTreeMap<&'static str, f64> {
    let enchants =
        ["finder", "jackpot", "nuke"].map(|enchant| format!("console /cumbre set @ enchant:{enchant} 1")).join("\n");
    table.play(&format!("join @\n{enchants}\n{raise}").replace('@', player));
    let mut outcomes = BTreeMap::new();
    for (script, measures) in TRIALS {
        let line = measures.iter().fold(format!("print {player}"), |line, (_, name)| format!("{line} %cumbre_{name}%"));
        let read = |table: &mut Table| {
            table.values(&line).split_whitespace().map(|value| value.parse().unwrap()).collect::<Vec<f64>>()
        };
        let before = read(table);
        table.play(&script.replace('@', player));
        let gains = read(table).into_iter().zip(before).map(|(after, before)| after - before);
        outcomes.extend(measures.iter().map(|(outcome, _)| *outcome).zip(gains));
    }
    table.play(&format!("quit {player}"));
    outcomes
}

/// Each case is what a player is given, and the outcomes that it doubles.
fn check(cases: &[(String, &str)]) {
    let mut table = Table::with(&CONFIG);
    let plain = outcomes(&mut table, "Plain", "");
    for (number, (raise, doubled)) in cases.iter().enumerate() {
        for (outcome, value) in outcomes(&mut table, &format!("P{number}"), raise) {
            let expected = if doubled.split(' ').any(|name| name == outcome) { 2.0 } else { 1.0 };
            let (factor, slack) = (value / plain[outcome], if ROLLED.contains(&outcome) { 0.1 } else { 0.0 });
            assert!((factor / expected - 1.0).abs() <= slack, "`{raise}` makes {outcome} ×{factor}, not ×{expected}");
        }
    }
}

#[test]
fn each_stat_doubles_its_own_outcomes_only() {
    let cases = [
        ("sell", SALES),
        ("tokens", "tokens"),
        ("currency:tokens", "tokens"),
        ("gems", "gems"),
        ("currency:shards", "found-shards drilled-shards"),
        ("pickaxe-exp", "pickaxe-exp"),
        ("level-exp", "mining-exp combat-exp"),
        ("level-exp:mining", "mining-exp"),
        ("enchant-chance", "jackpots nukes"),
        ("enchant-chance:nuke", "nukes"),
        ("autominer-speed", "drilled drilled-shards drilled-money drilled-on-a-flat-battery"),
        ("robot-output", "robots"),
        ("lucky-charge", "charge"),
        ("extraction:metal", "metal"),
        ("energy", "drilled-on-a-flat-battery"),
    ];
    check(&cases.map(|(stat, doubled)| (format!("console /cumbre bonus add @ {stat} 1"), doubled)));
}

#[test]
fn each_own_factor_doubles_its_own_outcomes_only() {
    let set = |field, value, doubled| (format!("console /cumbre set @ {field} {value}"), doubled);
    check(&[
        set("rank", 2, SALES),
        set("prestige", 1, SALES),
        set("rebirth", 1, SALES),
        ("permit @ cumbre.multiplier.vip".into(), SALES),
        ("console /cumbre multiplier give @ 2 1d".into(), SALES),
        set("skill:sell", 1, SALES),
        set("skill:tokens", 1, "tokens"),
        set("skill:gems", 1, "gems"),
        set("skill:exp", 1, "pickaxe-exp"),
        set("skill:power", 1, "jackpots nukes"),
        set("enchant:exp-boost", 1, "pickaxe-exp"),
        set("enchant:fortune", 1, "auto-sell metal backpack inventory"),
    ]);
}

#[test]
fn for_an_enchant_the_two_token_stats_add_up() {
    let mut table = Table::with(&CONFIG);
    table.play("join Ana\nconsole /cumbre set Ana enchant:finder 1\nconsole /cumbre bonus add Ana tokens 0.5");
    let script =
        "console /cumbre bonus add Ana currency:tokens 0.25\nAna mines 4 stone\nprint Ana %cumbre_balance_tokens%";
    assert_eq!(table.values(script), "7");
}
