import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Vec3 } from "vec3";
import type { Client } from "../src/client.ts";
import { dragonsOf, EGG, hatch, onlyDragonOf, seesNoDragonOf, touchDragon } from "../src/dragon.ts";
import { arm, faceOff, healthOf, hit, slay, summon, swing, type Entity } from "../src/fight.ts";
import { comesToHold, countOf, equip, labelOf, use } from "../src/items.ts";
import { closeMenu, iconOf, menuOf, openMenu, press, pressFor } from "../src/menu.ts";
import { meet, talkTo, WARDEN_OF_THE_KEEP } from "../src/puppets.ts";
import { Senses } from "../src/senses.ts";
import { balanceOf, edit, game, ownPlayground, reload, sourcesOf } from "./scene.ts";

const VORTEX = { name: "Sword Vortex", at: new Vec3(40.5, 40, 56.5) };
const LORD_OF_LIES = { name: "Lord of Lies", at: new Vec3(-40.5, 40, 56.5) };
const FAR_AWAY = new Vec3(900.5, 40, -900.5);
/** Of a dragon that has just hatched. */
const BLOWS = { plain: 4.12, ice: 14.12, fire: 24.12 };
const CROSS = "nether_star";

/** In place of the playground's own. */
function placeDungeons(): void {
  const place = ({ at }: { at: Vec3 }) => `{world: world, at: [${at.toArray().join(", ")}]}`;
  edit("places.yml", /^ {2}spider-nest:.*/m, `  sword-vortex: ${place(VORTEX)}\n  deceit: ${place(LORD_OF_LIES)}`);
}

async function beat(boss: typeof VORTEX, hero: Client): Promise<void> {
  await game.staff.move(hero, boss.at.offset(2, 0, 0));
  await slay(hero, await meet(hero, boss), game.staff);
  await hero.screen.shows("chat", new RegExp(`^${boss.name} has fallen`));
}

async function visitTheKeep(player: Client, greeting: RegExp): Promise<void> {
  await game.staff.move(player, WARDEN_OF_THE_KEEP.at.offset(-2, 0, 0));
  await talkTo(player, WARDEN_OF_THE_KEEP);
  await player.screen.shows("chat", greeting);
  await closeMenu(player);
}

async function drink(owner: Client, ability: string, item: string): Promise<void> {
  await game.staff.give(owner, `potion:${ability}`);
  await comesToHold(owner, 1, item);
  await owner.expect(`/pet potion ${ability} confirm`, /has an ability/);
}

async function healthAfterNextBlow({ screen }: Client): Promise<number> {
  const report = /(\d+) of \d+ health/;
  const { text } = await screen.shows("action bar", report, screen.seen["action bar"].length);
  return Number(report.exec(text)?.[1]);
}

/** Grows by each loss of health that the witness sees. */
function woundsOf(mob: Entity, witness: Client): number[] {
  const wounds: number[] = [];
  let health = healthOf(mob);
  witness.bot.on("entityUpdate", () => {
    if (healthOf(mob) < health) wounds.push(Number((health - healthOf(mob)).toFixed(2)));
    health = healthOf(mob);
  });
  return wounds;
}

