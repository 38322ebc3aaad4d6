import type { Database } from "./database.ts";
import { until } from "./until.ts";

const SECTION = "section = ? AND player = (SELECT id FROM cumbre_players WHERE name = ?)";

/** What the database holds of one player. */
export class Stored {
  readonly #database: Database;
  readonly #name: string;

  constructor(database: Database, { name }: { name: string }) {
    this.#database = database;
    this.#name = name;
  }

  async section(section: string): Promise<string | undefined> {
    const [row] = await this.#database.query(`SELECT body FROM cumbre_sections WHERE ${SECTION}`, section, this.#name);
    return row && String(row.body);
  }

  async overwrite(section: string, body: string): Promise<void> {
    await this.#database.query(`UPDATE cumbre_sections SET body = ? WHERE ${SECTION}`, body, section, this.#name);
  }

  balance(currency: string): Promise<number> {
    return this.#number("wallet", currency);
  }

  level(level: string): Promise<number> {
    return this.#number("levels", level);
  }

  blocksMined(): Promise<number> {
    return this.#number("selling", "blocks_mined");
  }

  /** Waits until no server holds the profile, and so until its last save is in. */
  async released(): Promise<void> {
    await until(`the release of ${this.#name}`, async () => {
      const [row] = await this.#database.query("SELECT owner FROM cumbre_players WHERE name = ?", this.#name);
      return row?.owner === "";
    });
  }

  async #number(section: string, key: string): Promise<number> {
    const numbers = JSON.parse((await this.section(section)) ?? "{}") as Record<string, string | number>;
    return Number(numbers[key] ?? 0);
  }
}
