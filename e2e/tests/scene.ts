import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";
import type { Client } from "../src/client.ts";
import { replaced } from "../src/config.ts";
import { SharedDatabase, type ServerKind } from "../src/database-server.ts";
import { Game } from "../src/game.ts";
import { options } from "../src/options.ts";

export const game = new Game();

/** For tests that need the server's files, console or process, or the playground's own ways. */
export const ownPlayground = { skip: options.server ? "needs a playground of its own" : false };

export async function balanceOf(player: Client, currency: "money" | "coins" | "tokens"): Promise<number> {
  const answer = await player.ask("/balance");
  const amount = new RegExp(currency === "money" ? "\\$([\\d,.]+)$" : `([\\d,.]+) ${currency}$`, "m").exec(answer)?.[1];
  assert.ok(amount, `No exact amount of ${currency} in:\n${answer}`);
  return Number(amount.replaceAll(",", ""));
}

/** Waits for a balance that comes by way of the database. */
export async function comesToHave(player: Client, money: number): Promise<void> {
  let seen: number | undefined;
  await player.until(
    () => `$${money}, and saw $${seen ?? "?"}`,
    async () => (seen = await balanceOf(player, "money")) === money,
  );
}

/** What /stats lists for one stat, such as "+5% Staff (bonus)". */
export async function sourcesOf(player: Client, stat: string, asker = player): Promise<string[]> {
  const answer = await asker.ask(asker === player ? `/stats ${stat}` : `/stats ${player.name} ${stat}`);
  assert.match(answer, /^Total: /m);
  return answer.split("\n").flatMap((line) => /^ (.+\))$/.exec(line)?.[1] ?? []);
}

export async function isPaused(player: Client): Promise<boolean> {
  return !/^Balance of /m.test(await player.ask("/balance"));
}

export async function resumes(player: Client): Promise<Client> {
  await player.until("Cumbre to resume", async () => !(await isPaused(player)));
  return player;
}

/** A server beside the usual one, until the end of the test. It is not started yet. */
export function extraGame(test: TestContext, ...settings: ConstructorParameters<typeof Game>): Game {
  const extra = new Game(...settings);
  test.after(async () => {
    await extra.end();
    assertFaultless(extra);
  });
  return extra;
}

export interface Network {
  north: Game;
  south: Game;
}

/** Two servers that start at once on one new database. */
export async function network(test: TestContext, kind: ServerKind): Promise<Network> {
  const shared = await SharedDatabase.create(kind);
  const north = extraGame(test, { shared, staffName: "NorthSteward" });
  const south = extraGame(test, { shared, staffName: "SouthSteward" });
  await Promise.all([north.start(), south.start()]);
  return { north, south };
}

function assertFaultless({ faults }: Game): void {
  assert.deepEqual(faults.splice(0), [], "The server logged a fault.");
}

const originals = new Map<string, string>();

/** Has one of the server's files put back as it is now, at the end of the test. */
export function keep(file: string): void {
  const path = join(game.data, file);
  if (!originals.has(path)) originals.set(path, readFileSync(path, "utf8"));
}

/** Changes one of the server's files until the end of the test. */
export function edit(file: string, from: string | RegExp, to: string): void {
  const path = join(game.data, file);
  keep(file);
  writeFileSync(path, replaced(path, from, to));
}

export async function tidyUp(): Promise<void> {
  await game.sendPlayersHome();
  if (originals.size > 0) {
    for (const [path, text] of originals) writeFileSync(path, text);
    originals.clear();
    await reload();
  }
  assertFaultless(game);
}

export async function reload(): Promise<void> {
  assert.match(await game.staff.client.ask("/cumbre reload"), /The config is reloaded\./);
}
