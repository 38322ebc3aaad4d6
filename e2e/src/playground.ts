import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Address } from "./options.ts";
import { until } from "./until.ts";

const PROGRAM = join(import.meta.dirname, "../../java-shim/minestom/build/install/playground/bin/playground");
const FAULT = /\w(Exception|Error)\b|in native method|JNI local refs/;

interface Launch {
  javaOptions: string;
  /** More arguments for the playground. */
  words: string[];
}

const FOR_TESTS: Launch = {
  javaOptions: "-Dcumbre.drills=true -Xcheck:jni -Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1",
  words: [],
};

/** One run of the playground server, on a free loopback port. */
export class Playground {
  readonly log: string[] = [];
  readonly #process: ChildProcessWithoutNullStreams;
  #ended = false;

  constructor(data: string, onFault: (line: string) => void, { javaOptions, words } = FOR_TESTS) {
    if (!existsSync(PROGRAM)) throw new Error(`${PROGRAM} is not built. Use ./dev test or ./dev demo, which build it.`);
    this.#process = spawn(PROGRAM, ["--port", "0", "--data", data, ...words], {
      env: { ...process.env, JAVA_OPTS: javaOptions },
    });
    for (const input of [this.#process.stdout, this.#process.stderr]) {
      createInterface({ input }).on("line", (line) => {
        this.log.push(line);
        if (FAULT.test(line)) onFault(line);
      });
    }
    const leaveNoOrphan = () => this.#process.kill("SIGKILL");
    process.once("exit", leaveNoOrphan);
    this.#process.once("close", () => {
      this.#ended = true;
      process.off("exit", leaveNoOrphan);
    });
  }

  get pid(): number {
    if (this.#process.pid === undefined) throw new Error("The playground did not start.");
    return this.#process.pid;
  }

  async address(): Promise<Address> {
    const [, host = "", port] = await this.logs(/Listening on ([\d.]+):(\d+)/);
    return { host, port: Number(port) };
  }

  type(command: string): void {
    this.#process.stdin.write(`${command}\n`);
  }

  /** Types at the console, and waits for the answer. */
  async run(command: string, answer: RegExp): Promise<void> {
    const from = this.log.length;
    this.type(command);
    await this.logs(answer, from);
  }

  logs(pattern: RegExp, from = 0): Promise<RegExpExecArray> {
    const awaited = () => `${String(pattern)} in the server's log:\n${this.log.join("\n")}`;
    return until(awaited, () => {
      const found = pattern.exec(this.log.slice(from).join("\n"));
      if (!found && this.#ended) throw new Error(`The server ended without ${awaited()}`);
      return found;
    });
  }

  /** Stops it from the console, or with a signal. */
  async stop(signal?: NodeJS.Signals): Promise<void> {
    if (this.#ended) return;
    if (signal) this.#process.kill(signal);
    else this.type("stop");
    await until("the server to stop", () => this.#ended);
  }
}
