import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "../src/client.ts";
import { Game } from "../src/game.ts";
import { options } from "../src/options.ts";

export const game = new Game();

/** For tests that need the server's files, console or process, or the playground's own ways. */
export const ownPlayground = { skip: options.server ? "needs a playground of its own" : false };

export async function balanceOf(player: Client, currency: "money" | "coins"): Promise<number> {
  const answer = await player.ask("/balance");
  const amount = { money: /\$([\d,.]+)$/m, coins: /([\d,.]+) coins$/m }[currency].exec(answer)?.[1];
  assert.ok(amount, `No exact amount of ${currency} in:\n${answer}`);
  return Number(amount.replaceAll(",", ""));
}

const originals = new Map<string, string>();

/** Changes one of the server's files until the end of the test. */
export function edit(file: string, from: string, to: string): void {
  const path = join(game.data, file);
  const text = readFileSync(path, "utf8");
  assert.ok(text.includes(from), `${file} has no "${from}"`);
  if (!originals.has(path)) originals.set(path, text);
  writeFileSync(
    path,
    text.replace(from, () => to),
  );
}

export async function tidyUp(): Promise<void> {
  await game.sendPlayersHome();
  if (originals.size > 0) {
    for (const [path, text] of originals) writeFileSync(path, text);
    originals.clear();
    await reload();
  }
  assert.deepEqual(game.faults.splice(0), [], "The server logged a fault.");
}

export async function reload(): Promise<void> {
  assert.match(await game.staff.client.ask("/cumbre reload"), /The config is reloaded\./);
}
