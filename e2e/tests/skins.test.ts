import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { comesToHold, componentOf, countOf, equip, itemOf, labelOf } from "../src/items.ts";
import { closeMenu, openMenu, press } from "../src/menu.ts";
import { PICKAXE } from "../src/quarry.ts";
import { edit, game, ownPlayground, reload, sourcesOf } from "./scene.ts";

const SKINNED = "netherite_pickaxe";

describe("a skin", ownPlayground, () => {
  it("gives the pickaxe its item, its model and its bonus while it is chosen", async () => {
    edit("skins.yml", `item: ${SKINNED}`, `item: ${SKINNED}\n    model: 7001`);
    await reload();
    const ana = await game.newcomer("Ana");
    await game.staff.setBalance(ana, "shards", 250);
    await ana.type("/mine quarry");
    await equip(ana, PICKAXE);

    await openMenu(ana, "/skins");
    await press(ana, /^Midnight/);
    await closeMenu(ana);

    const skinned = await itemOf(ana, SKINNED);
    assert.equal(ana.bot.heldItem?.name, SKINNED);
    assert.equal(countOf(ana, PICKAXE), 0);
    assert.ok(labelOf(ana, skinned).lore.includes("Skin: Midnight"));
    assert.deepEqual(componentOf(skinned, "custom_model_data"), { floats: [7001], flags: [], strings: [], colors: [] });
    assert.deepEqual(await sourcesOf(ana, "tokens"), ["+10% Midnight (bonus)"]);

    await ana.ask("/skins remove");

    await comesToHold(ana, 0, SKINNED);
    assert.equal(componentOf(await itemOf(ana, PICKAXE), "custom_model_data"), undefined);
    assert.deepEqual(await sourcesOf(ana, "tokens"), []);
  });
});
