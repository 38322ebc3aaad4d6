import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { arm, faceOff, find, hit, slay, swing } from "../src/fight.ts";
import { countOf } from "../src/items.ts";
import { game, ownPlayground } from "./scene.ts";

describe("the playground", ownPlayground, () => {
  it("listens on loopback, and takes Cumbre's commands at its console", async () => {
    const ana = await game.newcomer("Ana");

    assert.equal((await game.playground.address()).host, "127.0.0.1");
    await game.playground.run(`cumbre eco give ${ana.name} gems 1.5K`, /now has 1,500 gems/);
    await ana.screen.shows("chat", /^You received 1,500 gems\.$/);
  });

  it("has a zombie that hits back, drops its loot and returns", async () => {
    const ana = await game.newcomer("Ana");
    const zombie = await find(ana, "zombie");
    await arm(ana, game.staff);
    await game.staff.move(ana, zombie.position.offset(1, 0, 0));
    await swing(ana, zombie);
    await ana.until("the zombie's blow", () => ana.bot.health < 20);

    await game.staff.addBonuses(ana, "attack 9");
    await slay(ana, zombie, game.staff);

    const loot = await find(ana, "item");
    await ana.until("the loot", async () => {
      await game.staff.move(ana, loot.position);
      return countOf(ana, "rotten_flesh") > 0;
    });
    await ana.until("its successor", () => ana.bot.nearestEntity((each) => each.name === "zombie" && each !== zombie));
  });

  it("names a killer, and brings the victim back whole", async () => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await faceOff(ana, bea, game.staff);
    await game.staff.setLevels(bea, { prestige: 1, rank: 10 });
    await game.staff.addBonuses(ana, "attack 9");

    await hit(ana, bea);

    await ana.screen.shows("chat", new RegExp(`^${bea.name} was slain by ${ana.name}$`));
    await bea.until("a full row of hearts", () => bea.bot.health === 20);
  });

  it("keeps a wound, and the extra health around it, through a rejoin", async () => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await game.staff.setLevels(bea, { prestige: 1, rank: 10 });
    await faceOff(ana, bea, game.staff);
    await hit(ana, bea);
    await bea.leave();

    const again = await game.join(bea.name);

    assert.ok(again.bot.health < 20);
    await faceOff(ana, again, game.staff);
    assert.equal(await hit(ana, again, 40), 5.82);
  });
});
