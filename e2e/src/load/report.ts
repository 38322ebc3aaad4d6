import { percentile, sum } from "../figures.ts";
import type { Memory } from "./memory.ts";
import type { Part, Tick } from "./ticks.ts";

const TICK_MS = 50;
const NANOS_IN_A_MS = 1e6;
const MIB = 2 ** 20;
const PARTS_LISTED = 12;

export function printShare(ticks: Tick[]): void {
  const row = (millis: number[]) => ({
    median: share(percentile(millis, 50)),
    p90: share(percentile(millis, 90)),
    p99: share(percentile(millis, 99)),
    longest: share(percentile(millis, 100)),
  });
  console.log(`\nShares of the ${TICK_MS} ms tick, over ${ticks.length} ticks:`);
  console.table({
    "Cumbre, by the clock": row(ticks.map(({ parts }) => millisOf(parts, "wallNanos"))),
    "Cumbre, processor time": row(ticks.map(({ parts }) => millisOf(parts, "cpuNanos"))),
    "Cumbre's target": { median: "under 1%", p99: "under 4%" },
    "The whole server": row(ticks.map(({ wholeMillis }) => wholeMillis)),
  });
}

/** Where the time goes, in all ticks and in the slowest hundredth. */
export function printParts(ticks: Tick[]): void {
  const slowFrom = percentile(
    ticks.map(({ parts }) => millisOf(parts, "wallNanos")),
    99,
  );
  const slow = ticks.filter(({ parts }) => millisOf(parts, "wallNanos") >= slowFrom);
  const byName = (some: Tick[]) =>
    Map.groupBy(
      some.flatMap(({ parts }) => parts),
      ({ part }) => part,
    );
  const micros = (parts: Part[], count: number) => Math.round((millisOf(parts, "wallNanos") * 1000) / count);
  const inSlow = byName(slow);
  const rows = [...byName(ticks)]
    .sort(([, a], [, b]) => millisOf(b, "wallNanos") - millisOf(a, "wallNanos"))
    .slice(0, PARTS_LISTED)
    .map(([name, parts]) => {
      const calls = sum(parts.map((part) => part.calls));
      const row = {
        calls,
        "µs a call": micros(parts, calls),
        "µs a tick": micros(parts, ticks.length),
        "µs in the slowest 1%": micros(inSlow.get(name) ?? [], slow.length),
      };
      return [name, row] as const;
    });
  console.log("\nCumbre's largest parts, by the clock:");
  console.table(Object.fromEntries(rows));
}

export function printMemory(minute: number, { heap, native, resident }: Memory): void {
  const size = (bytes: number | undefined) => (bytes === undefined ? "unknown" : `${(bytes / MIB).toFixed(1)} MiB`);
  console.log(`Minute ${minute}: Java heap ${size(heap)}, native ${size(native)}, resident ${size(resident)}`);
}

function millisOf(parts: Part[], clock: "wallNanos" | "cpuNanos"): number {
  return sum(parts.map((part) => part[clock])) / NANOS_IN_A_MS;
}

function share(millis: number): string {
  return `${((millis / TICK_MS) * 100).toFixed(2)}%`;
}
