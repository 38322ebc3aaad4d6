import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Vec3 } from "vec3";
import { fetchBack, stow } from "../src/chest.ts";
import type { Client } from "../src/client.ts";
import { find, swing } from "../src/fight.ts";
import { equipped, fallenAround, issue, itemName, PIECES, putOn } from "../src/gear.ts";
import { comesToHold, countOf, equip, itemOf, labelOf } from "../src/items.ts";
import { iconOf, press } from "../src/menu.ts";
import { ATTENDANT, talkTo } from "../src/puppets.ts";
import { blockAt, dig, rightClick } from "../src/quarry.ts";
import { game, ownPlayground } from "./scene.ts";

const STALE = /^Items from another prestige are no longer yours\.$/;
const HELMET = itemName("helmet");
const SWORD = itemName("sword");
const HEAD = 5;
const STORAGE = 9;
const [CLICK, SHIFT, NUMBER_KEY] = [0, 1, 2];

/** What falls stays for the rest of the run, so each scene has ground of its own. */
let clearings = 0;
async function inAClearing(player: Client): Promise<Vec3> {
  const clearing = new Vec3(-5.5 - 5 * clearings++, 40, -20.5);
  await game.staff.move(player, clearing);
  return clearing;
}

async function onlyFallen(player: Client, names: string[]): Promise<void> {
  await player.until(
    () => `${names.join()} on the ground, and saw ${fallenAround(player).join()}`,
    () => fallenAround(player).join() === names.toSorted().join(),
  );
  await player.catchUp();
  for (const name of names) assert.equal(countOf(player, name), 0, name);
  assert.equal(player.bot.inventory.selectedItem, null);
}

/** Each starts with the helmet in the hotbar, unselected. */
const WAYS_TO_EQUIP: Record<string, (player: Client, slot: number) => Promise<void>> = {
  "a click": async ({ bot }, slot) => {
    await bot.clickWindow(slot, 0, CLICK);
    await bot.clickWindow(HEAD, 0, CLICK);
  },
  "a shift-click": ({ bot }, slot) => bot.clickWindow(slot, 0, SHIFT),
  "a number key": ({ bot }, slot) => bot.clickWindow(HEAD, slot - bot.inventory.hotbarStart, NUMBER_KEY),
  "selecting it and a right click": async (player) => {
    await equip(player, HELMET);
    player.bot.activateItem();
  },
};

