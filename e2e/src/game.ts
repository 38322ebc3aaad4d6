import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "./client.ts";
import { writeSteadyConfig } from "./config.ts";
import type { SharedDatabase } from "./database-server.ts";
import { sqliteIn } from "./database.ts";
import { options } from "./options.ts";
import { Playground } from "./playground.ts";
import { Staff } from "./staff.ts";
import { Stored } from "./stored.ts";

/** A name that no earlier test or run has used. */
export function unusedName(start: string): string {
  return `${start}_${randomBytes(4).toString("hex")}`;
}

/** A server, and the clients on it. Without `--server` it is a playground of its own, in a temporary folder. */
export class Game {
  /** Log lines that tell of an exception, or of a misuse of JNI. */
  readonly faults: string[] = [];
  #data: string | undefined;
  #playground: Playground | undefined;
  #staff: Staff | undefined;
  readonly #players: Client[] = [];
  readonly #staffName: string;
  readonly #shared: SharedDatabase | undefined;

  /** Games that share a database need staff of different names, since a profile is on one server at a time. */
  constructor({ staffName = "Steward", shared }: { staffName?: string; shared?: SharedDatabase } = {}) {
    this.#staffName = staffName;
    this.#shared = shared;
    shared?.configure(this.data);
  }

  get data(): string {
    return (this.#data ??= mkdtempSync(join(tmpdir(), "cumbre-")));
  }

  get playground(): Playground {
    if (!this.#playground) throw new Error("No playground is running.");
    return this.#playground;
  }

  get staff(): Staff {
    if (!this.#staff) throw new Error("The game has not started.");
    return this.#staff;
  }

  stored(player: { name: string }): Stored {
    return new Stored(this.#shared ?? sqliteIn(this.data), player);
  }

  async start(): Promise<void> {
    if (!options.server) {
      if (!this.#playground) writeSteadyConfig(this.data);
      this.#playground = new Playground(this.data, (fault) => this.faults.push(fault));
      await this.playground.address();
      await this.playground.run(`op ${this.#staffName}`, /is staff/);
    }
    this.#staff = new Staff(await this.#connect(this.#staffName));
    await this.staff.checkPowers();
  }

  async join(name: string, locale?: string): Promise<Client> {
    const player = await this.#connect(name, locale);
    this.#players.push(player);
    return player;
  }

  /** Joins with a new profile. */
  newcomer(name: string, locale?: string): Promise<Client> {
    return this.join(unusedName(name), locale);
  }

  /** Has the player leave, and waits for their last save. */
  async seeOff(player: Client): Promise<void> {
    await player.leave();
    await this.stored(player).released();
  }

  async sendPlayersHome(): Promise<void> {
    await Promise.all(this.#players.splice(0).map((player) => player.leave()));
  }

  /** The players stay connected until the server goes. */
  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.playground.stop(signal);
    await this.start();
  }

  async end(): Promise<void> {
    await this.sendPlayersHome();
    await this.#staff?.client.leave();
    await this.#playground?.stop();
    if (this.#data) rmSync(this.#data, { recursive: true });
  }

  async #connect(name: string, locale?: string): Promise<Client> {
    return Client.join(options.server ?? (await this.playground.address()), name, locale);
  }
}
