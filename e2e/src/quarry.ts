import { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import { sum } from "./figures.ts";
import { options } from "./options.ts";
import { textOf } from "./text.ts";

/** The mine of the playground's mines.yml. */
export const QUARRY = {
  id: "quarry",
  from: new Vec3(10, 36, -4),
  to: new Vec3(18, 39, 4),
  spawn: new Vec3(7.5, 40, 0.5),
  middle: new Vec3(14.5, 40, 0.5),
};

/** What Cumbre's pickaxe is made of. */
export const PICKAXE = "diamond_pickaxe";

export function quarryBlocks(): Vec3[] {
  return blocksBetween(QUARRY.from, QUARRY.to);
}

export function blocksBetween(corner: Vec3, opposite: Vec3): Vec3[] {
  const [from, to] = [corner.min(opposite), corner.max(opposite)];
  const span = (axis: "x" | "y" | "z") =>
    Array.from({ length: to[axis] - from[axis] + 1 }, (_, step) => from[axis] + step);
  return span("y").flatMap((y) => span("x").flatMap((x) => span("z").map((z) => new Vec3(x, y, z))));
}

export function blockAt({ bot }: Client, place: Vec3): string | undefined {
  return bot.blockAt(place)?.name;
}

export async function quarryIsFull(player: Client): Promise<void> {
  await player.until("a full quarry", () =>
    quarryBlocks().every((place) => (blockAt(player, place) ?? "air") !== "air"),
  );
}

export async function dig(player: Client, places: Vec3[]): Promise<void> {
  // The playground does not time digging, as other servers do.
  if (!options.server) player.bot.digTime = () => 0;
  for (const place of places) {
    const block = await player.until(`the block at ${place.toString()}`, () => player.bot.blockAt(place));
    await player.bot.dig(block, true);
  }
  await player.catchUp();
}

export async function rightClick(player: Client, place: Vec3): Promise<void> {
  const block = await player.until(`the block at ${place.toString()}`, () => player.bot.blockAt(place));
  // Left to itself, mineflayer takes a second to turn its head.
  await player.bot.lookAt(place.offset(0.5, 0.5, 0.5), true);
  await player.bot.activateBlock(block);
  await player.catchUp();
}

/** Breaks the quarry's nearest blocks of one kind, but never the one underfoot. */
export async function mine(player: Client, count: number, kind: string): Promise<void> {
  const feet = player.bot.entity.position;
  const underfoot = feet.floored().offset(0, -1, 0);
  const places = quarryBlocks().filter((place) => blockAt(player, place) === kind && !place.equals(underfoot));
  await dig(player, places.sort((a, b) => a.distanceTo(feet) - b.distanceTo(feet)).slice(0, count));
}

/** Waits for the action bar to account for `items`, and returns the money that it showed for them. */
export function tallied(player: Client, items: number): Promise<number> {
  return player.until(`${items} sales on the action bar`, () => {
    const tallies = [...textOf(player.screen.seen["action bar"]).matchAll(/^\+\$([\d,.]+) \((\d+) sold\)$/gm)];
    const total = (group: number) => sum(tallies.map((tally) => Number(tally[group]?.replaceAll(",", ""))));
    return total(2) === items && total(1);
  });
}
