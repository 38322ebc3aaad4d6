import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../src/client.ts";
import { swing } from "../src/fight.ts";
import { sum } from "../src/figures.ts";
import { comesToHold, countOf, enchantmentsOf, equip, itemOf, labelOf, use } from "../src/items.ts";
import { closeMenu, iconOf, menuOf, openMenu, press, pressEach } from "../src/menu.ts";
import { luckyBlockFor } from "../src/puppets.ts";
import { blockAt, dig, mine, PICKAXE, QUARRY, quarryBlocks } from "../src/quarry.ts";
import { balanceOf, edit, game, ownPlayground, reload } from "./scene.ts";

const PRICES: Record<string, number | undefined> = { stone: 1, coal_ore: 3, iron_ore: 8 };
const BUY_ONE = /^Buy 1 /;

/** Opens the main menu, and follows a trail of icons from there. */
async function goTo(player: Client, ...trail: RegExp[]): Promise<void> {
  await closeMenu(player);
  await openMenu(player, "/cumbre");
  await pressEach(player, ...trail);
}

function effectsOn({ bot }: Client): string[] {
  return Object.values(bot.entity.effects).map(
    ({ id, amplifier }) => `${bot.registry.effects[id]?.name ?? id} ${amplifier + 1}`,
  );
}

async function pickaxeReads(player: Client, lore: RegExp): Promise<void> {
  await closeMenu(player);
  let seen = "";
  await player.until(
    () => `${String(lore)} on the pickaxe, which reads:\n${seen}`,
    async () => lore.test((seen = labelOf(player, await itemOf(player, PICKAXE)).lore.join("\n"))),
  );
}

async function getsThePickaxeOnEntering(ana: Client): Promise<void> {
  assert.equal(countOf(ana, PICKAXE), 0);
  await game.staff.refillQuarry();
  await game.staff.move(ana, QUARRY.middle);

  await comesToHold(ana, 1, PICKAXE);
  await use(ana, PICKAXE);
  assert.equal(menuOf(ana)?.title, "Pickaxe");
  assert.equal(iconOf(ana, /^Pickaxe level 1$/).lore[0], "Experience: 0 of 100");
}

async function buysEnchants(ana: Client): Promise<void> {
  await game.staff.setLevels(ana, { pickaxe: 25 });
  await game.staff.setBalance(ana, "tokens", 6100);

  for (const enchant of [/^Efficiency/, /^Haste/, /^Jackhammer/]) {
    await goTo(ana, /^Pickaxe$/, /^Enchants$/, enchant, BUY_ONE);
  }

  await pickaxeReads(ana, /^Efficiency 1\nHaste 1\nJackhammer 1$/m);
  assert.deepEqual(enchantmentsOf(ana, await itemOf(ana, PICKAXE)), ["minecraft:efficiency 1"]);
  assert.equal(await balanceOf(ana, "tokens"), 50);
  assert.equal(countOf(ana, PICKAXE), 1);
}

async function isPaidForTheLayerThatGoes(ana: Client, witness: Client): Promise<void> {
  await game.staff.addBonuses(ana, "enchant-chance:jackhammer 9999");
  await witness.catchUp();
  const struck = QUARRY.from.offset(2, 1, 2);
  const before = quarryBlocks().map((place) => ({ place, kind: blockAt(witness, place) ?? "" }));
  const layer = before.filter(({ place }) => place.y === struck.y);
  const money = await balanceOf(ana, "money");

  await dig(ana, [struck]);

  await witness.until("the layer to go", () => layer.every(({ place }) => blockAt(witness, place) === "air"));
  assert.deepEqual(
    before.filter(({ place, kind }) => blockAt(witness, place) !== kind),
    layer,
  );
  assert.equal(blockAt(witness, QUARRY.from.offset(-1, 1, 0)), "dirt");
  assert.equal((await balanceOf(ana, "money")) - money, sum(layer.map(({ kind }) => PRICES[kind] ?? NaN)));
  assert.deepEqual(effectsOn(ana), ["Haste 1"]);
  await goTo(ana, /^Pickaxe$/);
  assert.equal(iconOf(ana, /^Pickaxe level 25$/).lore[0], `Experience: ${layer.length} of 1,300`);
  await game.staff.clearBonuses(ana);
  await game.staff.setLevels(ana, { "enchant:jackhammer": 0 });
}

