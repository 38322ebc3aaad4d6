import { parseArgs } from "node:util";

export interface Address {
  host: string;
  port: number;
}

const DEFAULT_PORT = 25565;

const { values } = parseArgs({
  options: {
    server: { type: "string" },
    "game-version": { type: "string", default: "26.1" },
    only: { type: "string", default: "*" },
  },
});

export const options = {
  /** `--server HOST[:PORT]`: a running server to play on, in place of a new playground. */
  server: values.server === undefined ? undefined : parseAddress(values.server),
  /** `--game-version`: the version of Minecraft that the clients speak. */
  gameVersion: values["game-version"],
  /** `--only NAME`: runs tests/NAME.test.ts alone. */
  only: values.only,
};

function parseAddress(text: string): Address {
  const url = URL.parse(`minecraft://${text}`);
  if (!url?.hostname) throw new Error(`--server takes HOST or HOST:PORT, not "${text}".`);
  return { host: url.hostname, port: Number(url.port || DEFAULT_PORT) };
}
