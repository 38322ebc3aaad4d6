import { readFileSync } from "node:fs";

export interface Part {
  part: string;
  calls: number;
  wallNanos: number;
  cpuNanos: number;
}

/** A line of the playground's `--tick-log`. */
export interface Tick {
  endedAt: number;
  wholeMillis: number;
  parts: Part[];
}

export interface Period {
  from: number;
  to: number;
}

export function ticksIn(log: string, periods: Period[]): Tick[] {
  const lines = readFileSync(log, "utf8").trimEnd().split("\n");
  return lines
    .map((line) => JSON.parse(line) as Tick)
    .filter(({ endedAt }) => periods.some(({ from, to }) => from <= endedAt && endedAt < to));
}
