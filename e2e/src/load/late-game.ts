import assert from "node:assert/strict";
import type { Database } from "../database.ts";
import type { Playground } from "../playground.ts";
import { Stored } from "../stored.ts";
import type { Player } from "./player.ts";

const CURRENCIES = ["money", "tokens", "gems", "coins", "shards"];
const CRYSTALS = 3;
/** Not Midas, which is of gold, and so cannot break iron ore or anything harder at a touch. */
const SKIN = "midnight";
const ALLIANCE_SIZE = 20;
const ALLIANCE_SKILLS = ["logistics", "power-grid", "trade-routes", "bounty-board", "drill"];

/** Much as in the benchmarks, whose ten enchants leave out the two that take a layer or the whole mine. */
const LEVELS = {
  prestige: 9,
  rank: 19,
  rebirth: 9,
  pickaxe: 200,
  "level:mining": 120,
  "skill:haggler": 5,
  ...named("mastery", { tokens: 20, gems: 15, demolition: 15, gambler: 8 }),
  ...named("arsenal", { attack: 5, defense: 5, speed: 5 }),
  ...named("research", { geology: 8, metallurgy: 8, crystallography: 8, energy: 8, automation: 8 }),
  ...named("research", { tracking: 8, weapons: 8, shielding: 8, engineering: 8 }),
  ...named("enchant", { "token-finder": 100, efficiency: 20, haste: 3, fortune: 200, "exp-boost": 50 }),
  ...named("enchant", { "gem-finder": 50, "shard-finder": 50, jackpot: 50, explosion: 50, laser: 50 }),
};
const ATTRIBUTES = ["merchant", "excavator", "prospector", "hunter", "strength", "toughness", "swiftness"];
const BONUSES = ["sell 0.25 general", "extraction:metal 0.3", "attack 0.1 arsenal"];

/** Gives players late-game profiles, by staff's grants and their own purchases. */
export class LateGame {
  readonly #server: Playground;
  readonly #database: Database;

  constructor(server: Playground, database: Database) {
    this.#server = server;
    this.#database = database;
  }

  async reach(players: Player[]): Promise<void> {
    // Before the grants, whose rewards would take the pickaxe's slot.
    await Promise.all(players.map(fetchPickaxe));
    await this.#grant(players, (name) => [
      ...Object.entries(LEVELS).map(([level, value]) => `set ${name} ${level} ${value}`),
      ...CURRENCIES.map((currency) => `eco set ${name} ${currency} 1${"0".repeat(24)}`),
      ...BONUSES.map((bonus) => `bonus add ${name} ${bonus}`),
      ...Array<string>(CRYSTALS).fill(`socket ${name} merchant 80`),
      `skin ${name} ${SKIN}`,
    ]);
    await Promise.all(players.map(shop));
    for (const player of players) await this.#checkLevels(player);
    await this.#grant(players, (name) => CURRENCIES.map((currency) => `eco set ${name} ${currency} 100B`));
  }

  /** Each has an Ancestral dragon out, with Fire. */
  async hatchDragons(owners: Player[]): Promise<void> {
    await this.#use(owners, "incubator", "/incubator", /is yours/);
    await this.#use(owners, "egg", "/incubator start", /egg is/);
    await Promise.all(owners.map((owner) => owner.expect("/incubator hatch", /has hatched/)));
    await this.#grant(owners, (name) => [`set ${name} pet-level 80`]);
    await this.#use(owners, "potion:fire", "/pet potion fire", /Fire/);
  }

  /** Neighbours are never allies, so they can fight. */
  async formAlliances(players: Player[]): Promise<void> {
    const count = Math.max(2, Math.ceil(players.length / ALLIANCE_SIZE));
    const alliances = Map.groupBy(players, (_, number) => `A${number % count}`);
    await Promise.all([...alliances].map(([tag, members]) => ally(tag, members)));
  }

  async #checkLevels(player: Player): Promise<void> {
    const stored = new Stored(this.#database, player);
    await player.until("the purchases to be saved", async () => (await stored.level("attribute:swiftness")) > 0);
    const levels = JSON.parse((await stored.section("levels")) ?? "{}") as object;
    const wanted = [...Object.keys(LEVELS), ...ATTRIBUTES.map((attribute) => `attribute:${attribute}`)];
    assert.deepEqual(
      wanted.filter((level) => !(level in levels)),
      [],
      `${player.name} lacks levels.`,
    );
  }

  /** An item arrives once it is committed. */
  async #use(players: Player[], item: string, command: string, answer: RegExp): Promise<void> {
    const arrivals = players.map((player) => player.receives(item));
    await this.#grant(players, (name) => [`give ${name} ${item}`]);
    await Promise.all(arrivals);
    await Promise.all(players.map((player) => player.expect(command, answer)));
  }

  async #grant(players: Player[], commands: (name: string) => string[]): Promise<void> {
    for (const command of players.flatMap(({ name }) => commands(name))) this.#server.type(`cumbre ${command}`);
    await this.#server.run("cumbre status", /Storage: working/);
  }
}

async function shop(player: Player): Promise<void> {
  // Twice, since some attributes require others.
  for (const attribute of [...ATTRIBUTES, ...ATTRIBUTES]) player.type(`/attributes buy ${attribute} max`);
  for (const senator of ["geologist", "marshal"]) player.type(`/senators hire ${senator}`);
  player.type(`/skins choose ${SKIN}`);
  await player.expect("/balance", /^Balance of /);
}

async function fetchPickaxe(player: Player): Promise<void> {
  const arrival = player.receives("pickaxe");
  player.type("/pickaxe");
  await arrival;
}

async function ally(tag: string, [leader, ...guests]: Player[]): Promise<void> {
  assert.ok(leader);
  await leader.expect(`/alliance create Alliance${tag} ${tag}`, /Its tag is/);
  for (const { name } of guests) await leader.expect(`/alliance invite ${name}`, new RegExp(`invited ${name}\\.`));
  await Promise.all(
    guests.map((guest) => guest.expect(`/alliance accept ${tag}`, new RegExp(`^${guest.name} has joined`))),
  );
  await leader.expect("/alliance deposit 1B", /has given/);
  for (const skill of ALLIANCE_SKILLS) await leader.expect(`/alliance skills buy ${skill} 5`, /has raised/);
  await leader.expect("/alliance faction delvers confirm", /has chosen/);
}

function named(kind: string, levels: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(levels).map(([id, level]) => [`${kind}:${id}`, level]));
}
