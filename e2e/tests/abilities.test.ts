import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { equipped } from "../src/gear.ts";
import { equip, swapHands } from "../src/items.ts";
import { PICKAXE } from "../src/quarry.ts";
import { edit, game, ownPlayground, reload, sourcesOf } from "./scene.ts";

describe("an ability", ownPlayground, () => {
  it("starts by the key with the pickaxe in hand, ends, and still rests after a rejoin", async () => {
    edit("abilities.yml", "duration: 30s", "duration: 3s");
    await reload();
    const ana = await game.newcomer("Ana");
    await game.staff.setLevels(ana, { pickaxe: 5 });
    await ana.type("/mine quarry");

    await equip(ana, "iron_pickaxe");
    await swapHands(ana);
    assert.equal(equipped(ana, "off-hand")?.name, "iron_pickaxe");
    assert.deepEqual(await sourcesOf(ana, "extraction"), []);

    await equip(ana, PICKAXE);
    await swapHands(ana);
    assert.match((await sourcesOf(ana, "extraction")).join(), /^\+50% Rich Vein \(bonus, [1-3]s left\)$/);
    assert.equal(equipped(ana, "hand")?.name, PICKAXE);

    await ana.leave();
    const again = await game.join(ana.name);
    await again.until("the ability to end", async () => (await sourcesOf(again, "extraction")).length === 0);
    await equip(again, PICKAXE);
    await swapHands(again);

    await again.screen.shows("action bar", /^Rich Vein is ready again in [45]m/);
    assert.deepEqual(await sourcesOf(again, "extraction"), []);
  });
});
