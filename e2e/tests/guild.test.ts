import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { arm, slay, summon } from "../src/fight.ts";
import { iconOf, menuOf, openMenu, press } from "../src/menu.ts";
import { balanceOf, edit, game, ownPlayground, reload } from "./scene.ts";

const FEES = [
  { prestige: 0, rank: 10, fee: "35,750" },
  { prestige: 1, rank: 11, fee: "252,000" },
  { prestige: 9, rank: 19, fee: "5.06M" },
];

const BONUSES = [
  { prestige: 1, rank: 11, health: "42", crit: "+0%", dodge: "+0%" },
  { prestige: 2, rank: 6, health: "32", crit: "+1.5%", dodge: "+0%" },
  { prestige: 4, rank: 7, health: "37.5", crit: "+1.5%", dodge: "+1.5%" },
  { prestige: 10, rank: 20, health: "100", crit: "+10%", dodge: "+10%" },
];

async function candidate() {
  const ana = await game.newcomer("Ana");
  await game.staff.setLevels(ana, { rank: 10 });
  await game.staff.setBalance(ana, "coins", 40_000);
  return ana;
}

describe("the guild", () => {
  it("pays for a kill, times the prestige and kill-reward", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setLevels(ana, { prestige: 10 });
    await game.staff.addBonuses(ana, "kill-reward 0.2", "attack 1");
    await arm(ana, game.staff);

    await slay(ana, await summon("zombie", ana, game.staff), game.staff);

    await ana.screen.shows("action bar", /^\+918 coins/);
    assert.equal(await balanceOf(ana, "coins"), 15 * 51 * 1.2);
  });

  it("sells ranks, from 750 for the second to 24,750 for the tenth and last", async () => {
    const ana = await game.newcomer("Ana");
    assert.equal(await ana.ask("/rankup"), "That costs 750 coins. You have 0 coins.");
    await game.staff.setBalance(ana, "coins", 7000);

    assert.equal(await ana.ask("/rankup"), "You are now rank 2: Rambler. You paid 750 coins.");
    assert.equal(await ana.ask("/rankup max"), "You are now rank 4: Tracker. You paid 5,750 coins.");

    await game.staff.setLevels(ana, { rank: 9 });
    await game.staff.setBalance(ana, "coins", 60_000);
    assert.match(await ana.ask("/rankup max"), /^You are now rank 10: Veteran\. You paid 24,750 coins\./);
    assert.match(await ana.ask("/rankup"), /^You are at your highest rank/);
    assert.equal(await balanceOf(ana, "coins"), 35_250);
  });

  it("asks the highest rank and a fee for each prestige, and stops at the tenth", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setBalance(ana, "coins", 6_000_000);

    for (const { prestige, rank, fee } of FEES) {
      await game.staff.setLevels(ana, { prestige, rank: rank - 1 });
      assert.equal(await ana.ask("/prestige"), `A prestige needs rank ${rank}. You are rank ${rank - 1}.`);
      await game.staff.setLevels(ana, { rank });
      assert.equal(/You pay (\S+) coins/.exec(await ana.ask("/prestige"))?.[1], fee);
    }
    await game.staff.setLevels(ana, { prestige: 10, rank: 20 });
    assert.equal(await ana.ask("/prestige"), "You are at the highest prestige.");
  });

  it("announces a prestige to everyone, once, and erases the coins alone", async () => {
    const [ana, bea] = await Promise.all([candidate(), game.newcomer("Bea")]);
    await game.staff.setBalance(ana, "money", 77);

    assert.match(await ana.ask("/prestige"), /You pay 35,750 coins, and lose the other 4,250 coins\./);
    ana.bot.chat("/prestige confirm");
    await ana.type("/prestige confirm");

    await bea.screen.shows("title", new RegExp(`^${ana.name} ★1$`));
    await bea.screen.shows("subtitle", / has reached prestige 1$/);
    await bea.catchUp();
    const announcements = bea.screen.seen.chat.map(({ text }) => text).filter((text) => text.includes("prestige"));
    assert.deepEqual(announcements, [`★ ${ana.name} has reached prestige 1!`]);
    assert.deepEqual([await balanceOf(ana, "coins"), await balanceOf(ana, "money")], [0, 77]);
    assert.match(await ana.ask("/rankup"), /^That costs 4,500 coins/);
    assert.match(await ana.ask("/stats"), /Max health: 22 /);
  });

  it("prestiges from its menu", async () => {
    const ana = await candidate();

    await openMenu(ana, "/guild");
    await press(ana, /^Prestige/);
    assert.equal(menuOf(ana)?.title, "Prestige?");
    await press(ana, /^Confirm$/);

    await ana.screen.shows("subtitle", / has reached prestige 1$/);
    assert.equal(menuOf(ana), undefined);
    await openMenu(ana, "/guild");
    assert.equal(iconOf(ana, /^Wanderer$/).lore[0], "Rank 1 of 11, prestige 1");
  });

  it("runs the owner's commands, and gives chat a prefix", ownPlayground, async () => {
    edit(
      "guild.yml",
      '$prestigeRank"]\n  commands: []',
      '$prestigeRank"]\n  commands: ["say $player: $prestigeRank, $activeRank"]',
    );
    await reload();
    const ana = await candidate();

    await ana.ask("/prestige");
    await ana.ask("/prestige confirm");

    await ana.screen.shows("chat", new RegExp(`^\\[Server\\] ${ana.name}: 1, 1$`));
    assert.equal(await ana.ask("hello"), `[★1 1] ${ana.name}: hello`);
  });

  it("gives health, crit and dodge by prestige and rank", async () => {
    const ana = await game.newcomer("Ana");

    for (const { prestige, rank, ...expected } of BONUSES) {
      await game.staff.setLevels(ana, { prestige, rank });
      const stats = await ana.ask("/stats");
      const [health, crit, dodge] = ["Max health", "Crit chance", "Dodge chance"].map(
        (name) => new RegExp(`${name}: (\\S+)`).exec(stats)?.[1],
      );
      assert.deepEqual({ health, crit, dodge }, expected, `prestige ${prestige}, rank ${rank}`);
    }
  });
});
