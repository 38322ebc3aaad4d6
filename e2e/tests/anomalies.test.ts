import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../src/client.ts";
import { closeMenu, iconOf, openMenu } from "../src/menu.ts";
import { mine, QUARRY, tallied } from "../src/quarry.ts";
import { game, sourcesOf } from "./scene.ts";

async function isInStorm(player: Client): Promise<boolean> {
  return /^\+25% Magnetic Storm \(bonus, .+ left\)$/.test((await sourcesOf(player, "extraction:metal")).join("\n"));
}

describe("an anomaly", () => {
  it("counts only for a player who is in its mine", async (test) => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    const outside = bea.bot.entity.position.clone();
    const { staff } = game;
    await staff.client.expect(`/cumbre anomaly start magnetic-storm ${QUARRY.id}`, /^Magnetic Storm in Quarry/);
    test.after(() => staff.client.expect(`/cumbre anomaly stop ${QUARRY.id}`, /^Magnetic Storm has left Quarry\.$/));
    for (const player of [ana, bea]) await player.screen.shows("chat", /^Magnetic Storm in Quarry, for .+: \+25% /);
    assert.deepEqual(await sourcesOf(ana, "extraction:metal"), []);

    await staff.sendMining(ana);
    await ana.until("the storm", () => isInStorm(ana));
    await openMenu(ana, "/anomalies");
    assert.equal(iconOf(ana, /^Magnetic Storm$/).lore.at(-1), "You are in it.");
    await closeMenu(ana);
    await mine(ana, 4, "iron_ore");
    assert.equal(await tallied(ana, 5), 5 * 8);
    assert.deepEqual(await sourcesOf(bea, "extraction:metal"), []);

    await staff.move(ana, outside);
    await ana.until("the storm to stay behind", async () => (await sourcesOf(ana, "extraction:metal")).length === 0);
  });
});
