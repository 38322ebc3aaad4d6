import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { unusedName } from "../src/game.ts";
import { balanceOf, comesToHave, game, ownPlayground } from "./scene.ts";

const REPEATED = /That grant was already made under this id/;

describe("a grant", () => {
  it("to someone who has never joined waits through a restart, and is applied once", ownPlayground, async () => {
    const name = unusedName("Ana");
    await game.playground.run(`cumbre eco give ${name.toUpperCase()} money 500`, /It waits for them/);
    await game.restart("SIGKILL");
    await game.staff.client.expect("/cumbre waiting", new RegExp(`${name}.*money 500`, "i"));

    const ana = await game.join(name);

    await ana.screen.shows("chat", /^While you were away, you received \$500\.$/);
    await game.seeOff(ana);
    assert.equal(await balanceOf(await game.join(name), "money"), 500);
  });

  it("with an id is made once, whether its player is here, away or yet to come", async () => {
    const name = unusedName("Ana");
    const order = (number: number, answer: RegExp) =>
      game.staff.client.expect(`/cumbre eco give ${name} money ${number} --id ${name}-${number}`, answer);

    await order(1, /It waits for them/);
    await order(1, REPEATED);
    const ana = await game.join(name);
    await order(1, REPEATED);
    await order(20, /now has \$21\b/);
    await order(20, REPEATED);
    await ana.leave();
    await order(20, REPEATED);
    await order(300, /now has \$321\b/);

    await comesToHave(await game.join(name), 321);
  });
});
