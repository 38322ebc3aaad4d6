//! What is ambiguous or wrong is refused with its file, its place and its cause.

use expect_test::{Expect, expect};

use crate::program::cumbre;
use crate::table::folder_with;

fn check<B: AsRef<[u8]>>(files: &[(&str, B)], expected: Expect) {
    let (status, out, _) = cumbre(&["check", folder_with(files).path().to_str().unwrap()], "");
    expected.assert_eq(&out);
    assert_eq!(status, 1);
}

#[test]
fn all_errors_come_together() {
    let prices =
        "prices:\n  stone: 1,000\n  coal_ore: -3\n  iron_ore: .nan\n  dimond_ore: 5\n  STONE: 2\ncurency: money";
    let combat =
        "enabled: maybe\nreset-gap: {gain-per-reset: '0,05', loss-per-reset: 3, counts: [prestiges], widest: 1.5}";
    let guild = "currency: coin\nprestige: {confirm-within: 30}\nprefix: '{rnk}'\nkills: {rewards: {zombi: 1}}";
    check(
        &[("prices.yml", prices), ("combat.yml", combat), ("guild.yml", guild)],
        expect![[r#"
        combat.yml: enabled: `maybe` is neither true nor false
        combat.yml: reset-gap.counts.1: unknown level `prestiges`; did you mean `prestige`?
        combat.yml: reset-gap.gain-per-reset: `0,05` has a comma, which could mean thousands or decimals; write them like 1_000 or 0.05
        combat.yml: reset-gap.loss-per-reset: `3` is not from 0 to 1; write a share like 0.05 or 5%
        combat.yml: reset-gap.widest: `1.5` is not a whole number from 0 to 4_294_967_295
        guild.yml: currency: unknown currency `coin`; did you mean `coins`?
        guild.yml: kills.rewards.zombi: unknown mob `zombi`; did you mean `zombie`?
        guild.yml: prefix: unknown {argument} `rnk`; did you mean `rank`?
        guild.yml: prestige.confirm-within: `30` is not a duration; write it with units, like 30s, 1h30m or 7d
        prices.yml: curency: unknown key `curency`; did you mean `currency`?
        prices.yml: prices.STONE: this key is written twice; keep one of them
        prices.yml: prices.coal_ore: `-3` is negative; write 0 or more
        prices.yml: prices.dimond_ore: unknown block `dimond_ore`; did you mean `diamond_ore`?
        prices.yml: prices.iron_ore: `NaN` is not a number; write it like 1500, 1_500, 1.5K or 0.25
        prices.yml: prices.stone: `1,000` has a comma, which could mean thousands or decimals; write them like 1_000 or 0.05
    "#]],
    );
}

#[test]
fn broken_yaml_names_its_line() {
    let files = [
        ("prices.yml", &b"prices:\n\tstone: 1"[..]),
        ("guild.yml", b"currency: coins\nprefix: &aRank {rank}"),
        ("currencies.yml", b"currencies:\n  money:\n    name: dinero espa\xf1ol"),
        ("combat.yml", b"reset-gap:\n  widest: 1\n gain-per-reset: 2"),
        ("stats.yml", "stats:\n  a:\u{a0}{}\n  b: {}".as_bytes()),
        ("mines.yml", b"```yaml\nmines:\n```"),
        ("config.yml", b"default-language: en\ndefault-language: es"),
    ];
    check(
        &files,
        expect![[r#"
            combat.yml: did not find expected key at line 3 column 2, while parsing a block mapping; check the indentation, and put text with special characters in quotes
            config.yml: default-language: this key is written twice; keep one of them
            currencies.yml: line 3 is not UTF-8; save the file with that encoding
            guild.yml: prefix: expected text for each language; if it is one text, put it in quotes
            mines.yml: line 1 has the ``` of a chat message; delete that line
            prices.yml: line 2 is indented with a tab; use spaces
            stats.yml: line 2 has a no-break space, which looks like a space; type a plain one in its place
        "#]],
    );
}

#[test]
fn attributes_that_cannot_work() {
    let attributes = "attributes:
  a: &base {max-level: 2, currency: money, cost: {first: 1}, per-level: {sell: 1%}, requires: {'attribute:b': 1}}
  b: {<<: *base, requires: {'attribute:a': 1}}
  c: {<<: *base, per-level: {sel: 1%}, requires: {}, icon: sword}
  d: {<<: *base, cost: {list: [1,000, 2,000]}, requires: {'attribute:c': 3}}
  e: {<<: *base, cost: {first: 1, times: 0.15}}
  f: {<<: *base, layer: arsenal, per-level: {upgrade-power: 1%}, requires: {}}
  my attribute: *base
  g: {currency: money}";
    check(
        &[("attributes.yml", attributes)],
        expect![[r#"
        attributes.yml: attributes.a.requires: a cycle of requirements keeps these from ever being bought: a, b
        attributes.yml: attributes.c.icon: unknown item `sword`
        attributes.yml: attributes.c.per-level.sel: unknown stat `sel`; did you mean `sell`?
        attributes.yml: attributes.d: it requires level 3 of `c`, whose `max-level` is 2
        attributes.yml: attributes.d.cost: list one price for each of its 2 levels, not 4, with no comma inside a price
        attributes.yml: attributes.e.cost: `times` must be at least 1; for 15% more at each level, write 1.15
        attributes.yml: attributes.f.per-level.upgrade-power: `upgrade-power` has no arsenal layer; choose another `layer`
        attributes.yml: attributes.g: `max-level` is missing
        attributes.yml: attributes.my attribute: `my attribute` cannot be an id; use up to 48 letters, digits, - and _, without spaces
    "#]],
    );
}

#[test]
fn mines_that_cannot_work() {
    let mines = "mines:
  a: &base {world: world, from: [0, 0, 0], to: [9, 9, 9], blocks: {stone: 1}}
  b: {<<: *base, from: [9, 9, 9], to: [20, 20, 20]}
  huge: {<<: *base, world: w1, to: [999, 99, 999]}
  far: {<<: *base, world: w2, from: [-2147483648, 0, 0], to: [2147483647, 2147483647, 0]}
  trap: {<<: *base, world: w3, spawn: [5, -1, 5]}
  mixed: {<<: *base, world: w4, blocks: {stone: 60%, coal_ore: 40}}
  bare: {<<: *base, world: w5, blocks: {}}
  flat: {<<: *base, world: w6, to: [9, 9]}
  share: {<<: *base, world: w7, reset: {when-mined: 80}}
  zero: {<<: *base, world: w8, reset: {when-mined: 0}}";
    check(
        &[("mines.yml", mines)],
        expect![[r#"
        mines.yml: mines.b: it overlaps the mine `a`
        mines.yml: mines.bare.blocks: list from 1 to 256 blocks with a share above 0, like `stone: 60`
        mines.yml: mines.far: a corner is more than 30_000_000 blocks from the centre of the world
        mines.yml: mines.flat.to: expected a list of 3 values in [ ], with commas between them
        mines.yml: mines.huge: it is 1000 by 100 by 1000; a mine has at most 10000000 blocks, and sides of 1024
        mines.yml: mines.mixed.blocks: some shares have a % and some do not; write them all one way
        mines.yml: mines.share.reset.when-mined: `80` is not from 0 to 1; write a share like 0.05 or 5%
        mines.yml: mines.trap.spawn: it is inside the mine, where a reset would bury players; move it above or beside
        mines.yml: mines.zero.reset.when-mined: 0 would reset the mine after each block; to wait until it is empty, write 100%
    "#]],
    );
}

#[test]
fn names_that_clash_or_mean_nothing() {
    let files = [
        ("commands.yml", "commands: {stats: {aliases: [guild, cumbre]}, rankupp: {enabled: false}}"),
        ("stats.yml", "stats: {sell: {}, 'luck:sea': {}}"),
        ("config.yml", "default-language: fr"),
        ("lang/en.yml", "guild: {ranked-up: 'Rank {level}', rankd: x}"),
        ("prices.yml", "resources: {a: {blocks: [stone]}, b: {blocks: [stone]}}"),
        ("guild.yml", "ranks: {highest: 4000000000, more-per-prestige: 4000000000}\nprestige: {highest: 2M}"),
    ];
    check(
        &files,
        expect![[r#"
            commands.yml: commands.rankupp: unknown command `rankupp`; did you mean `rankup`?
            commands.yml: commands.stats.aliases.1: /guild is already `guild`
            commands.yml: commands.stats.aliases.2: /cumbre is the main command
            config.yml: default-language: unknown language `fr`; use one of: en, es, ro
            guild.yml: prestige.highest: it must be at most 1000000
            guild.yml: ranks.highest: the highest rank must be from 1 to 10000, with what the last prestige adds
            lang/en.yml: guild.rankd: unknown message `guild.rankd`; did you mean `guild.rank`?
            lang/en.yml: guild.ranked-up: unknown {argument} `level`; use one of: rank, rank_name, price
            prices.yml: resources.b.blocks.1: `stone` already belongs to a resource; keep one
            stats.yml: stats.luck:sea: unknown family `luck`; did you mean `lucky-charge`?
            stats.yml: stats.sell: the stat `sell` exists already
        "#]],
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let laughs: String = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let files = [
        ("prices.yml", "#".repeat(2 << 20)),
        ("guild.yml", format!("prefix: {}{}", "[".repeat(1000), "]".repeat(1000))),
        ("mines.yml", format!("a0: &a0 [x]\n{laughs}")),
    ];
    check(
        &files,
        expect![[r#"
            guild.yml: the file nests deeper than the limit of 32 levels
            mines.yml: with its aliases written out, the file is over a hundred times as long
            prices.yml: the file is larger than the limit of 1024 KiB
        "#]],
    );
}

#[test]
fn alliances_happenings_and_dragons_that_cannot_work() {
    let events = "time-zone: GMT+2\nevents: {a: {duration: 1h, schedule: {days: [12-25], at: ['25:00']}}}";
    let research = "research: {a: {max-level: 1, currency: gems, cost: {first: 1}, time: {first: 1h}, requires: {'research:a': 1}}}";
    let pets = "egg: {boss: decit}\nincubator: {days: 8 to 6}\nstages: {a: {level: 2, look: {mob: ender_dragon}}}
abilities: {a: {damage: 5, show: {particle: flames}}}";
    let files = [
        ("alliances.yml", "currency: coins\nmax-members: 501"),
        ("anomalies.yml", "anomalies: {a: {duration: 9h, mines: [pitt]}}"),
        ("mines.yml", "mines: {pit: {world: world, from: [0, 0, 0], to: [1, 1, 1], blocks: {stone: 1}}}"),
        ("events.yml", events),
        ("research.yml", research),
        ("pets.yml", pets),
    ];
    check(
        &files,
        expect![[r#"
        alliances.yml: currency: a prestige erases `coins`, so a treasury may not shelter it; choose another
        alliances.yml: max-members: it must be from 1 to 500
        anomalies.yml: anomalies.a.duration: it must be at most `every`, which is 8h
        anomalies.yml: anomalies.a.mines.1: unknown mine `pitt`; did you mean `pit`?
        events.yml: events.a.schedule: `at` has no time; for an event that only staff start, remove `schedule`
        events.yml: events.a.schedule.at.1: `25:00` is not a time of day; write it like 18:30, from 0:00 to 23:59
        events.yml: events.a.schedule.days.1: `12-25` is not a day; write it like saturday or december 25
        events.yml: time-zone: `GMT+2` is not a time zone; name one by its city, like Europe/Madrid or America/New_York, or write UTC
        pets.yml: abilities.a: `chance` is missing
        pets.yml: abilities.a.show.particle: unknown particle `flames`; did you mean `flame`?
        pets.yml: egg.boss: unknown boss `decit`; did you mean `deceit`?
        pets.yml: incubator.days: `8 to 6` is neither a whole number nor a range like 10 to 15
        pets.yml: stages: the lowest stage must be at level 1, and no two at the same level
        pets.yml: stages.a.look.mob: that mob breaks blocks, so it cannot be a look; try a large phantom
        research.yml: research.a.requires: a cycle of requirements keeps these from ever being bought: a
    "#]],
    );
}
