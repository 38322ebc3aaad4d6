import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Vec3 } from "vec3";
import { blockAt, blocksBetween, dig } from "../src/quarry.ts";
import { balanceOf, game, ownPlayground } from "./scene.ts";

const NEAR_CORNER = new Vec3(10, 39, -20);
const FAR_CORNER = new Vec3(12, 38, -22);
const RIM = new Vec3(8.5, 40, -19.5);

describe("an operator", ownPlayground, () => {
  it("makes a mine in game, locks it, and deletes it", async () => {
    const { client: steward } = game.staff;
    const ana = await game.newcomer("Ana");
    const isAll = (kind: string) => blocksBetween(NEAR_CORNER, FAR_CORNER).every((at) => blockAt(ana, at) === kind);
    await game.staff.move(steward, RIM);
    await steward.bot.lookAt(NEAR_CORNER.offset(0.5, 1, 0.5), true);
    await steward.bot.waitForTicks(2);

    assert.match(await steward.ask("/cumbre mines corner 1"), /^Corner 1 is at 10, 39, -20\./);
    await steward.ask(`/cumbre mines corner 2 ${FAR_CORNER.toArray().join(" ")}`);
    assert.match(await steward.ask("/cumbre mines create pit gold_ore:1"), /OVERWRITES all 18 blocks/);
    assert.equal(blockAt(ana, NEAR_CORNER), "grass_block");
    await steward.expect("/cumbre mines confirm", /is filling/);

    await ana.until("a pit of gold ore", () => isAll("gold_ore"));
    assert.equal(blockAt(ana, NEAR_CORNER.offset(-1, 0, 0)), "grass_block");
    await steward.expect("/cumbre mines spawn pit", /\bpit\b/);
    await steward.expect("/cumbre mines require pit rebirth 1", /\bpit\b/);
    assert.equal(await ana.ask("/mine pit"), "You need Rebirth 1.");
    await game.staff.setLevels(ana, { rebirth: 1 });
    await ana.expect("/mine pit", /^Welcome to pit\.$/);
    assert.ok(ana.bot.entity.position.distanceTo(RIM) < 0.5);
    await dig(ana, [NEAR_CORNER]);
    assert.equal(await balanceOf(ana, "money"), 16.5);

    await steward.ask("/cumbre mines delete pit");
    await steward.expect("/cumbre mines confirm", /is deleted/);
    await dig(ana, [NEAR_CORNER.offset(1, 0, 0)]);
    assert.equal(await balanceOf(ana, "money"), 16.5);
  });
});
