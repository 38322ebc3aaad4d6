import assert from "node:assert/strict";
import { describe, it, type TestContext } from "node:test";
import { crash, offerTrinket, TRINKET_LEVEL } from "../src/crash.ts";
import { SERVER_KINDS, SharedDatabase } from "../src/database-server.ts";
import { spread, sum } from "../src/figures.ts";
import type { Game } from "../src/game.ts";
import { options } from "../src/options.ts";
import { balanceOf, extraGame, ownPlayground, resumes } from "./scene.ts";

const PURSE = 100_000;
const MOST_LOST_MS = 2000;
const KILLS_BETWEEN_REPORTS = 10;

async function killAgainAndAgain(test: TestContext, game: Game, kills: number): Promise<void> {
  offerTrinket(game);
  await game.start();
  let [miner, buyer] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
  await game.staff.setBalance(buyer, "coins", PURSE);
  let [money, level] = [0, 0];
  const lostEarnings: number[] = [];
  const toldButLost: number[] = [];

  for (let kill = 1; kill <= kills; kill++) {
    await game.staff.sendMining(miner);
    const before = await crash(game, miner, buyer);
    await game.start();
    [miner, buyer] = await Promise.all([game.join(miner.name).then(resumes), game.join(buyer.name).then(resumes)]);

    const stonesKept = (await balanceOf(miner, "money")) - money;
    const levelKept = await game.stored(buyer).level(TRINKET_LEVEL);
    const lostMs = before.stones[stonesKept] ?? 0;
    const story = `Kill ${kill} left ${stonesKept} stones and level ${levelKept} of ${JSON.stringify(before)}`;
    assert.ok(before.level.committed > level, `Nothing was bought. ${story}`);
    assert.ok(levelKept >= before.level.committed, `A committed purchase was lost. ${story}`);
    assert.ok(levelKept <= before.level.asked && stonesKept <= before.stones.length, `Something doubled. ${story}`);
    assert.equal(await balanceOf(buyer, "coins"), PURSE - levelKept, `A purchase was split. ${story}`);
    assert.ok(stonesKept >= 0 && lostMs <= MOST_LOST_MS, `Too much mining was lost. ${story}`);

    [money, level] = [money + stonesKept, levelKept];
    lostEarnings.push(lostMs);
    toldButLost.push(Math.max(0, before.level.told - levelKept));
    if (kill % KILLS_BETWEEN_REPORTS === 0) console.log(`${kill} of ${kills} kills`);
  }

  test.diagnostic(`Kept ${money} stones and ${level} purchases. Mining lost: ${spread(lostEarnings)}.`);
  test.diagnostic(
    `Purchases announced but not yet committed, and so undone with their price: ${sum(toldButLost)}, ` +
      `in ${toldButLost.filter(Boolean).length} of ${kills} kills.`,
  );
}

// A purchase counts as committed once a second connection to the database has read it.
describe("kill -9 loses no committed purchase, and at most two seconds of earnings", ownPlayground, () => {
  it(`in ${options.kills} on sqlite`, (test) => killAgainAndAgain(test, extraGame(test), options.kills));

  for (const kind of options.sharedKills > 0 ? SERVER_KINDS : []) {
    it(`in ${options.sharedKills} on ${kind}`, async (test) => {
      const game = extraGame(test, { shared: await SharedDatabase.create(kind) });
      await killAgainAndAgain(test, game, options.sharedKills);
    });
  }
});
