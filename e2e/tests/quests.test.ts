import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../src/client.ts";
import { arm, slay, summon } from "../src/fight.ts";
import { closeMenu, iconOf, openMenu } from "../src/menu.ts";
import { balanceOf, edit, game, ownPlayground, reload } from "./scene.ts";

async function nightWatch(player: Client): Promise<string> {
  await openMenu(player, "/quests");
  const { lore } = iconOf(player, /^Night Watch$/);
  await closeMenu(player);
  return lore.join("\n");
}

async function slayZombie(player: Client): Promise<void> {
  await slay(player, await summon("zombie", player, game.staff), game.staff);
}

describe("a quest", ownPlayground, () => {
  it("counts kills, pays once, and rests until a prestige", async () => {
    edit("quests.yml", "count: 8", "count: 2");
    await reload();
    const ana = await game.newcomer("Ana");
    await game.staff.addBonuses(ana, "attack 9");
    await arm(ana, game.staff);

    await slayZombie(ana);
    assert.match(await nightWatch(ana), /^1 of 2$/m);
    await slayZombie(ana);

    await ana.screen.shows("chat", /^Quest done: Night Watch!/);
    await slayZombie(ana);
    assert.equal(await balanceOf(ana, "coins"), 3 * 15 + 600);
    assert.match(await nightWatch(ana), /^Done\. It starts again in /m);

    await game.staff.setLevels(ana, { rank: 10 });
    await game.staff.setBalance(ana, "coins", 40_000);
    await ana.ask("/prestige");
    await ana.ask("/prestige confirm");
    assert.match(await nightWatch(ana), /^0 of 2$/m);
  });
});
