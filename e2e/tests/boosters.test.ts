import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bossBarShows, bossBarsOf } from "../src/boss-bar.ts";
import { comesToHold, countOf, equip, itemOf, labelOf, use } from "../src/items.ts";
import { mine } from "../src/quarry.ts";
import { balanceOf, game, ownPlayground } from "./scene.ts";

const BOOSTER = "gold_nugget";
const VOUCHER = "paper";
const RUNNING = /^Booster: \+25% Sell price, with 30m to run\.$/;

async function holder(count = 1) {
  const ana = await game.newcomer("Ana");
  await game.staff.give(ana, "booster:sell", count);
  await comesToHold(ana, count, BOOSTER);
  return ana;
}

describe("a booster item", () => {
  it("says what it does, is used up, and raises what mining pays", async () => {
    const ana = await holder();
    assert.deepEqual(labelOf(ana, await itemOf(ana, BOOSTER)), {
      name: "Sell Booster",
      lore: ["+25% Sell price for 30m", "Right-click to use."],
    });

    await use(ana, BOOSTER);

    await ana.screen.shows("chat", RUNNING);
    await comesToHold(ana, 0, BOOSTER);
    await game.staff.sendMining(ana);
    await mine(ana, 2, "iron_ore");
    assert.equal(await balanceOf(ana, "money"), 20);
  });

  it("is taken from the hand that used it, and a second one extends the first", async () => {
    const ana = await holder(2);

    await use(ana, BOOSTER, "off-hand");

    await ana.screen.shows("chat", RUNNING);
    await comesToHold(ana, 1, BOOSTER);
    assert.equal(ana.bot.inventory.slots[ana.bot.getEquipmentDestSlot("off-hand")], null);
    await use(ana, BOOSTER);
    await bossBarShows(ana, /^\+25% Sell price 1h$/);
  });

  it("counts once for a double click", async () => {
    const ana = await holder();
    await equip(ana, BOOSTER);

    ana.bot.activateItem();
    ana.bot.activateItem();

    await comesToHold(ana, 0, BOOSTER);
    await bossBarShows(ana, / 30m$/);
    await ana.catchUp();
    assert.ok(!ana.screen.seen.chat.some(({ text }) => text.includes("already")));
  });

  it("that was copied works once, and staff hear of the copy", ownPlayground, async () => {
    const [ana, bea] = await Promise.all([holder(), game.newcomer("Bea")]);
    await game.staff.copy(await itemOf(ana, BOOSTER), bea);

    await use(ana, BOOSTER);
    await ana.screen.shows("chat", RUNNING);
    await use(bea, BOOSTER);

    await bea.screen.shows("chat", /^That item has been used already\.$/);
    await comesToHold(bea, 0, BOOSTER);
    assert.equal(await bea.ask("/boosters"), "No booster is running.");
    await game.playground.logs(new RegExp(`${bea.name} tried an item that had been used already: booster:sell/`));
    await game.staff.client.expect(`/cumbre log ${bea.name}`, /refused a used item: booster:sell\//);
  });

  it("comes from each copy of a voucher, with a serial of its own", ownPlayground, async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.client.expect("/cumbre template booster:sell", /^Each copy of this voucher/);
    const voucher = await itemOf(game.staff.client, VOUCHER);
    assert.equal(labelOf(game.staff.client, voucher).name, "Voucher: Sell Booster");
    await game.staff.copy(voucher, ana, 2);

    for (const left of [1, 0]) {
      await use(ana, VOUCHER);
      await comesToHold(ana, 1, BOOSTER);
      assert.equal(countOf(ana, VOUCHER), left);
      await use(ana, BOOSTER);
      await comesToHold(ana, 0, BOOSTER);
    }

    await bossBarShows(ana, /^\+25% Sell price 1h$/);
  });
});

describe("the boss bar", () => {
  it("counts down the booster that ends first, and then shows the next", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.client.expect(`/cumbre booster ${ana.name} attack 10% 2h`, /has a booster/);
    assert.equal((await bossBarShows(ana, /^\+10% Attack 2h$/)).progress, 1);

    await game.staff.client.expect(`/cumbre booster ${ana.name} sell 50% 4s`, /has a booster/);

    await ana.until("a bar that runs down", () => bossBarsOf(ana).some(({ progress }) => progress <= 0.5));
    assert.match(bossBarsOf(ana)[0]?.text ?? "", /^\+50% Sell price [12]s, and 1 more: \/boosters$/);
    await bossBarShows(ana, /^\+10% Attack 2h$/);
    assert.equal(bossBarsOf(ana).length, 1);
  });

  it("is back after a rejoin, and goes with the last booster", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.client.expect(`/cumbre booster ${ana.name} sell 50% 1h`, /has a booster/);
    await ana.leave();

    const again = await game.join(ana.name);
    await bossBarShows(again, /^\+50% Sell price 1h$/);

    await game.staff.client.expect(`/cumbre unboost ${ana.name}`, /have ended/);
    await again.until("the bar to go", () => bossBarsOf(again).length === 0);
  });
});
