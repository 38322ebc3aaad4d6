import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { PATIENCE_MS } from "./until.ts";

export type Row = Record<string, unknown>;

/** A connection of its own for each statement, which so sees only what has been committed. */
export interface Database {
  /** Parameters are written `?`. */
  query(sql: string, ...parameters: string[]): Promise<Row[]>;
}

/** The SQLite file in a playground's folder. */
export function sqliteIn(data: string): Database {
  return {
    query(sql, ...parameters) {
      using connection = new DatabaseSync(join(data, "cumbre.db"), { timeout: PATIENCE_MS });
      return Promise.resolve(connection.prepare(sql).all(...parameters));
    },
  };
}
