import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { found, invite, type Alliance } from "../src/alliance.ts";
import type { Client } from "../src/client.ts";
import { closeMenu, openMenu, pressEach, pressFor } from "../src/menu.ts";
import { mine, tallied } from "../src/quarry.ts";
import { edit, game, ownPlayground, reload } from "./scene.ts";

/** Goes from the main menu to one of its pages. */
async function browse(player: Client, ...way: RegExp[]): Promise<void> {
  await closeMenu(player);
  await openMenu(player, "/cumbre");
  await pressEach(player, ...way);
}

async function research(player: Client, subject: string, levels: number): Promise<void> {
  for (let level = 1; level <= levels; level++) {
    await browse(player, /^Research$/, new RegExp(`^${subject} ${level - 1}/`));
    await pressFor(
      player,
      /^Start researching$/,
      new RegExp(`^Research finished: ${subject} is now level ${level}\\.`),
    );
  }
}

async function hire(player: Client, senator: string): Promise<void> {
  await browse(player, /^Senators$/, new RegExp(`^${senator}$`));
  await pressFor(player, /^Hire for 7d$/, new RegExp(`^${senator} is yours`));
}

async function raise(officer: Client, skill: string, levels: number): Promise<void> {
  await browse(officer, /^Alliance$/, /^Skills$/, new RegExp(`^${skill} `));
  for (let level = 1; level <= levels; level++) {
    await pressFor(officer, /^Buy 1 level$/, new RegExp(` has raised ${skill} to level ${level}\\.`));
  }
}

async function study(player: Client): Promise<void> {
  await research(player, "Geology", 1);
  await research(player, "Metallurgy", 2);
  await research(player, "Batteries", 1);
  await hire(player, "Geologist");
  await hire(player, "Engineer");
}

async function buildAlliance(leader: Client): Promise<Alliance> {
  const alliance = await found(leader);
  await browse(leader, /^Alliance$/, /^Treasury/);
  for (let gift = 0; gift < 3; gift++) await pressFor(leader, /^Give \$1M$/, / has given \$1M to the treasury\.$/);
  await raise(leader, "Alliance Logistics", 5);
  await raise(leader, "Alliance Power Grid", 5);
  return alliance;
}

async function breakdown(player: Client, stat: string): Promise<string[]> {
  const answer = await player.ask(`/stats ${stat}`);
  return answer
    .replace(/[67]d.* left/, "7d left")
    .split("\n")
    .slice(1);
}

describe("research, a senator and an alliance", ownPlayground, () => {
  it("make ×1.68 of metal and of energy through the menus, and 100 ores yield 168", async () => {
    edit("research.yml", /time: \{.*\}$/gm, "time: {first: 1s}");
    edit("research.yml", '{"extraction:metal": 5%}', '{"extraction:metal": 15%}');
    edit("research.yml", "{energy: 5%}", "{energy: 30%}");
    edit("mines.yml", /blocks: .*/, "blocks: {iron_ore: 1}");
    await reload();
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await game.staff.setBalance(ana, "money", 16_500);
    await game.staff.setBalance(ana, "gems", 160);
    await game.staff.setBalance(bea, "money", 3_000_000);

    const [, { name }] = await Promise.all([study(ana), buildAlliance(bea)]);
    await invite(bea, ana);
    await browse(ana, /^Alliance$/);
    await pressFor(ana, new RegExp(`^${name} `), / has joined /);
    await closeMenu(ana);

    const sum = ["Total: +40%", "Multiplier: 1.4 (bonus) × 1.2 (general) = ×1.68"];
    assert.deepEqual(await breakdown(ana, "extraction:metal"), [
      " +30% Metallurgy 2 (bonus)",
      " +10% Geologist (bonus, 7d left)",
      " +20% Alliance Logistics 5 (general, from Extraction)",
      ...sum,
    ]);
    assert.deepEqual(await breakdown(ana, "energy"), [
      " +30% Batteries 1 (bonus)",
      " +10% Engineer (bonus, 7d left)",
      " +20% Alliance Power Grid 5 (general)",
      ...sum,
    ]);

    await game.staff.sendMining(ana);
    await mine(ana, 100, "iron_ore");
    assert.equal(await tallied(ana, 168), 168 * 8);
  });
});
