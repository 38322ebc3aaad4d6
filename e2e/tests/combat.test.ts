import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../src/client.ts";
import { faceOff, find, hit, swingUntil } from "../src/fight.ts";
import { equip } from "../src/items.ts";
import { game } from "./scene.ts";

/** An iron sword's damage. */
const BLOW = 6;

const RESET_GAPS = [
  { attacker: 10, victim: 10, percent: 100 },
  { attacker: 15, victim: 10, percent: 125 },
  { attacker: 10, victim: 15, percent: 85 },
  { attacker: 30, victim: 10, percent: 200 },
  { attacker: 10, victim: 60, percent: 40 },
];

async function duel(): Promise<[Client, Client]> {
  const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
  await faceOff(ana, bea, game.staff);
  return [ana, bea];
}

describe("combat", () => {
  for (const { attacker, victim, percent } of RESET_GAPS) {
    it(`${attacker} resets against ${victim} deal ${percent}%, as /resets says`, async () => {
      const [ana, bea] = await duel();
      await game.staff.setLevels(ana, { rebirth: attacker });
      await game.staff.setLevels(bea, { rebirth: victim });

      assert.match(await ana.ask(`/resets ${bea.name}`), new RegExp(`You deal ${percent}% damage`));
      assert.equal(await hit(ana, bea), (BLOW * percent) / 100);
    });
  }

  it("a prestige is a reset, and its extra health is real and shows as one row", async () => {
    const [ana, bea] = await duel();
    await game.staff.setLevels(bea, { prestige: 1, rank: 10 });

    assert.equal(await hit(ana, bea, 40), 5.82);
  });

  it("attack and a crit multiply a blow, defense divides it, and armor comes last", async () => {
    const [ana, bea] = await duel();
    await game.staff.addBonuses(ana, "attack 1", "crit-chance 1");
    await game.staff.addBonuses(bea, "defense 2");
    assert.equal(await hit(ana, bea), (BLOW * 2 * 1.5) / 3);
    await ana.screen.shows("action bar", /^Critical hit!$/);

    await game.staff.supply(bea, "iron_chestplate");
    await equip(bea, "iron_chestplate", "torso");
    assert.equal(await hit(ana, bea), 5.28);
  });

  it("a dodge cancels the blow", async () => {
    const [ana, bea] = await duel();
    await game.staff.addBonuses(bea, "dodge-chance 1");

    await swingUntil(ana, await find(ana, bea.name), async () => {
      await bea.catchUp();
      return bea.screen.seen["action bar"].some(({ text }) => text === "Dodged!");
    });

    await ana.screen.shows("action bar", /^Your attack was dodged\.$/);
    assert.equal(bea.bot.health, 20);
  });
});
