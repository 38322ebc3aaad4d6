import assert from "node:assert/strict";
import type { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import { countOf } from "./items.ts";
import { QUARRY, quarryIsFull } from "./quarry.ts";

/** An operator who sets the scene. It is a client, so that it needs no console on someone else's server. */
export class Staff {
  static readonly NAME = "Steward";
  readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  async checkPowers(): Promise<void> {
    const status = await this.client.ask("/cumbre status");
    assert.match(status, /Storage: working/, `The server needs Cumbre, and "op ${Staff.NAME}". It said: ${status}`);
  }

  async setBalance(player: Client, currency: string, amount: number): Promise<void> {
    await this.#order(`eco set ${player.name} ${currency} ${amount}`, /now has/);
  }

  /** In the order given, since the prestige decides how high a rank may be. */
  async setLevels(player: Client, levels: Record<string, number>): Promise<void> {
    for (const [level, value] of Object.entries(levels)) {
      await this.#order(`set ${player.name} ${level} ${value}`, /is now/);
    }
  }

  /** Each is a stat and a value, and may go on with a layer and a duration. */
  async addBonuses(player: Client, ...bonuses: string[]): Promise<void> {
    for (const bonus of bonuses) await this.#order(`bonus add ${player.name} ${bonus}`, /^Gave/m);
  }

  async move(player: Client, to: Vec3): Promise<void> {
    await this.client.type(`/tp ${player.name} ${to.x.toFixed(2)} ${to.y} ${to.z.toFixed(2)}`);
    await player.catchUp();
  }

  /** The playground gives a starter kit, and other servers do not. */
  async supply(player: Client, item: string): Promise<void> {
    if (countOf(player, item) === 0) await this.client.type(`/give ${player.name} ${item}`);
  }

  async refillQuarry(): Promise<void> {
    await this.#order(`resetmine ${QUARRY.id}`, /refilling/);
    await this.client.until("the refill", async () => (await this.client.ask("/cumbre status")).includes("Quarry: 0%"));
  }

  /** Stands a player on a quarry that nobody has touched. */
  async sendMining(player: Client): Promise<void> {
    await this.refillQuarry();
    await this.move(player, QUARRY.middle);
    await quarryIsFull(player);
  }

  async #order(command: string, answer: RegExp): Promise<void> {
    assert.match(await this.client.ask(`/cumbre ${command}`), answer);
  }
}
