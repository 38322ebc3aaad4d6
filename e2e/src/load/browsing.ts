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
    // After a click that turns it off, ore would fall for every block, and Minestom cannot tick that many items.
    player.on("systemChat", ({ formattedMessage }: { formattedMessage: string }) => {
      if (formattedMessage.includes("Auto-sell is off")) player.type("/autosell on");
    });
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

  closeMenu(): void {
    if (this.#menu) this.#player.send("close_window", { windowId: this.#menu.windowId });
    this.#menu = undefined;
  }

  async #visit(command: string): Promise<void> {
    this.#player.type(command);
    this.#deeds["menus asked for"]++;
    if (await this.#seesNewMenu()) this.#deeds["menus opened"]++;
    for (let click = 0; click < CLICKS; click++) {
      this.#click();
      if (await this.#seesNewMenu()) this.#deeds["menus opened by a click"]++;
    }
    this.closeMenu();
  }

  async #seesNewMenu(): Promise<boolean> {
    const before = this.#menu?.windowId;
    await setTimeout(glance());
    return this.#menu !== undefined && this.#menu.windowId !== before;
  }

  #click(): void {
    if (!this.#menu) return;
    const { windowId, stateId, items } = this.#menu;
    const slot = anyOf(items.flatMap(({ itemCount }, each) => (itemCount > 0 ? each : [])));
    this.#player.send("window_click", { windowId, stateId, slot, mouseButton: 0, mode: 0, changedSlots: [] });
    this.#deeds.clicks++;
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
