import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bossBarShows } from "../src/boss-bar.ts";
import { CRYSTAL, socketCrystal } from "../src/crystal.ts";
import { equip, itemOf, labelOf, use } from "../src/items.ts";
import { openMenu, pressEach } from "../src/menu.ts";
import { mine, PICKAXE } from "../src/quarry.ts";
import { balanceOf, game, sourcesOf } from "./scene.ts";

const toHundredths = (figure: number) => Number(figure.toFixed(2));

describe("a crystal", () => {
  it("adds up with an attribute and a booster, in /stats and in a sale, until it is taken out", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setLevels(ana, { "attribute:merchant": 5 });
    await game.staff.sendMining(ana);
    const crystal = await socketCrystal(ana, game.staff);
    await game.staff.give(ana, "booster:sell");
    await use(ana, "gold_nugget");
    await bossBarShows(ana, /^\+25% Sell price/);
    const sources = async () => (await sourcesOf(ana, "sell")).map((line) => line.replace(/ \(bonus.*/, "")).sort();
    const others = ["+10% Merchant 5", "+25% Booster"];
    const total = toHundredths(10 + 25 + crystal);

    assert.deepEqual(await sources(), [...others, `+${crystal}% Merchant's Crystal`].sort());
    assert.ok((await ana.ask("/stats")).includes(` Sell price: +${total}% [sell]\n`));
    await equip(ana, PICKAXE);
    await mine(ana, 5, "iron_ore");
    assert.equal(await balanceOf(ana, "money"), toHundredths(5 * 8 * (1 + total / 100)));

    await openMenu(ana, "/crystals");
    await pressEach(ana, /^Merchant's Crystal/, /^Confirm/);

    assert.ok(labelOf(ana, await itemOf(ana, CRYSTAL)).lore.includes(`+${crystal}% Sell price`));
    assert.deepEqual(await sources(), others);
  });
});
