import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../src/client.ts";
import { mine } from "../src/quarry.ts";
import { balanceOf, game, ownPlayground } from "./scene.ts";

/** Their one block pays $8 × 1.1 for Merchant × 1.12 for the rank × 2 for the prestige. */
async function veteran(): Promise<Client> {
  const ana = await game.newcomer("Ana");
  await game.staff.setLevels(ana, { prestige: 4, rank: 7, "attribute:merchant": 5 });
  await game.staff.setBalance(ana, "coins", 1234.5);
  await game.staff.addBonuses(ana, "attack 0.25");
  await game.staff.sendMining(ana);
  await mine(ana, 1, "iron_ore");
  return ana;
}

async function progressOf(player: Client) {
  return [await player.askLines("/stats"), await player.askLines("/balance"), await player.askLines("/rankup")];
}

describe("a profile survives", () => {
  it("a rejoin", async () => {
    const ana = await veteran();
    const before = await progressOf(ana);

    await ana.leave();
    const again = await game.join(ana.name);

    assert.deepEqual(await progressOf(again), before);
  });

  it("a panic in a command, and one in a break", ownPlayground, async () => {
    const ana = await veteran();
    await game.playground.run(`op ${ana.name}`, /is staff/);
    const before = await progressOf(ana);

    assert.equal(
      await ana.ask("/cumbre drill command"),
      "Something went wrong, and nothing was changed. Please tell the staff.",
    );
    await game.playground.logs(/ERROR.*drill command.*this is a drill/);
    assert.deepEqual(await progressOf(ana), before);

    await ana.type("/cumbre drill break");
    await mine(ana, 1, "iron_ore");
    assert.deepEqual(await progressOf(ana), before);

    await game.staff.sendMining(ana);
    await mine(ana, 1, "iron_ore");
    assert.equal(await balanceOf(ana, "money"), 39.42);
  });

  for (const signal of [undefined, "SIGTERM"] as const) {
    it(`a restart by ${signal ?? "the console"}, with its player online`, ownPlayground, async () => {
      const ana = await veteran();
      await ana.ask("/autosell off");
      const before = await progressOf(ana);

      await game.restart(signal);

      const again = await game.join(ana.name);
      assert.deepEqual(await progressOf(again), before);
      assert.equal(await balanceOf(again, "money"), 19.71);
      assert.match(await again.ask("/autosell"), /^Auto-sell is on/);
    });
  }
});
