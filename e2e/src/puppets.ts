import { Vec3 } from "vec3";
import type { Client } from "./client.ts";
import type { Entity } from "./fight.ts";
import { menuOf, type Menu } from "./menu.ts";

/** What the playground's places.yml puts in the world. */
export const ATTENDANT = { name: "Guild Attendant", at: new Vec3(4.5, 40, -3.5) };
export const WARDEN_OF_THE_KEEP = { name: "Warden of Britain Keep", at: new Vec3(4.5, 40, 4.5) };
export const BROOD_MOTHER = { id: "spider-nest", name: "Brood Mother", at: new Vec3(0.5, 40, 56.5) };

const CUSTOM_NAME = 2;

export function nameOf({ read }: Client, { metadata }: Entity): string | undefined {
  const shown = metadata[CUSTOM_NAME];
  return shown === undefined ? undefined : read(shown).text;
}

export function allNamed(player: Client, name: string): Entity[] {
  return Object.values(player.bot.entities).filter((each) => nameOf(player, each) === name);
}

export function meet(player: Client, { name }: { name: string }): Promise<Entity> {
  return player.until(name, () => allNamed(player, name)[0]);
}

/** Right-clicks an NPC that is within reach, and returns the menu that it opens. */
export async function talkTo(player: Client, npc: { name: string }): Promise<Menu> {
  const entity = await meet(player, npc);
  await player.bot.lookAt(entity.position.offset(0, 1, 0), true);
  await player.bot.activateEntity(entity);
  return player.until(`the menu of ${npc.name}`, () => menuOf(player));
}

/** What shows a lucky block and what takes its click, as far as the player sees them. */
export function luckyBlockFor({ bot }: Client): Entity[] {
  return ["block_display", "interaction"].flatMap((kind) => bot.nearestEntity(({ name }) => name === kind) ?? []);
}
