import type { Client } from "./client.ts";

const MULTIPLY_TOTAL = 2;

interface AttributeUpdate {
  entityId: number;
  properties: { modifiers: { uuid: string; amount: number; operation: number }[] }[];
}

/** Follows the factor that Cumbre puts on a client's walking speed. */
export class Pace {
  readonly #player: Client;
  #factor: number | undefined;

  constructor(player: Client) {
    this.#player = player;
    player.bot._client.on("entity_update_attributes", ({ entityId, properties }: AttributeUpdate) => {
      if (entityId !== player.bot.entity.id) return;
      for (const { uuid, amount, operation } of properties.flatMap((each) => each.modifiers)) {
        if (uuid === "cumbre:speed" && operation === MULTIPLY_TOTAL) this.#factor = Number((1 + amount).toFixed(4));
      }
    });
  }

  async comesTo(factor: number): Promise<void> {
    await this.#player.until(
      () => `a speed of ×${factor}, and saw ×${this.#factor ?? "?"}`,
      () => this.#factor === factor,
    );
  }
}
