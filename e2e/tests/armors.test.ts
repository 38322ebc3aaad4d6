import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../src/client.ts";
import { faceOff, find, swingUntil } from "../src/fight.ts";
import { equipped } from "../src/gear.ts";
import { comesToHold, countOf, equip, itemOf, use } from "../src/items.ts";
import { closeMenu, openMenu, press } from "../src/menu.ts";
import { game, ownPlayground, sourcesOf } from "./scene.ts";

const HELMET = "chainmail_helmet";
const FROM_HELMET = ["+5% Miner Helmet (bonus)"];
const SHIFT = 1;

/** A change may take until the end of its tick to count. */
async function helmetGives(player: Client, asker = player): Promise<string[]> {
  await player.catchUp();
  return sourcesOf(player, "pickaxe-exp", asker);
}

async function wearer(): Promise<Client> {
  const ana = await game.newcomer("Ana");
  await game.staff.give(ana, "armor:miner:helmet");
  await equip(ana, HELMET, "head");
  assert.deepEqual(await helmetGives(ana), FROM_HELMET);
  return ana;
}

describe("armor", () => {
  it("counts while it is worn and not in a hand, and its set while every piece is", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setBalance(ana, "gems", 150);
    await openMenu(ana, "/armors");
    await press(ana, /^Miner/);
    await closeMenu(ana);
    await comesToHold(ana, 1, "chainmail_boots");

    for (const hand of ["off-hand", "hand"] as const) {
      await equip(ana, HELMET, hand);
      assert.deepEqual(await helmetGives(ana), [], hand);
    }
    await use(ana, HELMET);
    assert.equal(equipped(ana, "head")?.name, HELMET);
    assert.deepEqual(await helmetGives(ana), FROM_HELMET);

    await equip(ana, "chainmail_chestplate", "torso");
    await equip(ana, "chainmail_leggings", "legs");
    assert.deepEqual(await sourcesOf(ana, "sell"), []);
    await ana.bot.clickWindow((await itemOf(ana, "chainmail_boots")).slot, 0, SHIFT);
    await ana.catchUp();
    assert.deepEqual(await sourcesOf(ana, "sell"), ["+4% Miner (bonus)"]);

    await ana.bot.unequip("head");
    assert.deepEqual(await helmetGives(ana), []);
    assert.deepEqual(await sourcesOf(ana, "sell"), []);
  });

  it("counts after a rejoin, and no longer after a prestige", async () => {
    const before = await wearer();
    await before.leave();
    const ana = await game.join(before.name);
    assert.deepEqual(await helmetGives(ana), FROM_HELMET);

    await game.staff.setLevels(ana, { prestige: 1 });

    assert.deepEqual(await helmetGives(ana), []);
    assert.equal(countOf(ana, HELMET), 0);
  });

  it("gives nothing to the dead, and counts again when they respawn in it", ownPlayground, async () => {
    const [ana, bea] = await Promise.all([wearer(), game.newcomer("Bea")]);
    await game.staff.addBonuses(bea, "attack 99");
    await faceOff(bea, ana, game.staff);
    // mineflayer would press the button at once.
    const respawn = ana.bot.respawn;
    ana.bot.respawn = () => undefined;

    await swingUntil(bea, await find(bea, ana.name), () => ana.catchUp().then(() => ana.bot.health <= 0));
    assert.deepEqual(await helmetGives(ana, game.staff.client), []);

    respawn();
    await ana.until("her respawn", () => ana.bot.health > 0);
    assert.deepEqual(await helmetGives(ana), FROM_HELMET);
  });
});
