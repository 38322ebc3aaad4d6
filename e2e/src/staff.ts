import assert from "node:assert/strict";
import type { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import { componentOf, countOf, type Item } from "./items.ts";
import { QUARRY, quarryIsFull } from "./quarry.ts";

interface CustomData {
  value: Record<string, { value: string } | undefined>;
}

/** An operator who sets the scene. It is a client, so that it needs no console on someone else's server. */
export class Staff {
  readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  async checkPowers(): Promise<void> {
    const status = await this.client.ask("/cumbre status");
    assert.match(
      status,
      /Storage: working/,
      `The server needs Cumbre, and "op ${this.client.name}". It said: ${status}`,
    );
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

  async clearBonuses(player: Client): Promise<void> {
    await this.#order(`bonus clear ${player.name}`, new RegExp(player.name));
  }

  /** One of Cumbre's items, which arrives once it is committed. */
  async give(player: { name: string }, item: string, count = 1): Promise<void> {
    await this.#order(`give ${player.name} ${item} ${count}`, /^Gave/m);
  }

  /** Makes an exact copy of one of Cumbre's items on the playground, as a crate or a dupe glitch would. */
  async copy(item: Item, to: Client, count = 1): Promise<void> {
    const tag = (componentOf(item, "custom_data") as CustomData | undefined)?.value["cumbre:item"]?.value;
    assert.ok(tag, `The ${item.name} is not one of Cumbre's.`);
    await this.client.type(`/give ${to.name} ${item.name}[custom_data={"cumbre:item":"${tag}"}] ${count}`);
    await to.catchUp();
  }

  async fillInventory(player: Client): Promise<void> {
    for (let free = player.bot.inventory.emptySlotCount(); free > 0; free--) {
      await this.client.type(`/give ${player.name} dirt 64`);
    }
    await player.until("a full inventory", () => player.bot.inventory.emptySlotCount() === 0);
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
    // Someone who walks in is handed the pickaxe up to a second later, in the middle of whatever they do next.
    await player.type(`/mine ${QUARRY.id}`);
    await this.move(player, QUARRY.middle);
    await quarryIsFull(player);
  }

  async #order(command: string, answer: RegExp): Promise<void> {
    await this.client.expect(`/cumbre ${command}`, answer);
  }
}
