import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../src/client.ts";
import { comesToHold, countOf, itemOf } from "../src/items.ts";
import { closeMenu, menuOf, openMenu, press } from "../src/menu.ts";
import { game } from "./scene.ts";

const BOOSTER = "gold_nugget";
const NO_ROOM = /^What did not fit is in your \/bank\.$/;

function banked(player: Client): number | undefined {
  return menuOf(player)?.icons.filter(({ name }) => name === "Sell Booster").length;
}

async function makeRoom(player: Client): Promise<void> {
  await player.bot.tossStack(await itemOf(player, "dirt"));
  await player.catchUp();
  await game.staff.move(player, player.bot.entity.position.offset(0, 0, -12));
}

describe("the bank", () => {
  it("takes what does not fit, and hands it over as room is made", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.fillInventory(ana);

    await game.staff.give(ana, "booster:sell", 2);

    await ana.screen.shows("chat", NO_ROOM);
    await ana.expect("/bank claim", NO_ROOM);
    assert.equal(countOf(ana, BOOSTER), 0);
    assert.ok(!Object.values(ana.bot.entities).some((each) => each.getDroppedItem()?.name === BOOSTER));

    await makeRoom(ana);
    await ana.expect("/bank claim", NO_ROOM);
    await comesToHold(ana, 1, BOOSTER);

    await makeRoom(ana);
    await openMenu(ana, "/bank");
    assert.equal(banked(ana), 1);
    await press(ana, /^Sell Booster$/);
    await ana.until("an empty bank", () => banked(ana) === 0);
    await closeMenu(ana);
    await comesToHold(ana, 2, BOOSTER);
    assert.equal(await ana.ask("/bank claim"), "There is nothing to take.");
  });

  it("keeps an item for a player who is away, and says so when they come", async () => {
    const before = await game.newcomer("Ana");
    await before.leave();
    await game.staff.give(before, "booster:sell");

    const ana = await game.join(before.name);

    await ana.screen.shows("chat", /^Items in your bank: 1\. Type \/bank\.$/);
    await ana.type("/bank claim");
    await comesToHold(ana, 1, BOOSTER);
  });
});
