import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import type { Client } from "../../src/client.ts";
import { spread } from "../../src/figures.ts";
import { options } from "../../src/options.ts";
import { mine } from "../../src/quarry.ts";
import { balanceOf, comesToHave, isPaused, resumes, type Network } from "../scene.ts";

const ORES = 3;
const EARNED = ORES * 8;
const PAID = 5;
const TIPPED = 2;

async function pay(payer: Client, payee: Client, money: number): Promise<void> {
  await payer.expect(`/pay ${payee.name} ${money}`, /^You paid /);
}

/** Ana goes to and fro, mining and paying Bea, who stays where she is and tips her. */
export async function hopAbout(test: TestContext, { north, south }: Network): Promise<void> {
  let [here, there] = [north, south];
  let ana = await here.newcomer("Ana");
  const bea = await north.newcomer("Bea");
  const pauses: number[] = [];

  for (let hop = 1; hop <= options.hops; hop++) {
    await here.staff.sendMining(ana);
    await mine(ana, ORES - 1, "iron_ore");

    // A proxy joins the new server first, and the player is still playing on the old one.
    const arrived = await there.join(ana.name);
    assert.ok(await isPaused(arrived), "Two servers had the profile at once.");
    await pay(ana, bea, PAID);
    await comesToHave(bea, hop * (PAID - TIPPED) + TIPPED);
    // The last ore is not saved yet as she leaves, and the tip is on its way to her.
    await Promise.all([pay(bea, ana, TIPPED), mine(ana, 1, "iron_ore")]);
    await ana.leave();

    const left = performance.now();
    ana = await resumes(arrived);
    pauses.push(performance.now() - left);
    await comesToHave(ana, hop * (EARNED - PAID + TIPPED));
    [here, there] = [there, here];
  }

  const shown = [await balanceOf(ana, "money"), await balanceOf(bea, "money")];
  await Promise.all([here.seeOff(ana), north.seeOff(bea)]);
  const stored = await Promise.all([ana, bea].map((player) => north.stored(player).balance("money")));
  const expected = [EARNED - PAID + TIPPED, PAID - TIPPED].map((each) => each * options.hops);
  assert.deepEqual(shown, expected);
  assert.deepEqual(stored, expected);
  test.diagnostic(`Mined $${EARNED * options.hops}, and the two have $${shown.join(" and $")}.`);
  test.diagnostic(`Paused after leaving the old server: ${spread(pauses)}.`);
}
