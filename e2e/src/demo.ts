// Two clients play a short game. Every indented line is something that one of them typed or was shown.
import { bossBarShows } from "./boss-bar.ts";
import type { Client } from "./client.ts";
import { incubate, onlyDragonOf } from "./dragon.ts";
import { arm, faceOff, healthOf, hit, slay, summon, swing } from "./fight.ts";
import { Game } from "./game.ts";
import { fallenAround, issue, putOn } from "./gear.ts";
import { equip, use } from "./items.ts";
import { closeMenu, openMenu, press } from "./menu.ts";
import { options } from "./options.ts";
import { mine, PICKAXE, tallied } from "./quarry.ts";
import { Transcript } from "./transcript.ts";

const game = new Game();
const transcript = new Transcript();

async function enter(name: string, locale: string): Promise<Client> {
  const player = await (options.server ? game.newcomer(name, locale) : game.join(name, locale));
  transcript.follow(player);
  return player;
}

async function play(): Promise<void> {
  transcript.scene("Ana joins with her game in English, and Bea with hers in Spanish");
  const ana = await enter("Ana", "en_us");
  const bea = await enter("Bea", "es_es");
  const { staff } = game;

  transcript.scene("Ana mines 5 iron ore and 10 stone, which sell at once");
  await staff.sendMining(ana);
  await mine(ana, 5, "iron_ore");
  await mine(ana, 10, "stone");
  await tallied(ana, 15);

  transcript.scene("Staff raise her money to $2,000, and she buys an attribute from its menu");
  await staff.setBalance(ana, "money", 2000);
  await openMenu(ana, "/attributes");
  transcript.menu(ana, /^Merchant/);
  await press(ana, /^Merchant/);
  transcript.menu(ana, /^Buy all/);
  await press(ana, /^Buy all/);
  await closeMenu(ana);

  transcript.scene("Staff give her tokens, a pickaxe level and luck. She buys Jackhammer, and one blow takes a layer");
  await staff.setBalance(ana, "tokens", 5000);
  await staff.setLevels(ana, { pickaxe: 25 });
  await staff.addBonuses(ana, "enchant-chance:jackhammer 9999", "lucky-charge 999");
  await ana.ask("/enchants buy jackhammer");
  await equip(ana, PICKAXE);
  await mine(ana, 1, "stone");
  await ana.screen.shows("chat", /^A lucky block!/);
  await ana.ask("/lucky");
  await staff.clearBonuses(ana);

  transcript.scene("Ana pays Bea, and looks at the leaderboard");
  await ana.ask(`/pay ${bea.name} 100`);
  await bea.screen.shows("chat", /\$100/);
  await ana.ask("/top");

  transcript.scene("Staff give Ana a booster. It has a serial, so a copy would be worth nothing");
  await staff.give(ana, "booster:sell");
  await use(ana, "gold_nugget");
  transcript.note(ana, `has a boss bar: ${(await bossBarShows(ana, /Sell/)).text}`);

  transcript.scene("Staff give Ana a crystal, and she tries it in her pickaxe");
  await staff.give(ana, "crystal:merchant");
  await use(ana, "emerald");
  await ana.screen.shows("chat", /^Merchant's Crystal (is in|has shattered)/);

  transcript.scene("Bea kills a zombie for the guild's coins");
  await arm(bea, staff);
  await slay(bea, await summon("zombie", bea, staff), staff);
  await bea.ask("/balance");

  transcript.scene("Staff give Ana an incubator, an egg and the money to hasten it. Her dragon hatches, and hunts");
  await transcript.skipping(() => incubate(ana, staff));
  await ana.ask("/incubator hatch");
  transcript.note(ana, `is followed by a small ${(await onlyDragonOf(ana)).name ?? ""}`);
  await staff.setLevels(ana, { "pet-level": 65 });
  await ana.ask("/pet train str max");
  const dragon = await onlyDragonOf(ana);
  await arm(ana, staff);
  const prey = await summon("zombie", ana, staff);
  await swing(ana, prey);
  await ana.until("the dragon's kill", () => healthOf(prey) <= 0);
  transcript.note(ana, `hits a zombie once, and her dragon, now a huge ${dragon.name ?? ""}, finishes it`);
  await ana.ask("/pet dismiss");

  transcript.scene("Staff give Ana a bound helmet and 130,000 coins. She buys every rank, and prestiges");
  await issue(ana, ["helmet"], staff);
  await putOn(ana, ["helmet"]);
  await staff.setBalance(ana, "coins", 130_000);
  await ana.ask("/rankup max");
  await ana.ask("/prestige");
  await ana.ask("/prestige confirm");
  await bea.catchUp();
  transcript.note(ana, `drops her ${await ana.until("the helmet to fall", () => fallenAround(ana)[0])}`);

  transcript.scene("They fight with iron swords, which deal 6. Ana is one reset ahead, and has 22 health");
  await faceOff(ana, bea, staff);
  await ana.ask(`/resets ${bea.name}`);
  transcript.note(bea, `loses ${await hit(ana, bea)} health`);
  transcript.note(ana, `loses ${await hit(bea, ana, 22)} health`);

  transcript.scene("Staff raise Ana's money to $100,000. She is reborn, and spends her skill point");
  await staff.setBalance(ana, "money", 100_000);
  await ana.ask("/rebirth");
  await ana.ask("/rebirth confirm");
  await ana.ask("/skills buy haggler");

  transcript.scene("Staff add two bonuses, and /stats explains every number");
  await staff.addBonuses(ana, "sell 0.05 bonus 1h", "sell 0.2 general");
  const sell = (await ana.askLines("/stats")).find(({ text }) => text.includes("[sell]"));
  transcript.hover(ana, sell);
  await ana.ask("/bonuses sell");
  await bea.ask("/estadisticas");
}

try {
  console.log(options.server ? "Connecting..." : "Starting the playground...");
  await game.start();
  await play();
} finally {
  await game.end();
}
