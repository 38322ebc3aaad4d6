import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bossBarShows } from "../src/boss-bar.ts";
import { SERVER_KINDS } from "../src/database-server.ts";
import { comesToHold, equip, itemOf, use } from "../src/items.ts";
import { blockAt, mine } from "../src/quarry.ts";
import { balanceOf, network, ownPlayground } from "./scene.ts";

const MARKET_DAY = "bell";

describe("two servers that share a database", ownPlayground, () => {
  for (const kind of SERVER_KINDS) {
    it(`share grants, serials, global boosters and leaderboards, on ${kind}`, async (test) => {
      const { north, south } = await network(test, kind);
      const [ana, bea] = await Promise.all([north.newcomer("Ana"), south.newcomer("Bea")]);

      const order = `cumbre eco give ${bea.name} money 100 --id order-1`;
      await north.playground.run(order, /is on another server, which will apply it/);
      await south.playground.run(order, /already made under this id/);
      await bea.screen.shows("chat", /^You received \$100\.$/);

      await south.playground.run(`cumbre give ${ana.name} booster:market-day`, /is on another server/);
      await south.staff.copy(await itemOf(ana, MARKET_DAY), bea);
      await equip(ana, MARKET_DAY);
      const lawn = ana.bot.entity.position.floored().offset(2, -1, 0);
      await ana.bot.activateBlock(await ana.until("the lawn", () => ana.bot.blockAt(lawn)));

      await bossBarShows(ana, /^\+25% Sell price 1h$/);
      const started = performance.now();
      await bossBarShows(bea, /^\+25% Sell price 1h$/);
      test.diagnostic(`The booster reached the other server in ${Math.round(performance.now() - started)} ms.`);
      await bea.screen.shows("chat", new RegExp(`^Everyone has \\+25% Sell price for .+, thanks to ${ana.name}!$`));
      await comesToHold(ana, 0, MARKET_DAY);
      assert.equal(blockAt(ana, lawn.offset(0, 1, 0)), "air");

      await use(bea, MARKET_DAY);
      await bea.screen.shows("chat", /^That item has been used already\.$/);

      await south.staff.sendMining(bea);
      await mine(bea, 2, "iron_ore");
      assert.equal(await balanceOf(bea, "money"), 120);
      await ana.until("Bea on the board", async () => (await ana.ask("/top")).includes(`1. ${bea.name} $120`));
      assert.match(await ana.ask("/top blocks"), new RegExp(`1\\. ${bea.name} 2$`, "m"));
    });
  }
});