describe("a dragon", ownPlayground, () => {
  it("is won in the dungeons, hatches, fights, grows, falls and is revived", async () => {
    placeDungeons();
    edit("bosses.yml", /health: (750|1000)\n +damage: \d+/g, "health: 5\n    damage: 1");
    edit("pets.yml", "deceit, chance: 25%", "deceit, chance: 100%");
    edit("pets.yml", "days: 6 to 8", "days: 2");
    edit("pets.yml", "damage: {base: 4,", "damage: {base: 7,");
    edit("pets.yml", "health: {base: 80,", "health: {base: 1,");
    edit("pets.yml", "strikes-every: {base: 2s,", "strikes-every: {base: 1s,");
    await reload();
    const { staff } = game;
    const ana = await game.newcomer("Ana");
    const senses = new Senses(ana);
    await arm(ana, staff);

    await beat(LORD_OF_LIES, ana);
    await comesToHold(ana, 1, EGG);
    await visitTheKeep(ana, /^Still to do: Hall of Blades$/);
    await beat(VORTEX, ana);
    await visitTheKeep(ana, /^The incubator is yours!/);

    await staff.setBalance(ana, "money", 100_007);
    await openMenu(ana, "/incubator");
    await pressFor(ana, /^Put an egg in$/, /It is ready in 2d/);
    await pressFor(ana, /^Take off 1d$/, /^You paid \$50,000/);
    await pressFor(ana, /^Take off/, /^Your egg is ready/);
    await pressFor(ana, /^Hatch the egg/, /^Your dragon has hatched, with 3 lives/);
    await senses.notice({ particle: "totem_of_undying", sound: "block.sniffer_egg.hatch" });
    await closeMenu(ana);
    assert.deepEqual([await balanceOf(ana, "money"), countOf(ana, EGG)], [7, 0]);
    const baby = await onlyDragonOf(ana);
    assert.equal(baby.name, "chicken");

    const steps: number[] = [];
    let last = baby.position.clone();
    ana.bot.on("entityMoved", (entity) => {
      if (entity !== baby) return;
      steps.push(baby.position.distanceTo(last));
      last = baby.position.clone();
    });
    await ana.bot.look(Math.PI, 0, true);
    ana.bot.setControlState("forward", true);
    await ana.until("a walk", () => ana.bot.entity.position.z > WARDEN_OF_THE_KEEP.at.z + 6);
    ana.bot.clearControlStates();
    assert.equal(await onlyDragonOf(ana), baby);
    assert.ok(steps.length > 10 && Math.max(...steps) < 1, `It flew in steps of ${steps.join(", ")}`);

    const zombie = await summon("zombie", ana, staff);
    await swing(ana, zombie);
    await ana.screen.shows("action bar", /^\+15 coins/);
    await senses.notice({ particle: "crit", sound: "entity.phantom.bite" });
    await openMenu(ana, "/pet");
    assert.ok(iconOf(ana, /^Your dragon$/).lore.includes("Experience: 60 of 200"));
    await closeMenu(ana);

    await staff.setLevels(ana, { "pet-level": 16 });
    await senses.notice({ particle: "soul_fire_flame", sound: "entity.ender_dragon.growl" });
    assert.equal((await onlyDragonOf(ana)).name, "parrot");
    assert.deepEqual(await sourcesOf(ana, "tokens"), ["×1.02 Dragon: Baby Drake (own factor)"]);

    await touchDragon(ana);
    assert.equal(menuOf(ana)?.title, "Your dragon");
    await press(ana, /^STR 40$/);
    await pressFor(ana, /^Spend 10 points$/, /^STR is now 50\./);
    await closeMenu(ana);

    const potion = ana.bot.inventory.items().find((item) => labelOf(ana, item).name.startsWith("Dragon Potion"));
    assert.ok(potion, "The Sword Vortex dropped no potion.");
    await equip(ana, potion.name);
    await touchDragon(ana);
    await ana.screen.shows("chat", /^Your dragon has an ability: /);
    await comesToHold(ana, 0, potion.name);

    // Whichever ability it got, a boss outlasts it.
    edit("bosses.yml", /health: 5\n +damage: 1/g, "health: 1000\n    damage: 5");
    edit("pets.yml", /chance: (33|2[05])%/g, "chance: 0%");
    await reload();
    await staff.client.expect("/cumbre boss spawn deceit", /is in its place/);
    await staff.move(ana, LORD_OF_LIES.at.offset(2, 0, 0));
    await ana.screen.shows("chat", /^Your dragon has fallen/);
    await seesNoDragonOf(ana, ana);
    await staff.move(ana, WARDEN_OF_THE_KEEP.at.offset(-2, 0, 0));
    assert.deepEqual(await sourcesOf(ana, "tokens"), []);

    await openMenu(ana, "/bank");
    await press(ana, /^Dragon's Cross$/);
    await closeMenu(ana);
    await use(ana, CROSS);
    await ana.screen.shows("chat", /^Your dragon is alive again\. Lives left: 2$/);
    await senses.notice({ particle: "end_rod", sound: "item.totem.use" });
    assert.equal((await onlyDragonOf(ana)).name, "parrot");
    await comesToHold(ana, 0, CROSS);
    await openMenu(ana, "/pet");
    for (const icon of [/^STR 50$/, /^No ability$/]) iconOf(ana, icon);
  });

  it("does to a boss, or for its owner, what each potion says", async () => {
    placeDungeons();
    edit("bosses.yml", /health: (750|1000)\n +damage: \d+/g, "health: 1000\n    damage: 3");
    edit("pets.yml", /chance: (33|2[05])%/g, "chance: 100%");
    edit("pets.yml", /effects-last: 3s/g, "effects-last: 2s");
    edit("pets.yml", "strikes-every: {base: 2s,", "strikes-every: {base: 1s,");
    await reload();
    const { staff } = game;
    const ana = await game.newcomer("Ana");
    const senses = new Senses(ana);
    await hatch(ana, staff);
    await staff.client.expect("/cumbre boss spawn sword-vortex", /is in its place/);

    await drink(ana, "ice", "prismarine_crystals");
    await staff.move(ana, VORTEX.at.offset(2, 0, 0));
    const boss = await meet(ana, VORTEX);
    const wounds = woundsOf(boss, ana);
    await senses.notice({ particle: "snowflake", sound: "block.glass.break" });
    await ana.until("a freezing blow", () => wounds.includes(BLOWS.ice));
    await ana.ask("/pet dismiss");
    const frozenAt = boss.position.clone();
    await staff.move(ana, frozenAt.offset(8, 0, 0));
    await ana.bot.waitForTicks(15);
    assert.ok(boss.position.distanceTo(frozenAt) < 0.1, "The boss walked while it was frozen.");
    await ana.until("the thaw", () => boss.position.distanceTo(frozenAt) > 1);

    await ana.ask("/pet call");
    await drink(ana, "paralyze", "string");
    await senses.notice({ particle: "electric_spark", sound: "block.beacon.deactivate" });
    await ana.until("a paralyzing blow", () => wounds.includes(BLOWS.plain));
    await ana.bot.waitForTicks(2);
    const complaints = ana.screen.seen["action bar"].length;
    await ana.bot.waitForTicks(25);
    assert.deepEqual(ana.screen.seen["action bar"].slice(complaints), []);

    await drink(ana, "fire", "fire_charge");
    await senses.notice({ particle: "flame", sound: "entity.blaze.shoot" });
    await ana.until("a burst and a burn", () => wounds.includes(BLOWS.fire) && wounds.includes(1));

    await drink(ana, "armor", "armadillo_scute");
    await senses.notice({ particle: "enchanted_hit", sound: "item.shield.block" });
    const before = await healthAfterNextBlow(ana);
    assert.equal(before - (await healthAfterNextBlow(ana)), 2);

    await drink(ana, "poison", "fermented_spider_eye");
    await staff.move(ana, WARDEN_OF_THE_KEEP.at.offset(-2, 0, 0));
    const cow = await summon("cow", ana, staff);
    await onlyDragonOf(ana);
    const bites = woundsOf(cow, ana);
    await swing(ana, cow);
    await ana.until("a poisoned blow", () => bites.includes(BLOWS.plain));
    await ana.ask("/pet dismiss");
    await senses.notice({ particle: "sneeze", sound: "entity.spider.hurt" });
    await ana.until("the poison to kill", () => healthOf(cow) <= 0);

    await ana.ask("/pet call");
    // Her row of hearts now stands for 40, and is half empty.
    await staff.setLevels(ana, { prestige: 1, rank: 10 });
    await ana.catchUp();
    const gains: string[] = [];
    let shown = ana.bot.health;
    ana.bot.on("health", () => {
      gains.push(((ana.bot.health - shown) * 2).toFixed(2));
      shown = ana.bot.health;
    });
    await drink(ana, "boost", "dragon_breath");
    await senses.notice({ particle: "enchant", sound: "entity.evoker.cast_spell" });
    await ana.until("Heal", () => gains.includes("4.08"));
    assert.match((await sourcesOf(ana, "attack")).join(), /\+5\.1% Dragon's Bless/);
  });

  it("is one, to someone else, after a rejoin, a far teleport, its owner's death and a reload", async () => {
    const { staff } = game;
    const [before, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await hatch(before, staff);
    await onlyDragonOf(before, bea);

    await before.leave();
    await seesNoDragonOf(before, bea);
    const ana = await game.join(before.name);
    await onlyDragonOf(ana, bea);

    await staff.move(ana, FAR_AWAY);
    await seesNoDragonOf(ana, bea);
    await staff.move(bea, FAR_AWAY.offset(0, 0, 4));
    await onlyDragonOf(ana, bea);

    await faceOff(bea, ana, staff);
    await staff.addBonuses(bea, "attack 9");
    await swing(bea, await onlyDragonOf(ana, bea));
    await hit(bea, ana);
    await ana.until("her respawn", () => ana.bot.health === 20 && ana.bot.entity.position.z < 1);
    await onlyDragonOf(ana, bea);
    assert.equal(bea.bot.health, 20);

    edit("pets.yml", "{mob: chicken,", "{mob: bee,");
    await reload();
    await bea.until("its new look", () => dragonsOf(ana, bea).some(({ name }) => name === "bee"));
    await onlyDragonOf(ana, bea);
    await openMenu(ana, "/pet");
    assert.match(iconOf(ana, /^Your dragon$/).lore.join("\n"), /^Health: 84 of 84/m);
  });
});
