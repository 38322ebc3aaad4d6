import { styleText } from "node:util";
import type { Client } from "./client.ts";
import { iconOf, menuOf } from "./menu.ts";
import type { Line } from "./text.ts";

/** Prints what players type and see, in the game's colours where the terminal has them. */
export class Transcript {
  #isSkipping = false;

  scene(title: string): void {
    console.log(`\n${styleText("bold", title)}`);
  }

  follow(player: Client): void {
    player.on("typed", (line) => {
      this.#print(player, ">", styleText("bold", line));
    });
    player.screen.on("shown", (place, line) => {
      const label = place === "chat" ? "" : styleText("dim", `(${place}) `);
      this.#print(player, "|", label + (process.stdout.isTTY ? line.coloured : line.text));
    });
  }

  /** Leaves out what happens meanwhile. */
  async skipping(chore: () => Promise<void>): Promise<void> {
    this.#isSkipping = true;
    await chore();
    this.#isSkipping = false;
  }

  note(player: Client, text: string): void {
    this.#print(player, " ", styleText("italic", text));
  }

  /** The open menu, and the icon that the player is about to click. */
  menu(player: Client, chosen: RegExp): void {
    const menu = menuOf(player);
    const icon = iconOf(player, chosen);
    this.#print(
      player,
      "|",
      `${styleText("dim", `(menu: ${menu?.title ?? ""})`)} ${menu?.icons.map(({ name }) => `[${name}]`).join(" ") ?? ""}`,
    );
    this.note(player, `clicks [${icon.name}]: ${icon.lore.join("; ")}`);
  }

  hover(player: Client, line: Line | undefined): void {
    if (line?.hover === undefined) throw new Error(`${player.name} has nothing to hover over.`);
    this.note(player, `hovers over "${line.text.trim()}"`);
    for (const text of line.hover.split("\n")) this.#print(player, "|", `${styleText("dim", "(hover)")} ${text}`);
  }

  #print(player: Client, mark: string, text: string): void {
    if (!this.#isSkipping) console.log(`  ${player.name} ${mark} ${text}`);
  }
}
