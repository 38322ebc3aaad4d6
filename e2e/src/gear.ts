import type { EquipmentDestination } from "mineflayer";
import type { Client } from "./client.ts";
import { comesToHold, equip, type Item } from "./items.ts";
import type { Staff } from "./staff.ts";

/** The pieces of the warden's set, which no starter kit has, and where each goes. */
export const WARDEN = {
  helmet: "head",
  chestplate: "torso",
  leggings: "legs",
  boots: "feet",
  sword: "hand",
} satisfies Record<string, EquipmentDestination>;

export type Piece = keyof typeof WARDEN;

export const PIECES = Object.keys(WARDEN) as Piece[];

export function itemName(piece: Piece): string {
  return `diamond_${piece}`;
}

/** Has staff hand out pieces, which are bound to the player's prestige. */
export async function issue(player: Client, pieces: Piece[], staff: Staff): Promise<void> {
  for (const piece of pieces) await staff.give(player, `gear:warden-${piece}`);
  for (const piece of pieces) await comesToHold(player, 1, itemName(piece));
}

export async function putOn(player: Client, pieces: Piece[]): Promise<void> {
  for (const piece of pieces) await equip(player, itemName(piece), WARDEN[piece]);
}

export function equipped({ bot }: Client, where: EquipmentDestination): Item | undefined {
  return bot.inventory.slots[bot.getEquipmentDestSlot(where)] ?? undefined;
}

/** The names of the items that lie around the player's feet, in order. */
export function fallenAround({ bot }: Client): string[] {
  return Object.values(bot.entities)
    .filter((each) => each.name === "item" && each.position.distanceTo(bot.entity.position) < 2)
    .flatMap((each) => droppedAs(each) ?? [])
    .sort();
}

/** An item entity's stack comes a packet after the entity, and mineflayer throws in between. */
function droppedAs(entity: Client["bot"]["entity"]): string | undefined {
  return entity.metadata.length > 8 ? entity.getDroppedItem()?.name : undefined;
}
