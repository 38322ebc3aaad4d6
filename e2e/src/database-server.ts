import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import mysql from "mysql2/promise";
import pg from "pg";
import type { Database, Row } from "./database.ts";

export const SERVER_KINDS = ["mariadb", "postgresql"] as const;
export type ServerKind = (typeof SERVER_KINDS)[number];

const ACCOUNT = { host: "127.0.0.1", user: "cumbre", password: "cumbre" };

/** A new database on one of the servers of tools/with-databases. */
export class SharedDatabase implements Database {
  readonly #kind: ServerKind;
  readonly #name: string;
  readonly #port: number;

  private constructor(kind: ServerKind, name: string) {
    this.#kind = kind;
    this.#name = name;
    this.#port = Number(provided(`${kind.toUpperCase()}_PORT`));
  }

  static async create(kind: ServerKind): Promise<SharedDatabase> {
    const name = `e2e_${randomBytes(4).toString("hex")}`;
    await new SharedDatabase(kind, "cumbre").query(`CREATE DATABASE ${name}`);
    return new SharedDatabase(kind, name);
  }

  /** Points a playground's folder here, over TLS that checks the certificate. */
  configure(data: string): void {
    const settings = { ...this.#connection, host: "localhost", tls: "verified", "tls-authority": "authority.pem" };
    copyFileSync(provided("AUTHORITY"), join(data, settings["tls-authority"]));
    writeFileSync(join(data, "storage.yml"), JSON.stringify({ type: this.#kind, ...settings }));
  }

  query(sql: string, ...parameters: string[]): Promise<Row[]> {
    return this.#kind === "mariadb" ? this.#askMariadb(sql, parameters) : this.#askPostgresql(sql, parameters);
  }

  /** Stops or starts the whole server. */
  async control(action: "stop" | "start"): Promise<void> {
    await promisify(execFile)(provided("CONTROL"), [action, this.#kind]);
  }

  get #connection() {
    return { ...ACCOUNT, port: this.#port, database: this.#name };
  }

  async #askMariadb(sql: string, parameters: string[]): Promise<Row[]> {
    const connection = await mysql.createConnection(this.#connection);
    const [rows] = await connection.query<mysql.RowDataPacket[]>(sql, parameters).finally(() => connection.end());
    return rows;
  }

  async #askPostgresql(sql: string, parameters: string[]): Promise<Row[]> {
    const connection = new pg.Client(this.#connection);
    await connection.connect();
    let count = 0;
    const numbered = sql.replaceAll("?", () => `$${++count}`);
    return (await connection.query<Row>(numbered, parameters).finally(() => connection.end())).rows;
  }
}

function provided(name: string): string {
  const value = process.env[`CUMBRE_TEST_${name}`];
  if (!value) throw new Error("This needs database servers. Use ./dev test, or run it inside tools/with-databases.");
  return value;
}
