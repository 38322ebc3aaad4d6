import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { mine } from "../src/quarry.ts";
import { balanceOf, edit, game, ownPlayground, reload } from "./scene.ts";

describe("/cumbre reload", ownPlayground, () => {
  it("applies a new price, once however often it runs", async () => {
    const ana = await game.newcomer("Ana");
    await game.staff.sendMining(ana);
    edit("prices.yml", " iron_ore: 8", " iron_ore: 100");

    for (let count = 0; count < 3; count++) await reload();
    await mine(ana, 1, "iron_ore");

    assert.equal(await balanceOf(ana, "money"), 100);
  });

  it("renames a command for those who are online", async () => {
    const ana = await game.newcomer("Ana");
    edit("commands.yml", "\ncommands:\n", "\ncommands:\n  balance: {name: wallet}\n");

    await reload();

    assert.match(await ana.ask("/wallet"), /^Balance of /);
    assert.deepEqual(
      ana.listedCommands.filter((name) => ["balance", "wallet"].includes(name)),
      ["wallet"],
    );
  });

  it("with an error says where it is, and changes nothing", async () => {
    const ana = await game.newcomer("Ana");
    edit("guild.yml", "base: 250", "base: 1");
    edit("combat.yml", "widest: 20", "widset: 20");

    const answer = await game.staff.client.ask("/cumbre reload");

    assert.match(answer, /combat\.yml.*widset.*widest/);
    assert.match(answer, /Nothing was reloaded/);
    assert.match(await ana.ask("/rankup"), /^That costs 750 coins/);
  });
});
