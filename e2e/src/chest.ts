import { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import { itemOf } from "./items.ts";
import { closeMenu } from "./menu.ts";
import { rightClick } from "./quarry.ts";

type Window = Client["bot"]["inventory"];

/** Beside the playground's Guild Attendant. */
const CHEST = new Vec3(4, 40, -6);
const SHIFT = 1;

export async function stow(player: Client, name: string): Promise<void> {
  // Minestom leaves the player's own slots out of a chest's window, and mineflayer then takes them for empty.
  const place = (await itemOf(player, name)).slot - player.bot.inventory.inventoryStart;
  await shiftAcross(player, (chest) => chest.inventoryStart + place);
}

export async function fetchBack(player: Client, name: string): Promise<void> {
  await shiftAcross(player, (chest) => chest.containerItems().find((each) => each.name === name)?.slot);
}

async function shiftAcross(player: Client, slotIn: (chest: Window) => number | undefined): Promise<void> {
  const { bot } = player;
  await rightClick(player, CHEST);
  const slot = await player.until("the item in the chest", () => bot.currentWindow && slotIn(bot.currentWindow));
  await bot.clickWindow(slot, 0, SHIFT);
  await closeMenu(player);
}
