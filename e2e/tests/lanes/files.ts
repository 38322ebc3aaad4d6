import { globSync } from "node:fs";
import { join } from "node:path";
import { options } from "../../src/options.ts";

export const LANES = ["play", "storage"] as const;
export type Lane = (typeof LANES)[number];

const TESTS = join(import.meta.dirname, "..");

/** Outages stop the database servers, so every file that uses those has to be here. */
const STORAGE = ["crashes.test.ts", "network.test.ts", "outages.test.ts"];

export function filesOf(lane: Lane): string[] {
  return globSync(`${options.only}.test.ts`, { cwd: TESTS })
    .filter((file) => (STORAGE.includes(file) ? "storage" : "play") === lane)
    .sort();
}
