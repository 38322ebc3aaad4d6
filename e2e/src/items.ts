import type { EquipmentDestination } from "mineflayer";
import type { Client } from "./client.ts";

export function countOf({ bot }: Client, name: string): number {
  return bot.inventory.items().reduce((count, item) => count + (item.name === name ? item.count : 0), 0);
}

export async function equip(player: Client, name: string, where: EquipmentDestination = "hand"): Promise<void> {
  const item = await player.until(name, () => player.bot.inventory.items().find((each) => each.name === name));
  await player.bot.equip(item, where);
  await player.catchUp();
}
