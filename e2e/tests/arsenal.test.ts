import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../src/client.ts";
import { faceOff, hit } from "../src/fight.ts";
import { comesToHold, use } from "../src/items.ts";
import { Pace } from "../src/pace.ts";
import { game } from "./scene.ts";

const MODULES = { attack: "blaze_rod", defense: "turtle_scute", speed: "breeze_rod" };

async function install(player: Client, upgrade: keyof typeof MODULES): Promise<void> {
  await game.staff.give(player, `module:${upgrade}`);
  await use(player, MODULES[upgrade]);
  await player.screen.shows("chat", new RegExp(` Core is now level 1: \\+2% ${upgrade}\\.$`, "i"));
  await comesToHold(player, 0, MODULES[upgrade]);
}

describe("an arsenal module", () => {
  it("multiplies a blow on top of other bonuses, and more with upgrade power", async () => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await game.staff.addBonuses(ana, "attack 0.25");
    await install(ana, "attack");
    await faceOff(ana, bea, game.staff);
    assert.equal(await hit(ana, bea), 7.65, "6 × 1.25 × 1.02");

    await game.staff.addBonuses(ana, "upgrade-power 4");
    assert.equal(await hit(ana, bea), 8.25, "6 × 1.25 × 1.1");
  });

  it("softens a blow, and more with upgrade power", async () => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await install(bea, "defense");
    await faceOff(ana, bea, game.staff);
    assert.equal(await hit(ana, bea), 5.882, "6 / 1.02");

    await game.staff.addBonuses(bea, "upgrade-power 9");
    assert.equal(await hit(ana, bea), 5, "6 / 1.2");
  });

  it("changes the speed that the client walks at, and more with the Armorer's upgrade power", async () => {
    const ana = await game.newcomer("Ana");
    const pace = new Pace(ana);
    await install(ana, "speed");
    await pace.comesTo(1.02);

    await game.staff.setBalance(ana, "gems", 120);
    await ana.expect("/senators hire armorer", /^Armorer is yours/);
    await pace.comesTo(1.024);
  });
});
