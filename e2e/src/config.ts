import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const DEFAULTS = join(import.meta.dirname, "../../resources/config");

/** The defaults that the clock or luck decide, and so would make exact counts fail now and then. */
const UNSTEADY = [
  { file: "prices.yml", from: "market:\n  enabled: true", to: "market:\n  enabled: false" },
  { file: "gear.yml", from: "chance: 2%", to: "chance: 0%" },
  { file: "crystals.yml", from: "chance: 75%", to: "chance: 100%" },
  { file: "events.yml", from: /^ +schedule: .*\n/gm, to: "" },
  { file: "guide.yml", from: "enabled: true", to: "enabled: false" },
  { file: "anomalies.yml", from: /^chance: .*/m, to: "chance: 0%" },
];

export function writeSteadyConfig(data: string): void {
  for (const { file, from, to } of UNSTEADY) {
    writeFileSync(join(data, file), replaced(join(DEFAULTS, file), from, to));
  }
}

/** The text of a file, with one passage changed, or with every match of a global pattern. */
export function replaced(path: string, from: string | RegExp, to: string): string {
  const text = readFileSync(path, "utf8");
  const isThere = typeof from === "string" ? text.includes(from) : text.search(from) >= 0;
  if (!isThere) throw new Error(`${path} has no "${String(from)}"`);
  return text.replace(from, () => to);
}
