import { setTimeout } from "node:timers/promises";
import { between, type Deeds, type Pastime } from "./deeds.ts";
import type { Player } from "./player.ts";

const MENUS = ["/pickaxe", "/enchants", "/attributes", "/skills", "/research", "/robots", "/market", "/masteries"];
/** It takes more to reach anything that resets a profile. */
const CLICKS = 2;
const SHARE_OF_STATS = 0.25;

interface Contents {
  windowId: number;
  stateId: number;
  items: { itemCount: number }[];
}

/** Reads /stats, or opens a menu and clicks icons at random, which buys what they can afford. */
export class Browsing implements Pastime {
  readonly #player: Player;
  readonly #deeds: Deeds;
  #menu: Contents | undefined;

  constructor(player: Player, deeds: Deeds) {
    this.#player = player;
    this.#deeds = deeds;
    player.on("open_window", () => deeds[this.#menu ? "menus opened by a click" : "menus"]++);
    player.on("close_window", () => (this.#menu = undefined));
    player.on("window_items", (contents: Contents) => {
      if (contents.windowId !== 0) this.#menu = contents;
    });
  }

  async act(): Promise<number> {
    if (Math.random() < SHARE_OF_STATS) {
      await this.#player.expect("/stats", /^Stats of /);
      this.#deeds["/stats"]++;
    } else {
      await this.#visit(anyOf(MENUS));
    }
    return glance();
  }

  async #visit(command: string): Promise<void> {
    this.#menu = undefined;
    this.#player.type(command);
    await this.#player.until(`the menu of ${command}`, () => this.#menu);
    for (let click = 0; click < CLICKS; click++) {
      await setTimeout(glance());
      this.#click();
    }
    await setTimeout(glance());
    this.#close();
  }

  #click(): void {
    if (!this.#menu) return;
    const { windowId, stateId, items } = this.#menu;
    const slot = anyOf(items.flatMap(({ itemCount }, each) => (itemCount > 0 ? each : [])));
    this.#player.send("window_click", { windowId, stateId, slot, mouseButton: 0, mode: 0, changedSlots: [] });
    this.#deeds.clicks++;
  }

  #close(): void {
    if (this.#menu) this.#player.send("close_window", { windowId: this.#menu.windowId });
  }
}

function glance(): number {
  return between(1000, 3000);
}

function anyOf<T>(choices: T[]): T {
  const choice = choices[Math.floor(between(0, choices.length))];
  if (choice === undefined) throw new Error("There is nothing to choose from.");
  return choice;
}
