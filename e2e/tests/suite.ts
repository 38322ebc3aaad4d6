// Runs the lanes side by side, since each spends most of its time waiting for a tick, a lease or a restart.
import { createWriteStream, mkdirSync } from "node:fs";
import { join } from "node:path";
import { run } from "node:test";
import { junit, spec } from "node:test/reporters";
import { options } from "../src/options.ts";
import { filesOf, LANES } from "./lanes/files.ts";

const REPORTS = join(import.meta.dirname, "../build");

const lanes = LANES.filter((lane) => filesOf(lane).length > 0);
if (lanes.length === 0) throw new Error(`There is no tests/${options.only}.test.ts.`);

const results = run({
  files: lanes.map((lane) => join(import.meta.dirname, "lanes", `${lane}.ts`)),
  argv: process.argv.slice(2),
  // Someone else's server has one Steward and one quarry.
  concurrency: options.server ? 1 : lanes.length,
});
results.on("test:fail", () => void (process.exitCode = 1));
results.compose<NodeJS.ReadableStream>(new spec()).pipe(process.stdout);
mkdirSync(REPORTS, { recursive: true });
results.compose<NodeJS.ReadableStream>(junit).pipe(createWriteStream(join(REPORTS, "results.xml")));
