import type { Vec3 } from "vec3";
import type { Playground } from "../playground.ts";
import type { Deeds, Pastime } from "./deeds.ts";
import type { Player } from "./player.ts";

const MS_BETWEEN_BLOWS = 650;
const SWORD_SLOT = 1;
const DIES = 3;

/** Ids in a damage event are one more than the entity's. */
interface Damage {
  entityId: number;
  sourceCauseId: number;
  sourceDirectId: number;
}

/** Strikes a rival, who strikes back. The loser respawns and returns. */
export class Duelling implements Pastime {
  readonly #player: Player;
  readonly #rival: Player;
  readonly #ring: Vec3;

  constructor(player: Player, rival: Player, ring: Vec3, deeds: Deeds) {
    this.#player = player;
    this.#rival = rival;
    this.#ring = ring;
    player.on("damage_event", ({ sourceDirectId }: Damage) => {
      if (sourceDirectId - 1 === player.entityId) deeds["hits on players"]++;
    });
  }

  async act(): Promise<number> {
    const angle = Math.random() * 2 * Math.PI;
    await this.#player.goTo(this.#ring.offset(Math.sin(angle), 0, -Math.cos(angle)), (angle * 180) / Math.PI);
    strike(this.#player, this.#rival.entityId);
    return MS_BETWEEN_BLOWS;
  }
}

/** Slays one zombie after another, from each side in turn, which knocks it back and forth within reach. */
export class Hunting implements Pastime {
  readonly #player: Player;
  readonly #lair: Vec3;
  readonly #server: Playground;
  #prey: number | undefined;
  #side = 1;

  constructor(player: Player, lair: Vec3, server: Playground, deeds: Deeds) {
    this.#player = player;
    this.#lair = lair;
    this.#server = server;
    player.on("spawn_entity", ({ entityId, x, z }: { entityId: number; x: number; z: number }) => {
      if (x === lair.x && z === lair.z) this.#prey ??= entityId;
    });
    player.on("damage_event", ({ sourceCauseId, sourceDirectId }: Damage) => {
      if (sourceCauseId - 1 === player.entityId)
        deeds[sourceDirectId === sourceCauseId ? "hits on mobs" : "dragon strikes"]++;
    });
    player.on("entity_status", ({ entityId, entityStatus }: { entityId: number; entityStatus: number }) => {
      if (entityId === this.#prey && entityStatus === DIES) {
        this.#prey = undefined;
        deeds.kills++;
      }
    });
  }

  async act(): Promise<number> {
    const { x, y, z } = this.#lair;
    this.#side = -this.#side;
    await this.#player.goTo(this.#lair.offset(this.#side, 0, 0), this.#side * 90);
    if (this.#prey === undefined) {
      this.#server.type(`summon zombie ${x} ${y} ${z}`);
      await this.#player.until("a zombie", () => this.#prey);
    } else {
      strike(this.#player, this.#prey);
    }
    return MS_BETWEEN_BLOWS;
  }
}

function strike(player: Player, entityId: number): void {
  player.hold(SWORD_SLOT);
  player.send("attack", { entityId });
  player.swing();
}
