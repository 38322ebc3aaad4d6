import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Vec3 } from "vec3";
import { comesToHold, countOf, equip } from "../src/items.ts";
import { blockAt, dig, mine, QUARRY, quarryIsFull, tallied } from "../src/quarry.ts";
import { balanceOf, edit, game, ownPlayground, reload } from "./scene.ts";

async function miner() {
  const ana = await game.newcomer("Ana");
  await game.staff.sendMining(ana);
  return ana;
}

describe("mining", () => {
  it("/mine lists the mines, and goes to one", async () => {
    const ana = await game.newcomer("Ana");

    assert.match(await ana.ask("/mine"), /Quarry \/mine quarry/);
    assert.match(await ana.ask("/mine quarry"), /^Welcome to Quarry\.\nThis is your pickaxe/);
    assert.ok(ana.bot.entity.position.distanceTo(QUARRY.spawn) < 0.5);
  });

  it("auto-sell pays price × sell, and sums it on the action bar", async () => {
    const ana = await miner();
    await game.staff.addBonuses(ana, "sell 0.15");

    await mine(ana, 2, "iron_ore");

    assert.equal(await tallied(ana, 2), 18.4);
    assert.equal(await balanceOf(ana, "money"), 18.4);
    assert.equal(countOf(ana, "iron_ore"), 0);
  });

  it("with auto-sell off, blocks yield items × extraction and carry the fraction", async () => {
    const ana = await miner();
    await game.staff.addBonuses(ana, "extraction:metal 0.4", "extraction 0.2 general");
    assert.match(await ana.ask("/autosell off"), /^Auto-sell is off/);

    await mine(ana, 3, "iron_ore");
    await mine(ana, 1, "stone");

    await ana.type("/backpack take iron_ore");
    await ana.type("/backpack take stone");
    await comesToHold(ana, 1, "stone");
    assert.equal(countOf(ana, "iron_ore"), Math.floor(3 * 1.68));
    assert.equal(await balanceOf(ana, "money"), 0);
  });

  it("creative mode pays nothing", async () => {
    const ana = await miner();
    await game.staff.client.type(`/gamemode creative ${ana.name}`);

    await mine(ana, 1, "iron_ore");

    assert.equal(await balanceOf(ana, "money"), 0);
    await game.staff.client.until(
      "the hole",
      async () => !(await game.staff.client.ask("/cumbre status")).includes("Quarry: 0%"),
    );
  });

  it(
    "a block outside the mine drops as ever, pays nothing, and cannot be placed in the mine",
    ownPlayground,
    async () => {
      const ana = await miner();
      const hole = QUARRY.middle.floored().offset(2, -1, 0);
      await dig(ana, [hole]);
      const earned = await balanceOf(ana, "money");

      const lawn = new Vec3(4, 39, -8);
      await game.staff.move(ana, lawn.offset(0.5, 1, 0.5));
      await dig(ana, [lawn]);
      await ana.until("the drop", () => countOf(ana, "grass_block") === 1);
      assert.equal(await balanceOf(ana, "money"), earned);

      await game.staff.move(ana, QUARRY.middle);
      await equip(ana, "grass_block");
      await ana.bot.activateBlock(await ana.until("the hole's floor", () => ana.bot.blockAt(hole.offset(0, -1, 0))));
      await ana.screen.shows("action bar", /You cannot build in a mine/);
      await ana.catchUp();
      assert.equal(blockAt(ana, hole), "air");
      assert.equal(countOf(ana, "grass_block"), 1);
    },
  );

  it("a mine refills once enough is mined, after moving players out", ownPlayground, async () => {
    edit("mines.yml", "when-mined: 80%", "when-mined: 1%");
    await reload();
    const ana = await miner();
    const underfoot = QUARRY.middle.floored().offset(0, -1, 0);
    await dig(ana, [underfoot]);
    await ana.until("the fall", () => ana.bot.entity.position.y === underfoot.y);

    await mine(ana, 3, "stone");

    await quarryIsFull(ana);
    assert.ok(ana.bot.entity.position.distanceTo(QUARRY.spawn) < 0.5);
    assert.ok((await balanceOf(ana, "money")) >= 4);
  });
});