async function fillsTheBackpackAndSellsIt(ana: Client): Promise<void> {
  await goTo(ana, /^Backpack$/, /^Auto-sell is on$/);
  await closeMenu(ana);
  const money = await balanceOf(ana, "money");
  await mine(ana, 2, "iron_ore");
  await mine(ana, 3, "coal_ore");
  await goTo(ana, /^Backpack$/, /^2 × iron ore$/i);
  assert.equal(iconOf(ana, /^3 × coal ore$/i).lore[0], "Worth $9");
  await closeMenu(ana);
  await comesToHold(ana, 2, "iron_ore");
  await game.staff.client.type(`/give ${ana.name} iron_ore[custom_name="Keepsake"]`);

  await ana.expect("/sellall", /^Sold for \$25\. Items: 5$/);

  assert.equal(await balanceOf(ana, "money"), money + 25);
  assert.equal(labelOf(ana, await itemOf(ana, "iron_ore")).name, "Keepsake");
  assert.equal(countOf(ana, "iron_ore"), 1);
  await ana.ask("/autosell on");
}

async function opensALuckyBlockOfHerOwn(ana: Client, witness: Client): Promise<void> {
  await game.staff.addBonuses(ana, "lucky-charge 999");
  await mine(ana, 1, "stone");
  const block = await ana.until("a lucky block", () => luckyBlockFor(ana)[1]);
  await witness.catchUp();
  assert.deepEqual(luckyBlockFor(witness), []);
  await game.staff.clearBonuses(ana);
  await game.staff.move(ana, block.position.offset(1, 2, 0));

  await swing(ana, block);

  await ana.screen.shows("chat", /^You opened a lucky block\./);
  await ana.until("the lucky block to go", () => luckyBlockFor(ana).length === 0);
}

async function runsMachines(ana: Client): Promise<void> {
  await game.staff.setBalance(ana, "money", 25_000);
  await goTo(ana, /^Autominers$/, /^Buy an autominer$/);
  assert.equal(iconOf(ana, /^Autominer 1$/).lore[0], "Mining Quarry");
  await ana.until("the autominer's takings", async () => (await balanceOf(ana, "money")) >= 10);
  await press(ana, /^Autominer 1$/);
  assert.equal(iconOf(ana, /^Autominer 1$/).lore[0], "Idle");

  await game.staff.setBalance(ana, "money", 0);
  await game.staff.setBalance(ana, "gems", 25);
  await game.staff.addBonuses(ana, "robot-output 999999");
  await goTo(ana, /^Robots$/, /^Coal Robot/, BUY_ONE);
  await ana.until("a full robot", async () => {
    await goTo(ana, /^Robots$/);
    return iconOf(ana, /^Collect/).lore.includes("Blocks waiting: 1,440");
  });
  await press(ana, /^Collect/);
  assert.equal(await balanceOf(ana, "money"), 1440 * 3);
}

async function isRebornAndLearnsASkill(ana: Client, witness: Client): Promise<void> {
  await game.staff.setBalance(ana, "money", 100_000);

  await goTo(ana, /^Pickaxe$/, /^Rebirth$/, /^Confirm$/);

  await witness.screen.shows("chat", new RegExp(`^${ana.name} has reached rebirth 1!$`));
  await pickaxeReads(ana, /^Level 1 \(0%\)\nRight-click/);
  assert.deepEqual(enchantmentsOf(ana, await itemOf(ana, PICKAXE)), []);
  assert.deepEqual([await balanceOf(ana, "money"), await balanceOf(ana, "tokens")], [0, 0]);

  await goTo(ana, /^Pickaxe$/, /^Skill tree$/, /^Haggler/, BUY_ONE);
  await goTo(ana, /^Mines$/, /^Quarry$/);
  assert.ok(ana.bot.entity.position.distanceTo(QUARRY.spawn) < 0.5);
  await equip(ana, PICKAXE);
  await mine(ana, 1, "iron_ore");
  assert.equal(await balanceOf(ana, "money"), 9.24, "$8 × 1.1 for the rebirth × 1.05 for the skill");
}

describe("a miner", ownPlayground, () => {
  it("goes from an empty profile to a rebirth, through the menus", async () => {
    edit("autominers.yml", "cycle: 10s", "cycle: 1s");
    await reload();
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);

    await getsThePickaxeOnEntering(ana);
    await buysEnchants(ana);
    await isPaidForTheLayerThatGoes(ana, bea);
    await fillsTheBackpackAndSellsIt(ana);
    await opensALuckyBlockOfHerOwn(ana, bea);
    await runsMachines(ana);
    await isRebornAndLearnsASkill(ana, bea);
  });
});
