import { describe, it } from "node:test";
import { SERVER_KINDS } from "../src/database-server.ts";
import { options } from "../src/options.ts";
import { ally } from "./network/allying.ts";
import { carryBonuses } from "./network/carrying.ts";
import { bringDragon } from "./network/flying.ts";
import { hopAbout } from "./network/hopping.ts";
import { share } from "./network/sharing.ts";
import { takeOver } from "./network/takeover.ts";
import { network, ownPlayground } from "./scene.ts";

describe("two servers", ownPlayground, () => {
  for (const kind of SERVER_KINDS) {
    it(`on one ${kind}`, async (test) => {
      const servers = await network(test, kind);

      await test.test("share grants, serials, global boosters and leaderboards", (part) => share(part, servers));
      await test.test(`lose nothing of a player who hops ${options.hops} times`, (part) => hopAbout(part, servers));
      await test.test("carry over a crystal, a skin and an ability's cooldown", () => carryBonuses(servers));
      await test.test("show one dragon between them after a hop", () => bringDragon(servers));
      await test.test("share alliances", { concurrency: true }, (part) => ally(part, servers));
      await test.test("pass on a killed server's player when its lease expires", (part) => takeOver(part, servers));
    });
  }
});
