import assert from "node:assert/strict";
import type { Client } from "./client.ts";
import { comesToHold, itemOf, labelOf, use } from "./items.ts";
import type { Staff } from "./staff.ts";

export const CRYSTAL = "emerald";

/** Puts a new Merchant's Crystal in the pickaxe, and returns the percentage of `sell` that its item promised. */
export async function socketCrystal(player: Client, staff: Staff): Promise<number> {
  await staff.give(player, "crystal:merchant");
  const { lore } = labelOf(player, await itemOf(player, CRYSTAL));
  const percent = /^\+([\d.]+)% Sell price$/m.exec(lore.join("\n"))?.[1];
  assert.ok(percent, lore.join("\n"));
  await use(player, CRYSTAL);
  await player.screen.shows("chat", /^Merchant's Crystal is in the pickaxe/);
  await comesToHold(player, 0, CRYSTAL);
  return Number(percent);
}
