import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import { bossBarShows, bossBarsOf } from "../../src/boss-bar.ts";
import { comesToHold, equip, itemOf, use } from "../../src/items.ts";
import { blockAt, mine } from "../../src/quarry.ts";
import { balanceOf, type Network } from "../scene.ts";

const MARKET_DAY = "bell";

export async function share(test: TestContext, { north, south }: Network): Promise<void> {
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
  await ana.until("Bea on the board", async () => (await ana.ask("/top")).includes(`. ${bea.name} $120`));
  assert.match(await ana.ask("/top blocks"), new RegExp(`\\. ${bea.name} 2$`, "m"));

  await south.playground.run("cumbre unboost *", /have ended/);
  await ana.until("the bar to go", () => bossBarsOf(ana).length === 0);
}
