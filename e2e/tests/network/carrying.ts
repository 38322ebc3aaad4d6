import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { replaced } from "../../src/config.ts";
import { socketCrystal } from "../../src/crystal.ts";
import { itemOf, labelOf } from "../../src/items.ts";
import { resumes, sourcesOf, type Network } from "../scene.ts";

/** Inventories stay on their servers, so the pickaxe that Ana gets in the south is drawn from her profile alone. */
export async function carryBonuses({ north, south }: Network): Promise<void> {
  const abilities = join(north.data, "abilities.yml");
  writeFileSync(abilities, replaced(abilities, "duration: 30s", "duration: 1s"));
  await north.playground.run("cumbre reload", /The config is reloaded/);
  const before = await north.newcomer("Ana");
  await north.staff.setLevels(before, { pickaxe: 5 });
  await north.staff.setBalance(before, "shards", 250);
  const crystal = await socketCrystal(before, north.staff);
  await before.expect("/skins buy midnight", /^Midnight is yours/);
  await before.expect("/abilities start rich-vein", /^Rich Vein is on/);

  const arrived = await south.join(before.name);
  await before.leave();
  const ana = await resumes(arrived);

  assert.deepEqual(await sourcesOf(ana, "sell"), [`+${crystal}% Merchant's Crystal (bonus)`]);
  assert.deepEqual(await sourcesOf(ana, "tokens"), ["+10% Midnight (bonus)"]);
  await ana.until("the ability to end", async () => (await sourcesOf(ana, "extraction")).length === 0);
  await ana.expect("/abilities start rich-vein", /^Rich Vein is ready again in [45]m/);
  await ana.type("/mine quarry");
  assert.match(labelOf(ana, await itemOf(ana, "netherite_pickaxe")).lore.join("\n"), /^◆ Merchant's Crystal \d+%$/m);
}
