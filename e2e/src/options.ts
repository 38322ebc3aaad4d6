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
    hops: { type: "string", default: "4" },
    kills: { type: "string", default: "3" },
    "shared-kills": { type: "string", default: "0" },
    clients: { type: "string", default: "100" },
    minutes: { type: "string", default: "10" },
    "warm-up": { type: "string", default: "120" },
  },
});

export const options = {
  /** `--server HOST[:PORT]`: a running server to play on, in place of a new playground. */
  server: values.server === undefined ? undefined : parseAddress(values.server),
  /** `--game-version`: the version of Minecraft that the clients speak. */
  gameVersion: values["game-version"],
  /** `--only NAME`: runs tests/NAME.test.ts alone. */
  only: values.only,
  /** `--hops`: how often a client changes server, on each kind of shared database. */
  hops: parseCount("hops"),
  /** `--kills`: how often a server on SQLite is killed. */
  kills: parseCount("kills"),
  /** `--shared-kills`: the same on each kind of shared database, where every kill waits for a lease to expire. */
  sharedKills: parseCount("shared-kills"),
  /** `--clients`: how many play in the load run. */
  clients: parseCount("clients"),
  /** `--minutes`: how long the load run is measured. */
  minutes: parseCount("minutes"),
  /** `--warm-up`: for how many seconds they play before that. */
  warmUp: parseCount("warm-up"),
};

function parseCount(name: "hops" | "kills" | "shared-kills" | "clients" | "minutes" | "warm-up"): number {
  if (!/^\d+$/.test(values[name])) throw new Error(`--${name} takes a whole number, not "${values[name]}".`);
  return Number(values[name]);
}

function parseAddress(text: string): Address {
  const url = URL.parse(`minecraft://${text}`);
  if (!url?.hostname) throw new Error(`--server takes HOST or HOST:PORT, not "${text}".`);
  return { host: url.hostname, port: Number(url.port || DEFAULT_PORT) };
}
