import { randomBytes } from "node:crypto";
import type { Client } from "./client.ts";

export interface Alliance {
  name: string;
  tag: string;
}

/** A name and a tag that no earlier test or run has used. */
export function unusedAlliance(start = "Summit"): Alliance {
  const tag = `T${randomBytes(3).toString("hex").slice(1).toUpperCase()}`;
  return { name: start + tag, tag };
}

export async function found(leader: Client, alliance = unusedAlliance()): Promise<Alliance> {
  await leader.expect(`/alliance create ${alliance.name} ${alliance.tag}`, / has founded /);
  return alliance;
}

/** The two may be on different servers. */
export async function invite(officer: Client, player: Client): Promise<void> {
  const from = await player.catchUp();
  await officer.expect(`/alliance invite ${player.name}`, new RegExp(` has invited ${player.name}\\.$`));
  await player.screen.shows("chat", /^You are invited to /, from);
}

export async function recruit(officer: Client, player: Client): Promise<void> {
  const joined = new RegExp(`^${player.name} has joined `);
  await invite(officer, player);
  await player.expect("/alliance accept", joined);
  await officer.screen.shows("chat", joined);
}
