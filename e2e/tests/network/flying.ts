import assert from "node:assert/strict";
import { dragonsOf, hatch, onlyDragonOf, seesNoDragonOf } from "../../src/dragon.ts";
import { resumes, type Network } from "../scene.ts";

/** Each server's staff stand at the spawn, and count Ana's dragons. */
export async function bringDragon({ north, south }: Network): Promise<void> {
  const before = await north.newcomer("Ana");
  await hatch(before, north.staff);
  await north.staff.setLevels(before, { "pet-level": 16 });
  await onlyDragonOf(before, north.staff.client);

  const arrived = await south.join(before.name);
  await south.staff.client.catchUp();
  assert.deepEqual(dragonsOf(arrived, south.staff.client), []);
  await before.leave();
  const ana = await resumes(arrived);

  assert.equal((await onlyDragonOf(ana, south.staff.client)).name, "parrot");
  await seesNoDragonOf(ana, north.staff.client);
}
