import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { found, recruit } from "../src/alliance.ts";
import { faceOff, find, hit, swing } from "../src/fight.ts";
import { game } from "./scene.ts";

describe("allies", () => {
  it("cannot hurt each other, until one leaves", async () => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await found(ana);
    await recruit(ana, bea);
    await faceOff(ana, bea, game.staff);

    for (const [attacker, victim] of [
      [ana, bea],
      [bea, ana],
    ] as const) {
      await swing(attacker, await find(attacker, victim.name));
      await attacker.screen.shows("action bar", /^That is your ally\.$/);
      await victim.catchUp();
      assert.equal(victim.bot.health, 20);
    }

    await bea.expect("/alliance leave", / has left /);
    assert.equal(await hit(ana, bea), 6);
  });
});
