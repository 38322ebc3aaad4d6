import { readFileSync } from "node:fs";
import { sum } from "../figures.ts";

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

export function readTicks(log: string): Tick[] {
  const lines = readFileSync(log, "utf8").trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line) as Tick);
}

export function during(periods: Period[], ticks: Tick[]): Tick[] {
  return ticks.filter(({ endedAt }) => periods.some(({ from, to }) => from <= endedAt && endedAt < to));
}

export function callsOf(name: string, ticks: Tick[]): number {
  return sum(ticks.flatMap(({ parts }) => parts.filter(({ part }) => part === name).map(({ calls }) => calls)));
}
