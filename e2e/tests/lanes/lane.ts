import { after, afterEach, before } from "node:test";
import { game, tidyUp } from "../scene.ts";
import { filesOf, type Lane } from "./files.ts";

/** Runs a lane's test files in this one process, on one server. */
export async function runLane(lane: Lane): Promise<void> {
  // All are loaded before any starts, or the runner could finish between two of them.
  const loaded = Promise.withResolvers<undefined>();
  before(() => loaded.promise.then(() => game.start()));
  afterEach(tidyUp);
  after(() => game.end());

  for (const file of filesOf(lane)) await import(`../${file}`);
  loaded.resolve(undefined);
}
