// A crowd plays on the playground, which logs Cumbre's time in each tick.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { writeSteadyConfig } from "../config.ts";
import { sqliteIn } from "../database.ts";
import { options } from "../options.ts";
import { Playground } from "../playground.ts";
import { Stored } from "../stored.ts";
import { Crowd, pitsFor, SQUAD } from "./crowd.ts";
import { Deeds } from "./deeds.ts";
import { LateGame } from "./late-game.ts";
import { memoryOf } from "./memory.ts";
import { printMemory, printParts, printShare } from "./report.ts";
import { shortfalls } from "./shortfalls.ts";
import { callsOf, during, readTicks, type Period } from "./ticks.ts";

const DATA = join(import.meta.dirname, "../../build/load");
const TICK_LOG = join(DATA, "ticks.jsonl");
/** The heap is touched in advance, as server owners have it, so that it does not move the resident size. */
const JAVA_OPTS = "-Xms1g -Xmx1g -XX:+UseG1GC -XX:+AlwaysPreTouch -XX:NativeMemoryTracking=summary";
const MINUTE_MS = 60_000;

const { clients, minutes, warmUp } = options;
assert.ok(clients > 0 && clients % SQUAD === 0, `--clients takes a multiple of ${SQUAD}.`);
assert.ok(minutes > 0, "--minutes takes at least 1.");

const deeds = new Deeds();
const pits = pitsFor(clients, deeds);
rmSync(DATA, { recursive: true, force: true });
mkdirSync(DATA, { recursive: true });
writeSteadyConfig(DATA);
writeFileSync(
  join(DATA, "mines.yml"),
  JSON.stringify({ mines: Object.fromEntries(pits.map((pit) => [pit.id, pit.config])) }),
);
writeFileSync(join(DATA, "pets.yml"), "incubator: {days: 0}");

const faults: string[] = [];
const server = new Playground(DATA, (fault) => faults.push(fault), {
  javaOptions: `${JAVA_OPTS} ${process.env.JAVA_OPTS ?? ""}`,
  words: ["--tick-log", TICK_LOG],
});
process.once("exit", () => {
  writeFileSync(join(DATA, "server.log"), server.log.join("\n"));
});
// Real clients take no processor from the server. On Linux a priority is of one thread only.
if (process.platform === "linux") execFileSync("chrt", ["--all-tasks", "--idle", "--pid", "0", String(process.pid)]);
else setPriority(constants.priority.PRIORITY_LOW);

const crowd = new Crowd(clients, pits, server, deeds);
await gather();
const [periods] = await Promise.all([measure(), crowd.play()]);
await Promise.all(crowd.players.map((player) => player.leave()));
await server.stop();

const ticks = readTicks(TICK_LOG);
printShare(during(periods, ticks));
printParts(during(periods, ticks));
deeds.breaks = callsOf("PlayerBlockBreakEvent", ticks);
for (const player of crowd.players) deeds["blocks paid"] += await new Stored(sqliteIn(DATA), player).blocksMined();
console.log("\nWhat the players did, with the warm-up:");
console.table(Object.fromEntries(Object.entries(deeds)));
assert.deepEqual(shortfalls(deeds, clients / SQUAD, warmUp / 60 + minutes), [], "The players did too little.");
assert.deepEqual(faults, [], "The server logged a fault.");

async function gather(): Promise<void> {
  console.log(`${clients} clients join, and are given late-game profiles.`);
  for (const squad of Map.groupBy(crowd.players, (_, each) => Math.floor(each / SQUAD)).values()) {
    await Promise.all(squad.map((player) => player.join()));
  }
  const lateGame = new LateGame(server, sqliteIn(DATA));
  await lateGame.reach(crowd.players);
  await lateGame.hatchDragons(crowd.dragonOwners);
  await lateGame.formAlliances(crowd.players);
}

/** Returns the minutes that count. Reading the memory stops the server, so it falls between them. */
async function measure(): Promise<Period[]> {
  console.log(`They play for ${warmUp} s to warm up, and then for ${minutes} min.`);
  const counted: Period[] = [];
  await setTimeout(warmUp * 1000);
  printMemory(0, await memoryOf(server.pid, DATA));
  while (counted.length < minutes) {
    const from = Date.now();
    await setTimeout(MINUTE_MS);
    counted.push({ from, to: Date.now() });
    printMemory(counted.length, await memoryOf(server.pid, DATA));
  }
  crowd.stop();
  return counted;
}
