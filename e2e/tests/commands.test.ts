import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { openMenu } from "../src/menu.ts";
import { balanceOf, game } from "./scene.ts";

describe("commands", () => {
  it("answer in the client's language, and follow it when it changes", async () => {
    const ana = await game.newcomer("Ana", "es_mx");

    const [header, first] = await ana.askLines("/estadisticas");
    assert.equal(header?.text, `Estadísticas de ${ana.name}`);
    assert.match(first?.hover ?? "", /Aún no hay bonificaciones/);
    assert.equal((await openMenu(ana, "/guild")).title, "Gremio de Aventureros");

    await ana.speak("ja_jp");
    assert.match(await ana.ask("/estadisticas"), /^Stats of /);
  });

  it("complete their arguments", async () => {
    const ana = await game.newcomer("Ana");

    assert.deepEqual(await ana.complete("/attributes buy mer"), ["merchant"]);
    assert.deepEqual(await ana.complete("/autosell "), ["off", "on"]);
    assert.ok((await ana.complete("/bonuses extraction:")).includes("extraction:metal"));
    assert.deepEqual(await game.staff.client.complete(`/cumbre eco give ${ana.name.slice(0, -1)}`), [ana.name]);
    assert.deepEqual(await game.staff.client.complete(`/cumbre eco give ${ana.name} co`), ["coins"]);
    for (const command of ["cumbre", "stats", "bonuses", "estadisticas", "rankup"]) {
      assert.ok(ana.listedCommands.includes(command), command);
    }
  });

  it("say what was wrong with a line", async () => {
    const ana = await game.newcomer("Ana");

    assert.match(await ana.ask("/stats atack"), /Did you mean attack\?/);
    assert.match(await ana.ask("/attributes buy merchant <red>many"), /'<red>many' is not a number of levels/);
    assert.match(await game.staff.client.ask(`/cumbre eco give ${ana.name} money 1,000`), /'1,000' is not an amount/);
  });

  it("for staff are hidden from the others and refused, from the moment of an op or a deop", async () => {
    const ana = await game.newcomer("Ana");
    const grant = `/cumbre eco give ${ana.name} money 5`;
    const assertRefused = async () => {
      assert.equal(await ana.ask(grant), "You do not have permission to use that command.");
      assert.doesNotMatch(await ana.ask("/cumbre help"), /eco give/);
      assert.ok(!(await ana.complete("/cumbre ")).includes("eco"));
    };
    await assertRefused();

    await game.staff.client.ask(`/op ${ana.name}`);
    assert.match(await ana.ask(grant), /now has \$5/);
    assert.match(await ana.ask("/cumbre help"), /eco give/);

    await game.staff.client.ask(`/deop ${ana.name}`);
    await assertRefused();
    assert.equal(await balanceOf(ana, "money"), 5);
  });
});
