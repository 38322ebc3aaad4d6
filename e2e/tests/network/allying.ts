import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { found, recruit, unusedAlliance } from "../../src/alliance.ts";
import type { Client } from "../../src/client.ts";
import { replaced } from "../../src/config.ts";
import { iconOf, menuOf, openMenu, press } from "../../src/menu.ts";
import { sourcesOf, type Network } from "../scene.ts";

const ROUNDS = 2;
const MARKUP = String.raw`<red>%s%a_b%&c'"\{name}`;

/** The parts run side by side, since each spends its time waiting for news to cross. */
export async function ally(test: TestContext, servers: Network): Promise<void> {
  for (const { data, playground } of [servers.north, servers.south]) {
    const file = join(data, "alliances.yml");
    writeFileSync(file, replaced(file, /cost: \{.*\}$/gm, "cost: {first: 1_000}"));
    await playground.run("cumbre reload", /The config is reloaded/);
  }
  await Promise.all([
    test.test("a name goes to one of two who type it at once", () => raceForName(servers)),
    test.test("two officers who buy at once cannot spend the same money", () => raceForTreasury(servers)),
    test.test("a kicked member loses the bonus on the other server", (part) => kickAcross(part, servers)),
    test.test("chat crosses, and a name full of markup stays text", () => keepNameAsText(servers)),
  ]);
}

function strangers({ north, south }: Network): Promise<[Client, Client]> {
  return Promise.all([north.newcomer("Ana"), south.newcomer("Bea")]);
}

/** Ana leads in the north, and Bea is a member in the south. */
async function allies(servers: Network, alliance = unusedAlliance()): Promise<[Client, Client]> {
  const [ana, bea] = await strangers(servers);
  await found(ana, alliance);
  await recruit(ana, bea);
  return [ana, bea];
}

/** Types a command on one server, and waits until its news has reached the other too. */
async function spreadNews(teller: Client, listener: Client, command: string, news: RegExp): Promise<string> {
  const from = await listener.catchUp();
  await teller.expect(command, news);
  return (await listener.screen.shows("chat", news, from)).text;
}

async function raceForName(servers: Network): Promise<void> {
  const [ana, bea] = await strangers(servers);
  const [{ name, tag }, other] = [unusedAlliance(), unusedAlliance()];
  const answer = / has founded |^Another alliance has /;

  // The tags differ, so that only the name can clash.
  const answers = await Promise.all([
    ana.expect(`/alliance create ${name} ${tag}`, answer),
    bea.expect(`/alliance create ${name.toUpperCase()} ${other.tag}`, answer),
  ]);

  const founders = [ana, bea].filter((_, index) => answers[index]?.text.includes(" has founded "));
  assert.equal(founders.length, 1);
  const leader = `Leader: ${founders[0]?.name ?? ""}`;
  for (const player of [ana, bea]) {
    await player.until(leader, async () => (await player.ask(`/alliance info ${name}`)).includes(leader));
  }
}

/** The two buy different skills, so that only the money can clash. */
async function raceForTreasury(servers: Network): Promise<void> {
  const [ana, bea] = await allies(servers);
  await servers.north.staff.setBalance(ana, "money", ROUNDS * 1000);
  await ana.expect(`/alliance promote ${bea.name}`, / an officer\.$/);
  const buy = async (officer: Client, skill: string) => {
    const answer = new RegExp(`^${officer.name} has raised |^That costs \\$1,000\\. The treasury has \\$0\\.$`);
    return (await officer.expect(`/alliance skills buy ${skill}`, answer)).text.includes(" has raised ");
  };

  for (let round = 1; round <= ROUNDS; round++) {
    await spreadNews(ana, bea, "/alliance deposit 1000", / has given \$1,000 to the treasury\.$/);

    const bought = await Promise.all([buy(ana, "logistics"), buy(bea, "power-grid")]);

    assert.deepEqual(bought.sort(), [false, true]);
    const spent = new RegExp(`^Level ${round}, members: 2 of 20\nTreasury: \\$0$`, "m");
    for (const officer of [ana, bea]) {
      await officer.until(String(spent), async () => spent.test(await officer.ask("/alliance info")));
    }
  }
}

async function kickAcross(test: TestContext, servers: Network): Promise<void> {
  const [ana, bea] = await allies(servers);
  await spreadNews(ana, bea, "/alliance faction machinists confirm", / has chosen a faction: Machinists\.$/);
  assert.deepEqual(await sourcesOf(bea, "energy"), ["+15% Machinists (bonus)"]);

  const kicked = performance.now();
  await ana.type(`/alliance kick ${bea.name}`);
  await bea.until("the bonus to go", async () => {
    const { text } = await bea.expect("/stats energy", /^Multiplier: /);
    return text.endsWith("= ×1");
  });

  test.diagnostic(`The kicked member lost the bonus in ${Math.round(performance.now() - kicked)} ms.`);
  await bea.screen.shows("chat", new RegExp(`^${ana.name} has put ${bea.name} out of `));
}

async function keepNameAsText(servers: Network): Promise<void> {
  const { name, tag } = unusedAlliance(MARKUP);
  const [ana, bea] = await allies(servers, { name, tag });

  const heard = await Promise.all([
    spreadNews(ana, bea, `/alliance chat to ${MARKUP}`, /^\[Alliance\] Ana/),
    spreadNews(bea, ana, `/alliance chat from ${MARKUP}`, /^\[Alliance\] Bea/),
  ]);
  assert.deepEqual(heard, [`[Alliance] ${ana.name}: to ${MARKUP}`, `[Alliance] ${bea.name}: from ${MARKUP}`]);
  for (const { staff } of [servers.north, servers.south]) {
    await staff.client.catchUp();
    assert.ok(!staff.client.screen.seen.chat.some(({ text }) => text.startsWith("[Alliance]")), "An outsider read it.");
  }

  const invitation = await bea.screen.shows("chat", /^You are invited to /);
  assert.equal(invitation.text, `You are invited to ${name}. To join, type /alliance accept ${tag}`);
  for (const player of [ana, bea]) {
    assert.equal((await player.screen.shows("chat", / has joined /)).text, `${bea.name} has joined ${name}.`);
    assert.ok((await player.ask("/alliance top")).includes(`. ${name} level 0, members: 2`));
    await openMenu(player, "/alliance");
    assert.equal(menuOf(player)?.icons[0]?.name, `${name} [${tag}]`);
  }
  await openMenu(ana, "/alliance disband");
  assert.equal(iconOf(ana, /^Confirm$/).lore[0], `${name} ends for every member.`);
  await press(ana, /^Confirm$/);
  assert.equal((await bea.screen.shows("chat", / has disbanded /)).text, `${ana.name} has disbanded ${name}.`);
}
