import type { Deeds } from "./deeds.ts";

/** What is too little for the run to count. Each rate is at most half of what the players' pace gives. */
export function shortfalls(deeds: Deeds, squads: number, minutes: number): string[] {
  const often = (timesAMinute: number) => Math.floor(timesAMinute * squads * minutes);
  const least: Record<keyof Deeds, number> = {
    digs: often(1100),
    // A neighbour's blast can take a block first.
    breaks: Math.floor(deeds.digs * 0.85),
    // Only blasts make it more than the breaks.
    "blocks paid": Math.ceil(deeds.breaks * 1.2),
    "mine resets": Math.floor((squads * Math.max(0, minutes - 2)) / 10),
    "hits on players": often(60),
    "hits on mobs": often(20),
    "dragon strikes": often(1),
    kills: often(10),
    "menus asked for": often(3),
    "menus opened": Math.floor(deeds["menus asked for"] * 0.9),
    clicks: often(6),
    "menus opened by a click": often(1),
    "/stats": often(0.5),
    rejoins: Math.floor(3 * minutes),
  };
  return (Object.keys(least) as (keyof Deeds)[])
    .filter((deed) => deeds[deed] < least[deed])
    .map((deed) => `${deed}: ${deeds[deed]}, and not at least ${least[deed]}`);
}
