import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bossBarShows, bossBarsOf } from "../src/boss-bar.ts";
import type { Client } from "../src/client.ts";
import { arm, slay, swingUntil } from "../src/fight.ts";
import { iconOf, openMenu } from "../src/menu.ts";
import { BROOD_MOTHER, meet } from "../src/puppets.ts";
import { balanceOf, game, ownPlayground } from "./scene.ts";

const BAR = /^Brood Mother$/;

async function fighter(name: string, attack: number): Promise<Client> {
  const player = await game.newcomer(name);
  await game.staff.addBonuses(player, `attack ${attack}`);
  await arm(player, game.staff);
  return player;
}

describe("a boss", ownPlayground, () => {
  it("fights, shows its health to those near it, and rewards everyone who did their share", async () => {
    const [ana, bea] = [await fighter("Ana", 9), await fighter("Bea", 29)];
    assert.deepEqual(bossBarsOf(ana), []);

    await game.staff.move(ana, BROOD_MOTHER.at.offset(2, 0, 0));
    await game.staff.move(bea, BROOD_MOTHER.at.offset(0, 0, -20));
    const boss = await meet(ana, BROOD_MOTHER);
    for (const player of [ana, bea]) assert.equal((await bossBarShows(player, BAR)).progress, 1);
    await ana.until("the boss's blow", () => ana.bot.health <= 20 - 6);

    let isWounded = false;
    ana.bot.on("entityHurt", (entity) => void (isWounded ||= entity === boss));
    await swingUntil(ana, boss, async () => {
      await game.staff.move(ana, boss.position.offset(2, 0, 0));
      return isWounded;
    });
    await bea.until("7/10 of the bar", () => bossBarsOf(bea)[0]?.progress.toFixed(2) === "0.70");
    await game.staff.move(ana, BROOD_MOTHER.at.offset(0, 0, -20));
    await slay(bea, await meet(bea, BROOD_MOTHER), game.staff);

    for (const player of [ana, bea]) {
      await player.screen.shows("chat", /^Dungeon completed: Spider Nest$/);
      await player.screen.shows("chat", /^Your reward: 400 coins, .+/);
      assert.equal(await balanceOf(player, "coins"), 400);
      assert.deepEqual(bossBarsOf(player), []);
    }
    await game.staff.client.screen.shows(
      "chat",
      new RegExp(`^Brood Mother has fallen to (?=.*${ana.name}).*${bea.name}`),
    );
    await openMenu(ana, "/dungeons");
    assert.match(iconOf(ana, /^Spider Nest$/).lore.join("\n"), /It comes back in .*\nCompleted\. Wins: 1/);

    await game.staff.client.expect(`/cumbre boss spawn ${BROOD_MOTHER.id}`, /is in its place/);
    assert.equal((await bossBarShows(ana, BAR)).progress, 1);
  });
});
