import { setTimeout } from "node:timers/promises";

/** Only a failing run ever waits this long. */
export const PATIENCE_MS = 30_000;
const BETWEEN_LOOKS_MS = 5;

type Absent = false | null | undefined;

/** Waits for `look` to find something, and returns it. `awaited` says what that was, should it never come. */
export async function until<T>(
  awaited: string | (() => string),
  look: () => T | Absent | Promise<T | Absent>,
): Promise<T> {
  const patience = AbortSignal.timeout(PATIENCE_MS);
  while (!patience.aborted) {
    const found = await look();
    if (found !== false && found !== null && found !== undefined) return found;
    await setTimeout(BETWEEN_LOOKS_MS);
  }
  throw new Error(`Gave up waiting for ${typeof awaited === "string" ? awaited : awaited()}`);
}
