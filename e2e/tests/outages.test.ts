import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bossBarShows } from "../src/boss-bar.ts";
import { SERVER_KINDS, SharedDatabase } from "../src/database-server.ts";
import { smallDiskFor } from "../src/disk.ts";
import type { Game } from "../src/game.ts";
import { comesToHold, countOf, use } from "../src/items.ts";
import { mine } from "../src/quarry.ts";
import { balanceOf, comesToHave, extraGame, game, ownPlayground, resumes } from "./scene.ts";

const BOOSTER = "gold_nugget";
const REFUSED = /^That needs the database, which cannot be reached now/;
const PAUSED = /^Your progress is not loaded yet, so Cumbre is paused for you/;

interface Outage {
  begin(): unknown;
  end(): unknown;
  /** What the console says to a grant meanwhile. */
  answerToGrant: RegExp;
  /** And to the same order afterwards. */
  answerToRepeat: RegExp;
}

/** Ana plays through the outage, and Bea joins in the middle of it. A web shop sends its order again afterwards. */
async function playThrough(server: Game, outage: Outage): Promise<void> {
  await server.start();
  const { staff, playground } = server;
  const [ana, away] = await Promise.all([server.newcomer("Ana"), server.newcomer("Bea")]);
  await staff.setBalance(ana, "money", 1000);
  await staff.setBalance(away, "money", 70);
  await staff.give(ana, "booster:sell");
  await comesToHold(ana, 1, BOOSTER);
  await server.seeOff(away);
  await staff.sendMining(ana);

  await outage.begin();
  await mine(ana, 5, "iron_ore");
  await staff.client.screen.shows("chat", /^Cumbre cannot use its database/);

  await ana.expect("/attributes buy merchant", /^Merchant is now level 1\. You paid \$250\.$/);
  await ana.expect(`/pay ${away.name} 5`, REFUSED);
  const from = await ana.catchUp();
  await use(ana, BOOSTER);
  await ana.screen.shows("chat", REFUSED, from);
  assert.equal(countOf(ana, BOOSTER), 1);
  const order = `cumbre eco give ${ana.name} money 100 --id order-1`;
  await playground.run(order, outage.answerToGrant);
  const bea = await server.join(away.name);
  await bea.screen.shows("chat", PAUSED);
  await staff.client.screen.shows("chat", new RegExp(`^The progress of ${bea.name} could not be loaded`));

  await outage.end();
  await staff.client.screen.shows("chat", /^Cumbre can save again/);
  assert.equal(await server.stored(ana).level("attribute:merchant"), 1);
  await playground.run(order, outage.answerToRepeat);
  await bea.screen.shows("chat", /^Your progress has loaded\.$/);
  assert.equal(await balanceOf(bea, "money"), 70);
  await comesToHave(ana, 1000 + 5 * 8 - 250 + 100);
  await use(ana, BOOSTER);
  await bossBarShows(ana, /^\+25% Sell price/);
  await server.seeOff(ana);
  assert.equal(await server.stored(ana).balance("money"), 890);
}

describe("nobody is wiped by", ownPlayground, () => {
  for (const kind of SERVER_KINDS) {
    it(`a stopped ${kind}`, async (test) => {
      const shared = await SharedDatabase.create(kind);
      test.after(() => shared.control("start"));
      const outage = {
        begin: () => shared.control("stop"),
        end: () => shared.control("start"),
        answerToGrant: /It is kept safe/,
        answerToRepeat: /already made under this id/,
      };

      await playThrough(extraGame(test, { shared }), outage);
    });
  }

  it("a full disk", { skip: process.platform !== "linux" && "needs Linux" }, async (test) => {
    const server = extraGame(test);
    using disk = smallDiskFor(server);
    test.diagnostic(`The disk was ${disk.kind}.`);
    const outage = {
      begin: disk.fill,
      end: disk.free,
      answerToGrant: /FAILED and was not kept/,
      answerToRepeat: /now has/,
    };

    await playThrough(server, outage);
  });

  it("a corrupt row, which is left as it is until staff restore a snapshot", async () => {
    const [before, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await game.staff.setBalance(before, "money", 700);
    await game.staff.setLevels(before, { rank: 5 });
    await game.seeOff(before);
    const stored = game.stored(before);
    const [levels, torn] = [await stored.section("levels"), '{"money":"70'];
    await stored.overwrite("wallet", torn);

    const ana = await game.join(before.name);
    await ana.screen.shows("chat", PAUSED);
    await game.playground.logs(new RegExp(`${ana.name} could not be loaded .*wallet.* is unreadable`));
    await game.staff.sendMining(ana);
    await mine(ana, 1, "iron_ore");
    await game.staff.client.expect(`/cumbre eco give ${ana.name} money 5`, /It is kept safe/);
    await game.staff.setBalance(bea, "money", 1);
    await game.seeOff(ana);
    assert.deepEqual([await stored.section("wallet"), await stored.section("levels")], [torn, levels]);

    const history = await game.staff.client.ask(`/cumbre history ${ana.name}`);
    const snapshot = /(\d+)\. .* before: set \S+ rank 5/.exec(history)?.[1];
    assert.ok(snapshot, history);
    await game.staff.client.expect(`/cumbre restore ${ana.name} ${snapshot} confirm`, /is replaced/);
    await comesToHave(await resumes(await game.join(ana.name)), 705);
  });
});
