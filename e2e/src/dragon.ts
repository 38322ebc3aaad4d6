import assert from "node:assert/strict";
import type { Client } from "./client.ts";
import type { Entity } from "./fight.ts";
import { comesToHold, countOf } from "./items.ts";
import { nameOf } from "./puppets.ts";
import type { Staff } from "./staff.ts";

export const EGG = "dragon_egg";

/** How far from their eyes a player can click. */
const REACH = 3;
const EYES = 1.62;
/** The most days that an egg takes by default, times the price of one. */
const PRICE_OF_NO_WAIT = 8 * 50_000;

export function dragonsOf(owner: { name: string }, witness: Client): Entity[] {
  return Object.values(witness.bot.entities).filter((each) => nameOf(witness, each)?.includes(owner.name));
}

/** Waits for a dragon beside its owner, and checks that the witness sees no other. */
export async function onlyDragonOf(owner: Client, witness = owner): Promise<Entity> {
  const isBeside = ({ position }: Entity) => position.distanceTo(owner.bot.entity.position.offset(0, EYES, 0)) < REACH;
  const dragon = await witness.until(`a dragon beside ${owner.name}`, () => dragonsOf(owner, witness).find(isBeside));
  await witness.catchUp();
  assert.deepEqual(
    dragonsOf(owner, witness).map(({ id }) => id),
    [dragon.id],
  );
  return dragon;
}

export async function seesNoDragonOf(owner: { name: string }, witness: Client): Promise<void> {
  await witness.until(`the dragon of ${owner.name} to go`, () => dragonsOf(owner, witness).length === 0);
}

/** Right-clicks their dragon. As the game's own client does, it then uses what it holds as well. */
export async function touchDragon(owner: Client): Promise<void> {
  const dragon = await onlyDragonOf(owner);
  await owner.bot.lookAt(dragon.position.offset(0, 1, 0), true);
  await owner.bot.activateEntity(dragon);
  if (owner.bot.heldItem) owner.bot.activateItem();
  await owner.catchUp();
}

/** Staff provide the incubator, the egg and the money to skip the wait. */
export async function incubate(owner: Client, staff: Staff): Promise<void> {
  const eggs = countOf(owner, EGG);
  await staff.give(owner, "incubator");
  await staff.give(owner, "egg");
  await comesToHold(owner, eggs + 1, EGG);
  await staff.setBalance(owner, "money", PRICE_OF_NO_WAIT);
  await owner.expect("/incubator start", /^The egg is in the incubator/);
  await owner.until("the egg", async () => (await owner.ask("/incubator hasten")).includes("Your egg is ready"));
}

export async function hatch(owner: Client, staff: Staff): Promise<Entity> {
  await incubate(owner, staff);
  await owner.expect("/incubator hatch", /^Your dragon has hatched/);
  return onlyDragonOf(owner);
}
