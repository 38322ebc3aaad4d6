import type { Bot, EquipmentDestination } from "mineflayer";
import type { Client } from "./client.ts";

const SWAP_HANDS = 6;

export type Item = NonNullable<Bot["heldItem"]>;

export interface Label {
  name: string;
  lore: string[];
}

export function countOf(player: Client, name: string): number {
  return carriedBy(player).reduce((count, item) => count + (item.name === name ? item.count : 0), 0);
}

export async function comesToHold(player: Client, count: number, name: string): Promise<void> {
  await player.until(`${count} × ${name}`, () => countOf(player, name) === count);
}

export function itemOf(player: Client, name: string): Promise<Item> {
  return player.until(name, () => carriedBy(player).find((each) => each.name === name));
}

/** What an item's tooltip says. */
export function labelOf({ read }: Client, item: Item): Label {
  return {
    name: item.customName ? read(item.customName).text : item.displayName,
    lore: [item.customLore ?? []].flat().map((line) => read(line).text),
  };
}

export function enchantmentsOf(player: Client, item: Item): string[] {
  const stored = componentOf(item, "enchantments") as { enchantments: { id: number; level: number }[] } | undefined;
  return stored?.enchantments.map(({ id, level }) => `${player.enchantments[id] ?? id} ${level}`) ?? [];
}

export function componentOf(item: Item, name: string): unknown {
  return (item as unknown as { componentMap: Map<string, { data: unknown }> }).componentMap.get(name)?.data;
}

export async function equip(player: Client, name: string, where: EquipmentDestination = "hand"): Promise<void> {
  await player.bot.equip(await itemOf(player, name), where);
  await player.catchUp();
}

/** Holds the item, and right-clicks the air. */
export async function use(player: Client, name: string, hand: "hand" | "off-hand" = "hand"): Promise<void> {
  await equip(player, name, hand);
  player.bot.activateItem(hand === "off-hand");
  await player.catchUp();
}

/** Presses the key that swaps hands. */
export async function swapHands(player: Client): Promise<void> {
  player.bot._client.write("block_dig", { status: SWAP_HANDS, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
  await player.catchUp();
}

function carriedBy({ bot }: Client): Item[] {
  return bot.inventory.slots.filter((item) => item !== null);
}
