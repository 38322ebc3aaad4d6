import { setTimeout } from "node:timers/promises";
import { Vec3 } from "vec3";
import type { Playground } from "../playground.ts";
import { Browsing } from "./browsing.ts";
import { between, type Deeds, type Pastime } from "./deeds.ts";
import { Duelling, Hunting } from "./fighting.ts";
import { Mining } from "./mining.ts";
import { Pit } from "./pit.ts";
import { Player } from "./player.ts";

/** Of each ten, two duel, one hunts, one browses menus, and six mine. */
export const SQUAD = 10;
const MINERS_IN_A_SQUAD = 6;

const ARENA = new Vec3(-160.5, 40, 0.5);
const BETWEEN_RINGS = 8;
const MS_BETWEEN_LOOKS_AT_MENUS = 120_000;
const MS_BETWEEN_REJOINS = 10_000;
const MS_AWAY = 2000;

interface Member {
  player: Player;
  pastime: Pastime;
  browsing: Browsing;
}

export function pitsFor(clients: number, deeds: Deeds): Pit[] {
  const length = Math.ceil(((clients / SQUAD) * MINERS_IN_A_SQUAD) / Pit.MINERS);
  return Array.from({ length }, (_, number) => new Pit(number, () => deeds["mine resets"]++));
}

/** Who plays, at what, and when they take a break from it. */
export class Crowd {
  readonly dragonOwners: Player[] = [];
  readonly #members: Member[] = [];
  readonly #deeds: Deeds;
  readonly #server: Playground;
  #leaving: Member | undefined;
  #isPlaying = true;

  constructor(clients: number, pits: Pit[], server: Playground, deeds: Deeds) {
    this.#deeds = deeds;
    this.#server = server;
    const places = pits.flatMap((pit) => Array.from({ length: Pit.MINERS }, (_, place) => ({ pit, place })));
    for (let squad = 0; squad < clients / SQUAD; squad++) {
      const ring = ARENA.offset(0, 0, squad * BETWEEN_RINGS);
      const [one, other] = [this.#newPlayer(`Red${squad}`), this.#newPlayer(`Blue${squad}`)];
      this.#add(one, new Duelling(one, other, ring, deeds), true);
      this.#add(other, new Duelling(other, one, ring, deeds), false);
      const hunter = this.#newPlayer(`Hunter${squad}`);
      this.#add(hunter, new Hunting(hunter, ring.offset(-BETWEEN_RINGS, 0, 0), server, deeds), true);
      this.#add(this.#newPlayer(`Browser${squad}`), undefined, false);
      for (const [number, { pit, place }] of places.splice(0, MINERS_IN_A_SQUAD).entries()) {
        const miner = this.#newPlayer(`Miner${squad}_${number}`);
        this.#add(miner, new Mining(miner, pit, place, deeds), number % 3 === 0);
      }
    }
  }

  get players(): Player[] {
    return this.#members.map(({ player }) => player);
  }

  /** Until {@link stop}. It fails as soon as a player is disconnected, or gets no answer. */
  async play(): Promise<void> {
    const churn = setInterval(() => {
      this.#leaving ??= this.#members[Math.floor(between(0, this.#members.length))];
    }, MS_BETWEEN_REJOINS);
    await Promise.all(this.#members.map((member) => this.#live(member))).finally(() => {
      clearInterval(churn);
    });
  }

  stop(): void {
    this.#isPlaying = false;
  }

  async #live(member: Member): Promise<void> {
    let nextLook = Date.now() + between(0, MS_BETWEEN_LOOKS_AT_MENUS);
    member.browsing.closeMenu();
    await setTimeout(between(0, MS_AWAY));
    while (this.#isPlaying) {
      if (member === this.#leaving) {
        this.#leaving = undefined;
        await this.#rejoin(member.player);
      } else if (Date.now() > nextLook) {
        nextLook += MS_BETWEEN_LOOKS_AT_MENUS;
        await setTimeout(await member.browsing.act());
      } else {
        await setTimeout(await member.pastime.act());
      }
    }
  }

  async #rejoin(player: Player): Promise<void> {
    await player.leave();
    await setTimeout(MS_AWAY);
    await player.join();
    this.#deeds.rejoins++;
  }

  #newPlayer(name: string): Player {
    return new Player(name, this.#server);
  }

  #add(player: Player, pastime: Pastime | undefined, hasDragon: boolean): void {
    const browsing = new Browsing(player, this.#deeds);
    this.#members.push({ player, browsing, pastime: pastime ?? browsing });
    if (hasDragon) this.dragonOwners.push(player);
  }
}