describe("soulbind", () => {
  it(
    "drops a full set at a prestige by the Guild Attendant, and later what was in a chest",
    ownPlayground,
    async () => {
      const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
      await game.staff.setLevels(ana, { rank: 10 });
      await game.staff.setBalance(ana, "coins", 40_000);
      await game.staff.move(ana, ATTENDANT.at.offset(-2, 0, -1));
      await issue(ana, ["helmet"], game.staff);
      await stow(ana, HELMET);
      await issue(ana, PIECES, game.staff);
      await putOn(ana, PIECES);
      assert.deepEqual(labelOf(ana, await itemOf(ana, HELMET)), {
        name: "Warden's Helmet",
        lore: [`Bound to ${ana.name}, prestige 0`],
      });

      await talkTo(ana, ATTENDANT);
      await press(ana, /^Prestige/);
      assert.match(iconOf(ana, /^Confirm$/).lore.join(" "), /Gear that is bound to prestige 0 stops being yours/);
      await press(ana, /^Confirm$/);

      await bea.screen.shows("title", new RegExp(`^${ana.name} ★1$`));
      await onlyFallen(ana, PIECES.map(itemName));
      await ana.screen.shows("action bar", STALE, ana.screen.seen["action bar"].length);
      await onlyFallen(ana, PIECES.map(itemName));

      await fetchBack(ana, HELMET);
      await inAClearing(ana);
      await comesToHold(ana, 1, HELMET);
      await putOn(ana, ["helmet"]);
      await onlyFallen(ana, [HELMET]);
    },
  );

  for (const [way, equipBy] of Object.entries(WAYS_TO_EQUIP)) {
    it(`lets its owner put a helmet on by ${way}, until a prestige`, async () => {
      const ana = await game.newcomer("Ana");
      await inAClearing(ana);
      await issue(ana, ["helmet"], game.staff);
      const { slot } = await itemOf(ana, HELMET);

      await equipBy(ana, slot);
      await ana.catchUp();
      assert.equal(equipped(ana, "head")?.name, HELMET);

      ana.bot.setQuickBarSlot(8);
      await ana.bot.moveSlotItem(HEAD, slot);
      await ana.catchUp();
      await game.staff.setLevels(ana, { prestige: 1 });
      await equipBy(ana, slot);
      await onlyFallen(ana, [HELMET]);
    });
  }

  it("lets the owner alone pick up what is bound to them for good", async () => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    const clearing = await inAClearing(ana);
    await game.staff.supply(ana, "stick");
    await equip(ana, "stick");
    await game.staff.client.expect(`/cumbre bind ${ana.name}`, /is now bound/);
    await game.staff.client.expect(`/cumbre bind ${ana.name} player`, /is now bound/);
    await game.staff.setLevels(ana, { prestige: 1 });
    await ana.catchUp();
    const stick = await itemOf(ana, "stick");
    assert.deepEqual(labelOf(ana, stick).lore, [`Bound to ${ana.name}`]);

    await ana.bot.look(0, -Math.PI / 2, true);
    await ana.bot.waitForTicks(1);
    await ana.bot.tossStack(stick);
    await ana.catchUp();
    await game.staff.move(ana, clearing.offset(0, 0, 6));
    await game.staff.move(bea, clearing);

    await bea.screen.shows("action bar", /^That is bound to another player\.$/);
    await onlyFallen(bea, ["stick"]);
    await game.staff.move(ana, clearing);
    await comesToHold(ana, 1, "stick");
  });

  it("does not let even its owner place a bound block", async () => {
    const ana = await game.newcomer("Ana");
    const ground = (await inAClearing(ana)).floored().offset(0, -1, -2);
    await game.staff.supply(ana, "gold_block");
    await equip(ana, "gold_block");
    await game.staff.client.expect(`/cumbre bind ${ana.name}`, /is now bound/);

    await rightClick(ana, ground);

    await ana.screen.shows("action bar", /^A bound item cannot be turned into something else\.$/);
    assert.equal(blockAt(ana, ground.offset(0, 1, 0)), "air");
    assert.equal(countOf(ana, "gold_block"), 1);
  });

  it("finds stale gear that a shift-click happened to put in the hand", async () => {
    const ana = await game.newcomer("Ana");
    await inAClearing(ana);
    await issue(ana, ["sword"], game.staff);
    const { slot } = await itemOf(ana, SWORD);
    await ana.bot.moveSlotItem(slot, STORAGE);
    ana.bot.setQuickBarSlot(slot - ana.bot.inventory.hotbarStart);
    await ana.catchUp();
    await game.staff.setLevels(ana, { prestige: 1 });

    await ana.bot.clickWindow(STORAGE, 0, SHIFT);

    await onlyFallen(ana, [SWORD]);
  });

  it(
    "leaves gear with a player whose profile does not load, but lets them do nothing with it",
    ownPlayground,
    async () => {
      const [before, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
      await game.staff.setBalance(before, "money", 1);
      await issue(before, ["sword"], game.staff);
      await before.bot.moveSlotItem((await itemOf(before, SWORD)).slot, before.bot.inventory.hotbarStart);
      await before.catchUp();
      await game.seeOff(before);
      await game.stored(before).overwrite("wallet", "{");
      const ana = await game.join(before.name);
      const ground = (await inAClearing(ana)).floored().offset(0, -1, -1);
      await game.staff.move(bea, ana.bot.entity.position.offset(0, 0, 2));

      await swing(ana, await find(ana, bea.name));
      await dig(ana, [ground]);

      await bea.catchUp();
      assert.deepEqual([bea.bot.health, blockAt(bea, ground), ana.bot.heldItem?.name], [20, "grass_block", SWORD]);
      await game.stored(before).overwrite("wallet", "{}");
    },
  );
});
