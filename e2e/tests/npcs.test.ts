import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Vec3 } from "vec3";
import type { Client } from "../src/client.ts";
import { swing } from "../src/fight.ts";
import { menuOf } from "../src/menu.ts";
import { allNamed, ATTENDANT, meet, talkTo, WARDEN_OF_THE_KEEP } from "../src/puppets.ts";
import { game, keep, ownPlayground, reload } from "./scene.ts";

async function standsOnlyAt(witness: Client, npc: { name: string }, place: Vec3): Promise<void> {
  await meet(witness, npc);
  await witness.catchUp();
  assert.deepEqual(
    allNamed(witness, npc.name).map(({ position }) => position),
    [place],
  );
}

describe("an NPC", ownPlayground, () => {
  it("answers a blow with its menu, and is neither hurt nor moved", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.move(ana, WARDEN_OF_THE_KEEP.at.offset(-2, 0, 0));
    const hurt: unknown[] = [];
    ana.bot.on("entityHurt", (entity) => void hurt.push(entity));

    await swing(ana, await meet(ana, WARDEN_OF_THE_KEEP));

    assert.equal(menuOf(ana)?.title, "Dungeons");
    assert.deepEqual(hurt, []);
    await standsOnlyAt(ana, WARDEN_OF_THE_KEEP, WARDEN_OF_THE_KEEP.at);
  });

  it("stands where staff put it, once, after a reload and after a restart", async () => {
    keep("places.yml");
    const porch = new Vec3(-2.5, 40, 0.5);
    await game.staff.move(game.staff.client, porch);

    await game.staff.client.expect("/cumbre npc place guild", /is now where you stand/);
    await standsOnlyAt(game.staff.client, ATTENDANT, porch);
    await reload();
    await standsOnlyAt(game.staff.client, ATTENDANT, porch);
    await game.restart();

    const ana = await game.newcomer("Ana");
    await standsOnlyAt(ana, ATTENDANT, porch);
    assert.equal((await talkTo(ana, ATTENDANT)).title, "Adventurers' Guild");
    await game.staff.client.expect("/cumbre npc remove guild", /has no place now/);
    await ana.until("the attendant to go", () => allNamed(ana, ATTENDANT.name).length === 0);
  });
});
