import type { Client } from "./client.ts";

export interface Icon {
  slot: number;
  name: string;
  lore: string[];
}

export interface Menu {
  title: string;
  icons: Icon[];
}

/** The menu that is open, if there is one. */
export function menuOf({ bot, read }: Client): Menu | undefined {
  const window = bot.currentWindow;
  if (!window) return undefined;
  const icons = window.containerItems().map((item) => ({
    slot: item.slot,
    name: read(item.customName).text,
    lore: [item.customLore ?? []].flat().map((line) => read(line).text),
  }));
  return { title: read(window.title).text, icons };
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

export async function closeMenu(player: Client): Promise<void> {
  if (player.bot.currentWindow) await player.bot.closeWindow(player.bot.currentWindow);
  await player.catchUp();
}
