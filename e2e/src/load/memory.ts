import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { percentile } from "../figures.ts";

const JCMD = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "jcmd") : "jcmd";
/** The JIT's memory can change between the two halves of a reading, so the median of several counts. */
const READINGS = 5;
const KIB = 1024;

/** In bytes. */
export interface Memory {
  /** The Java heap in use after a full collection. */
  heap: number;
  /** What malloc has in use, less the JVM's own: the engine, SQLite and the JDK's libraries. Only glibc tells. */
  native: number | undefined;
  resident: number;
}

/** Of a JVM that tracks its native memory. `folder` takes a file of commands. */
export async function memoryOf(pid: number, folder: string): Promise<Memory> {
  const script = join(folder, "memory.jcmd");
  const mallocs = "VM.native_memory summary scale=B\nSystem.native_heap_info\n";
  writeFileSync(script, `GC.run\nGC.heap_info\n${process.platform === "linux" ? mallocs.repeat(READINGS) : ""}`);
  const report = await output(JCMD, String(pid), "-f", script);
  const readings = report.match(/Native Memory Tracking:.*?<\/malloc>/gs)?.map(outsideTheJvm);
  return {
    heap: figure(report, /used (\d+)K/) * KIB,
    native: readings && percentile(readings, 50),
    resident: Number(await output("ps", "-o", "rss=", "-p", String(pid))) * KIB,
  };
}

function outsideTheJvm(reading: string): number {
  const allArenas = reading.slice(reading.lastIndexOf("</heap>"));
  const size = (type: string) => figure(allArenas, new RegExp(`type="${type}"[^>]* size="(\\d+)"`));
  return size("current") + size("mmap") - size("fast") - size("rest") - figure(reading, /malloc: (\d+)/);
}

function figure(report: string, pattern: RegExp): number {
  const found = pattern.exec(report)?.[1];
  if (found === undefined) throw new Error(`jcmd printed no ${String(pattern)}:\n${report}`);
  return Number(found);
}

async function output(program: string, ...words: string[]): Promise<string> {
  return (await promisify(execFile)(program, words, { maxBuffer: Infinity })).stdout;
}
