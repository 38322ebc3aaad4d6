import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { game } from "./scene.ts";

const FORMULA: { given: string[]; results: Record<string, string> }[] = [
  {
    given: ["enchant-chance 0.1", "enchant-chance:nuke 0.2"],
    results: { "enchant-chance:nuke": "1.3", "enchant-chance:jackpot": "1.1" },
  },
  {
    given: ["extraction:metal 0.3", "extraction:metal 0.1", "extraction 0.2 general"],
    results: { "extraction:metal": "1.68" },
  },
  { given: ["attack 0.4", "attack 0.1 arsenal", "upgrade-power 0.5"], results: { attack: "1.61" } },
  { given: ["sell -1.5"], results: { sell: "0" } },
  { given: ["sell -1.5", "sell -1.5 general"], results: { sell: "0" } },
];

describe("/stats", () => {
  it("shows a total, its sources on hover, and the calculation on a click", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setLevels(ana, { "attribute:merchant": 5 });
    await game.staff.addBonuses(ana, "sell 0.05");

    const line = (await ana.askLines("/stats")).find(({ text }) => text.includes("[sell]"));

    assert.equal(line?.text, " Sell price: +15% [sell]");
    assert.equal(line.hover, " +10% Merchant 5 (bonus)\n +5% Staff (bonus)\nClick for the calculation.");
    assert.deepEqual((await ana.ask(line.click ?? "")).split("\n"), [
      `Sell price of ${ana.name}`,
      " +10% Merchant 5 (bonus)",
      " +5% Staff (bonus)",
      "Total: +15%",
      "Multiplier: 1.15 (bonus) = ×1.15",
    ]);
  });

  it("is also /bonuses, /estadisticas and /cumbre stats", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.addBonuses(ana, "attack 0.4", "attack 0.5 general");
    const lines = await ana.askLines("/stats");

    assert.ok(lines.some(({ text }) => text === " Attack: +40% ×2.1 [attack]"));
    for (const alias of ["/bonuses", "/estadisticas", "/cumbre stats"]) {
      assert.deepEqual(await ana.askLines(alias), lines, alias);
    }
  });

  for (const { given, results } of FORMULA) {
    it(`multiplies ${given.join(", ")}`, async () => {
      const ana = await game.newcomer("Ana");
      await game.staff.addBonuses(ana, ...given);

      for (const [stat, multiplier] of Object.entries(results)) {
        assert.equal(/= ×(.*)$/.exec(await ana.ask(`/stats ${stat}`))?.[1], multiplier, stat);
      }
    });
  }

  it("multiplies the prestige's own factor in apart, and says how long a bonus has left", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.setLevels(ana, { prestige: 10 });
    await game.staff.addBonuses(ana, "kill-reward 1 bonus 7d");

    const breakdown = await ana.ask("/stats kill-reward");

    assert.match(breakdown, /^ ×51 Prestige 10 \(own factor\)$/m);
    assert.match(breakdown, /^ \+100% Staff \(bonus, [67]d.* left\)$/m);
    assert.match(breakdown, /2 \(bonus\) × 51 \(own factor\) = ×102$/);
  });

  it("shows another player's to staff alone, even once they are offline", async () => {
    const [ana, bea] = await Promise.all([game.newcomer("Ana"), game.newcomer("Bea")]);
    await game.staff.addBonuses(ana, "defense 0.3");

    assert.equal(
      await bea.ask(`/stats ${ana.name}`),
      "You do not have permission to use that command on other players.",
    );
    await ana.leave();
    assert.match(await game.staff.client.ask(`/stats ${ana.name}`), /Defense: \+30%/);
  });
});
