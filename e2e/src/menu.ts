import type { Client } from "./client.ts";
import { labelOf, type Label } from "./items.ts";

export interface Icon extends Label {
  slot: number;
}

export interface Menu {
  title: string;
  icons: Icon[];
}

/** The menu that is open, if there is one. */
export function menuOf(player: Client): Menu | undefined {
  const window = player.bot.currentWindow;
  if (!window) return undefined;
  const icons = window.containerItems().map((item) => ({ slot: item.slot, ...labelOf(player, item) }));
  return { title: player.read(window.title).text, icons };
}

export async function openMenu(player: Client, command: string): Promise<Menu> {
  await player.type(command);
  return player.until(`the menu of ${command}`, () => menuOf(player));
}

export function iconOf(player: Client, name: RegExp): Icon {
  const menu = menuOf(player);
  const icon = menu?.icons.find((each) => name.test(each.name));
  if (!icon) throw new Error(`No icon is named ${String(name)} in ${JSON.stringify(menu)}`);
  return icon;
}

export async function press(player: Client, name: RegExp): Promise<void> {
  await player.bot.simpleClick.leftMouse(iconOf(player, name).slot);
  await player.catchUp();
}

export async function pressEach(player: Client, ...names: RegExp[]): Promise<void> {
  for (const name of names) await press(player, name);
}

export async function closeMenu(player: Client): Promise<void> {
  if (player.bot.currentWindow) await player.bot.closeWindow(player.bot.currentWindow);
  await player.catchUp();
}

/** Presses an icon, and waits for an answer in chat that may come by way of the database. */
export async function pressFor(player: Client, name: RegExp, answer: RegExp): Promise<void> {
  const from = await player.catchUp();
  await press(player, name);
  await player.screen.shows("chat", answer, from);
  await player.catchUp();
}
