import { Vec3 } from "vec3";

const SIDE = 24;
const TOP = 39;
const AIR = 0;
/** Further than a player sees entities. */
const SPACING = 160;

/** One mine, and which of its blocks its miners know to be there. Cells are numbered slab by slab, from the top down. */
export class Pit {
  static readonly MINERS = 12;

  readonly id: string;
  readonly #corner: Vec3;
  readonly #solid = new Uint8Array(SIDE ** 3).fill(1);
  #left = this.#solid.length;
  #isLow = false;
  readonly #onReset: () => void;

  constructor(number: number, onReset: () => void) {
    this.id = `pit-${number}`;
    this.#corner = new Vec3(SPACING * (number + 1) + 4, TOP, 4);
    this.#onReset = onReset;
  }

  /** Its entry in mines.yml. It resets as the defaults say. */
  get config(): object {
    return {
      name: this.id,
      world: "world",
      from: this.#corner.toArray(),
      to: this.#corner.offset(SIDE - 1, 1 - SIDE, SIDE - 1).toArray(),
      spawn: this.#corner.offset(-1.5, 1, SIDE / 2).toArray(),
      blocks: { stone: 50, coal_ore: 20, iron_ore: 15, gold_ore: 10, diamond_ore: 5 },
    };
  }

  /** Takes the next block of a miner's own slabs, or of a neighbour's once those are gone. */
  take(miner: number): Vec3 | undefined {
    const own = this.#solid.indexOf(1, (miner * this.#solid.length) / Pit.MINERS);
    const cell = own < 0 ? this.#solid.indexOf(1) : own;
    if (cell < 0) return undefined;
    this.#mark(cell, 0);
    const depth = Math.floor(cell / SIDE) % SIDE;
    return this.#corner.offset(Math.floor(cell / SIDE ** 2), -depth, alongRow(cell % SIDE, depth));
  }

  see(x: number, y: number, z: number, state: number): void {
    const [slab, depth, row] = [x - this.#corner.x, TOP - y, z - this.#corner.z];
    if (Math.min(slab, depth, row) >= 0 && Math.max(slab, depth, row) < SIDE) {
      this.#mark((slab * SIDE + depth) * SIDE + alongRow(row, depth), state === AIR ? 0 : 1);
    }
  }

  #mark(cell: number, solid: number): void {
    this.#left += solid - (this.#solid[cell] ?? 0);
    this.#solid[cell] = solid;
    const share = this.#left / this.#solid.length;
    if (share < 0.3) this.#isLow = true;
    if (share > 0.9 && this.#isLow) {
      this.#isLow = false;
      this.#onReset();
    }
  }
}

/** Every other row is dug on the way back. */
function alongRow(step: number, depth: number): number {
  return depth % 2 === 0 ? step : SIDE - 1 - step;
}
