import type { TestContext } from "node:test";
import { until } from "../../src/until.ts";
import { comesToHave, type Network } from "../scene.ts";

/** Kills the north, and moves its player to the south, as a proxy does. */
export async function takeOver(test: TestContext, { north, south }: Network): Promise<void> {
  const before = await north.newcomer("Ana");
  await north.staff.setBalance(before, "money", 1000);
  await before.expect("/attributes buy merchant", /You paid \$250\./);
  await until("the commit", async () => (await north.stored(before).level("attribute:merchant")) === 1);

  await north.playground.stop("SIGKILL");
  const killed = performance.now();
  await south.playground.run(`cumbre eco give ${before.name} money 5`, /is on another server/);
  const ana = await south.join(before.name);

  await ana.screen.shows("chat", /Cumbre is paused for you/);
  await ana.screen.shows("chat", /^Your progress has loaded\.$/);
  test.diagnostic(`Resumed ${Math.round(performance.now() - killed)} ms after the kill.`);
  await comesToHave(ana, 755);
}
