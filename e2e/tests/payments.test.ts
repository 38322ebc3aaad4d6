import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { unusedName } from "../src/game.ts";
import { balanceOf, comesToHave, game, ownPlayground } from "./scene.ts";

async function pair() {
  const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
  await game.staff.setBalance(ana, "money", 2000);
  return [ana, bea] as const;
}

describe("/pay", () => {
  it("moves money, tells both players, and is in the log", async () => {
    const [ana, bea] = await pair();

    assert.equal(await ana.ask(`/pay ${bea.name} 1.5K`), `You paid ${bea.name} $1,500.`);

    await bea.screen.shows("chat", new RegExp(`^${ana.name} paid you \\$1,500\\.$`));
    assert.deepEqual([await balanceOf(ana, "money"), await balanceOf(bea, "money")], [500, 1500]);
    await game.staff.client.expect(`/cumbre log ${ana.name}`, new RegExp(`pay ${bea.name}`));
  });

  it("reaches a player who is offline", async () => {
    const [ana, bea] = await pair();
    await bea.leave();

    assert.equal(await ana.ask(`/pay ${bea.name.toLowerCase()} 0.25`), `You paid ${bea.name} $0.25.`);

    await comesToHave(await game.join(bea.name), 0.25);
    assert.equal(await balanceOf(ana, "money"), 1999.75);
  });

  it("spends the same money once, however fast it is typed", async () => {
    const [ana, bea] = await pair();
    await bea.leave();

    for (let count = 0; count < 3; count++) ana.bot.chat(`/pay ${bea.name} 1500`);

    const answers = () => ana.screen.seen.chat.filter(({ text }) => /^(You paid|That costs)/.test(text));
    await ana.until("three answers", () => answers().length === 3);
    await comesToHave(await game.join(bea.name), 1500);
    assert.equal(await balanceOf(ana, "money"), 500);
  });

  it("refuses what cannot be sent, at no cost", async () => {
    const [ana, bea] = await pair();

    assert.equal(await ana.ask(`/pay ${bea.name} 2001`), "That costs $2,001. You have $2,000.");
    assert.equal(await ana.ask(`/pay ${bea.name} 5 coins`), "You cannot send coins to another player.");
    assert.equal(await ana.ask(`/pay ${ana.name} 5`), "You cannot pay yourself.");
    assert.match(await ana.ask(`/pay ${bea.name} -5`), /'-5' is not an amount/);
    assert.match(await ana.ask(`/pay ${unusedName("Cal")} 5`), /has played here/);
    assert.deepEqual([await balanceOf(ana, "money"), await balanceOf(bea, "money")], [2000, 0]);
  });
});

describe("/top", ownPlayground, () => {
  it("ranks by amount, online or not, and follows a payment", async () => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await game.staff.setBalance(ana, "shards", 1000);
    await game.staff.setBalance(bea, "shards", 950.5);
    await game.seeOff(bea);
    const board = async () => (await ana.ask("/top shards")).split("\n").slice(0, 3);

    assert.deepEqual(await board(), [
      "Top: shards (page 1)",
      ` 1. ${ana.name} 1,000 shards`,
      ` 2. ${bea.name} 950.5 shards`,
    ]);

    await ana.ask(`/pay ${bea.name} 100 shards`);
    await ana.until("the new order", async () => (await board())[1] === ` 1. ${bea.name} 1,050.5 shards`);
  });
});
