import type { Client } from "./client.ts";

interface Flourish {
  particle: string;
  sound: string;
}

/** The particles and sounds that reach a client from now on. */
export class Senses {
  readonly #player: Client;
  readonly #noticed = new Set<string>();

  constructor(player: Client) {
    this.#player = player;
    player.bot._client.on("world_particles", ({ particle }: { particle: { type: string } }) => {
      this.#noticed.add(particle.type);
    });
    // mineflayer's own event names the sound before the one that was played: its list counts from 1.
    const { soundsArray } = player.bot.registry as unknown as { soundsArray: { name: string }[] };
    player.bot._client.on("sound_effect", ({ sound }: { sound: { soundId?: number } }) => {
      this.#noticed.add(soundsArray[sound.soundId ?? -1]?.name ?? "an unknown sound");
    });
  }

  async notice({ particle, sound }: Flourish): Promise<void> {
    await this.#player.until(
      () => `${particle} and ${sound}, and noticed ${[...this.#noticed].join(", ")}`,
      () => this.#noticed.has(particle) && this.#noticed.has(sound),
    );
  }
}
