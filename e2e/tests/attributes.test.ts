import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { closeMenu, iconOf, menuOf, openMenu, press } from "../src/menu.ts";
import { Pace } from "../src/pace.ts";
import { balanceOf, game } from "./scene.ts";

describe("attributes", () => {
  it("are bought through the menu, which redraws", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setBalance(ana, "money", 600);

    await openMenu(ana, "/cumbre");
    await press(ana, /^Attributes$/);
    assert.deepEqual(iconOf(ana, /^Merchant 0\/50$/).lore, [
      "Each level: +2% Sell price",
      "Now: +0% Sell price",
      "Next level: $250",
    ]);
    await press(ana, /^Merchant/);
    await press(ana, /^Buy 1 level$/);

    await ana.screen.shows("chat", /^Merchant is now level 1\. You paid \$250\.$/);
    assert.deepEqual(iconOf(ana, /^Buy 1 level$/).lore, ["Level 2: +4% Sell price", "Price: $300", "You have: $350"]);
    await closeMenu(ana);
    assert.match(await ana.ask("/stats sell"), /\+2% Merchant 1 \(bonus\)/);
  });

  it("are bought by command, as far as the money goes", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setBalance(ana, "money", 1000);

    assert.equal(await ana.ask("/attributes buy merchant max"), "Merchant is now level 3. You paid $910.");
    assert.equal(await ana.ask("/attributes buy merchant"), "That costs $432. You have $90.");
    assert.equal(await balanceOf(ana, "money"), 90);
  });

  it("no click takes an icon, and none on the player's own items presses one", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setBalance(ana, "money", 1000);
    const belongings = () => ana.bot.inventory.items().map((item) => `${item.slot} ${item.name}`);
    const before = belongings();
    const menu = await openMenu(ana, "/attributes show merchant");
    const card = iconOf(ana, /^Merchant/).slot;
    // Servers number a player's own slots from 9 at the top left, so this one has the button's number.
    const ownSlot = (ana.bot.currentWindow?.inventoryStart ?? 0) + iconOf(ana, /^Buy 1 level$/).slot - 9;
    const modes = { pickUp: 0, shift: 1, numberKey: 2, drop: 4 };

    for (const mode of Object.values(modes)) {
      await ana.bot.clickWindow(card, 0, mode);
      await ana.catchUp();
    }
    await ana.bot.clickWindow(ownSlot, 0, modes.pickUp);
    await ana.catchUp();

    assert.deepEqual(menuOf(ana), menu);
    await closeMenu(ana);
    assert.deepEqual(belongings(), before);
    assert.equal(await balanceOf(ana, "money"), 1000);
  });

  it("swiftness changes the speed that the client walks at", async () => {
    const ana = await game.newcomer("Ana");
    const pace = new Pace(ana);

    await game.staff.setLevels(ana, { "attribute:swiftness": 5 });

    await pace.comesTo(1.1);
  });
});
