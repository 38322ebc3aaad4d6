// Every test file runs in this one process, on one server.
import { globSync } from "node:fs";
import { after, afterEach, before } from "node:test";
import { options } from "../src/options.ts";
import { game, tidyUp } from "./scene.ts";

const files = globSync(`${options.only}.test.ts`, { cwd: import.meta.dirname }).sort();
if (files.length === 0) throw new Error(`There is no tests/${options.only}.test.ts.`);

// All are loaded before any starts, or the runner could finish between two of them.
const loaded = Promise.withResolvers<undefined>();
before(() => loaded.promise.then(() => game.start()));
afterEach(tidyUp);
after(() => game.end());

for (const file of files) await import(`./${file}`);
loaded.resolve(undefined);
