import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { found, recruit } from "../src/alliance.ts";
import { faceOff, find, hit, swing } from "../src/fight.ts";
import { game } from "./scene.ts";

describe("allies", () => {
  it("cannot hurt each other until one leaves, and their blows are no shield", async () => {
    const [ana, bea, eva] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea"), game.newcomer("Eva")]);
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

    await game.staff.move(eva, ana.bot.entity.position.offset(1, 0, 1));
    const [ally, stranger] = [await find(ana, bea.name), await find(eva, bea.name)];
    await swing(ana, ally);
    await swing(eva, stranger);
    await bea.until("the stranger's one blow", () => bea.bot.health < 20);

    await bea.expect("/alliance leave", / has left /);
    assert.equal(await hit(ana, bea), 6);
  });
});
