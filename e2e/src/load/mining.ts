import type { Vec3 } from "vec3";
import type { Deeds, Pastime } from "./deeds.ts";
import type { Pit } from "./pit.ts";
import type { Player } from "./player.ts";

const MS_FOR_A_BLOCK = 150;
const MS_TO_WALK_BACK = 2000;
/** After the three items of the playground's kit. */
const PICKAXE_SLOT = 3;
const START_DIGGING = 0;
const TOP_FACE = 1;
const SECTION = 16;

/** A late-game pickaxe breaks each block at the first touch. */
export class Mining implements Pastime {
  readonly #player: Player;
  readonly #pit: Pit;
  readonly #place: number;
  readonly #deeds: Deeds;
  #teleports = 0;

  constructor(player: Player, pit: Pit, place: number, deeds: Deeds) {
    this.#player = player;
    this.#pit = pit;
    this.#place = place;
    this.#deeds = deeds;
    player.on("block_change", ({ location, type }: { location: Vec3; type: number }) => {
      pit.see(location.x, location.y, location.z, type);
    });
    player.on(
      "multi_block_change",
      ({ chunkCoordinates: at, records }: { chunkCoordinates: Vec3; records: number[] }) => {
        for (const bits of records) {
          pit.see(
            at.x * SECTION + ((bits >> 8) & 15),
            at.y * SECTION + (bits & 15),
            at.z * SECTION + ((bits >> 4) & 15),
            bits >> 12,
          );
        }
      },
    );
  }

  async act(): Promise<number> {
    const player = this.#player;
    if (this.#teleports !== player.teleports) {
      this.#teleports = player.teleports;
      player.hold(PICKAXE_SLOT);
      return MS_TO_WALK_BACK;
    }
    const location = this.#pit.take(this.#place);
    if (location) {
      await player.goTo(location.offset(0.5, 1, 0.5), location.y % 2 === 0 ? 180 : 0);
      player.send("block_dig", { status: START_DIGGING, location, face: TOP_FACE, sequence: ++this.#deeds.digs });
      player.swing();
    }
    return MS_FOR_A_BLOCK;
  }
}
