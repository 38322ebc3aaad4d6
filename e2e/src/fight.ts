import type { Bot } from "mineflayer";
import { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import { equip } from "./items.ts";
import { options } from "./options.ts";
import type { Staff } from "./staff.ts";

export type Entity = Bot["entity"];

/** Longer than a victim's invulnerability, and than a sword takes to regain its full damage. */
const TICKS_BETWEEN_BLOWS = 13;
const ONE_ROW = 20;
const HEALTH = 9;
const RING = new Vec3(0.5, 40, 8.5);

export function find(player: Client, name: string): Promise<Entity> {
  return player.until(name, () => player.bot.nearestEntity((each) => [each.username, each.name].includes(name)));
}

export function healthOf(mob: Entity): number {
  return Number(mob.metadata[HEALTH]);
}

export async function swing(attacker: Client, target: Entity): Promise<void> {
  attacker.bot.attack(target);
  await attacker.catchUp();
}

/** Swings until `landed` says that a blow has told. */
export async function swingUntil(attacker: Client, target: Entity, landed: () => Promise<boolean>): Promise<void> {
  await attacker.until("a blow to land", async () => {
    await swing(attacker, target);
    if (await landed()) return true;
    await attacker.bot.waitForTicks(TICKS_BETWEEN_BLOWS);
    return false;
  });
}

/** Lands one blow, and returns the health that it took from a victim whose row of hearts stands for `maxHealth`. */
export async function hit(attacker: Client, victim: Client, maxHealth = ONE_ROW): Promise<number> {
  await victim.catchUp();
  let shown = victim.bot.health;
  let lost = 0;
  // Packet by packet, because the victim heals in between.
  const watch = () => {
    lost += Math.max(0, shown - victim.bot.health);
    shown = victim.bot.health;
  };
  victim.bot.on("health", watch);
  await swingUntil(attacker, await find(attacker, victim.name), async () => {
    await victim.catchUp();
    return lost > 0;
  });
  victim.bot.off("health", watch);
  return Number(((lost * maxHealth) / ONE_ROW).toFixed(3));
}

/** Fights a mob to its death, with staff to carry the attacker after it. */
export async function slay(attacker: Client, mob: Entity, staff: Staff): Promise<void> {
  let dead = false;
  const watch = (entity: Entity) => void (dead ||= entity === mob);
  const chase = () => staff.move(attacker, new Vec3(mob.position.x + 2, RING.y, mob.position.z));
  attacker.bot.on("entityDead", watch);
  await chase();
  await swingUntil(attacker, mob, async () => {
    if (!dead) await chase();
    return dead;
  });
  attacker.bot.off("entityDead", watch);
}

/** Puts two players face to face, with a sword in the first one's hand. */
export async function faceOff(attacker: Client, victim: Client, staff: Staff): Promise<void> {
  await staff.move(attacker, RING);
  await staff.move(victim, RING.offset(2, 0, 0));
  await arm(attacker, staff);
}

export async function arm(player: Client, staff: Staff): Promise<void> {
  await staff.supply(player, "iron_sword");
  await equip(player, "iron_sword");
  // Everywhere but on the playground, a sword that has just been drawn is weak.
  if (options.server) await player.bot.waitForTicks(TICKS_BETWEEN_BLOWS);
}

export async function summon(kind: string, hunter: Client, staff: Staff): Promise<Entity> {
  await staff.move(hunter, RING);
  const earlier = new Set(Object.values(hunter.bot.entities));
  await staff.client.type(`/summon ${kind} ${RING.x - 2} ${RING.y} ${RING.z}`);
  return hunter.until(`a new ${kind}`, () =>
    hunter.bot.nearestEntity((each) => each.name === kind && !earlier.has(each) && each.position.distanceTo(RING) < 4),
  );
}
