import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Client } from "./client.ts";
import type { Game } from "./game.ts";
import { mine } from "./quarry.ts";

/** An attribute whose every level costs one coin, so that purchases can go on and on. */
const TRINKET = {
  "max-level": 1_000_000,
  currency: "coins",
  cost: { first: 1, plus: 0 },
  "per-level": { attack: 1e-6 },
};
export const TRINKET_LEVEL = "attribute:trinket";

/** More than two seconds, so that a server that saved nothing of a run would fail it. */
const SHORTEST_RUN_MS = 2200;
const LONGEST_RUN_MS = 3400;
const BETWEEN_LOOKS_MS = 20;

/** What had happened by the time that a server was killed. */
export interface Crash {
  /** For each stone, which sells for $1, how long before the kill the miner started on it. */
  stones: number[];
  /** The last level that the buyer asked for, was told of, and that a second connection to the database read. */
  level: { asked: number; told: number; committed: number };
}

export function offerTrinket(game: Game): void {
  writeFileSync(join(game.data, "attributes.yml"), JSON.stringify({ attributes: { trinket: TRINKET } }));
}

/**
 * Has one player mine and another buy, each once a tick, and sends SIGKILL at a random moment. They are two, since a
 * purchase also commits its buyer's earnings.
 */
export async function crash(game: Game, miner: Client, buyer: Client): Promise<Crash> {
  const stored = game.stored(buyer);
  const start = await stored.level(TRINKET_LEVEL);
  const level = { asked: start, told: start, committed: start };
  const started: number[] = [];
  let killedAt: number | undefined;

  buyer.screen.on("shown", (_, { text }) => {
    level.told = Number(/ is now level ([\d,]+)\./.exec(text)?.[1]?.replaceAll(",", "") ?? level.told);
  });
  const untilKilled = async (step: () => Promise<void>) => {
    try {
      while (killedAt === undefined) await step();
    } catch (failure) {
      if (killedAt === undefined) throw failure;
    }
  };

  await Promise.all([
    untilKilled(() => {
      started.push(performance.now());
      return mine(miner, 1, "stone");
    }),
    untilKilled(() => {
      level.asked++;
      return buyer.type("/attributes buy trinket");
    }),
    untilKilled(async () => {
      level.committed = await stored.level(TRINKET_LEVEL);
      await setTimeout(BETWEEN_LOOKS_MS);
    }),
    setTimeout(randomInt(SHORTEST_RUN_MS, LONGEST_RUN_MS)).then(() => {
      killedAt = performance.now();
      return game.playground.stop("SIGKILL");
    }),
  ]);
  await game.sendPlayersHome();
  return { stones: started.map((moment) => (killedAt ?? moment) - moment), level };
}
