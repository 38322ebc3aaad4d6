import type { Client } from "./client.ts";

export interface BossBar {
  text: string;
  /** From 0 to 1. */
  progress: number;
}

export function bossBarsOf({ bot }: Client): BossBar[] {
  const { bossBars } = bot as unknown as { bossBars: { title: { toString(): string }; health: number }[] };
  return bossBars.map(({ title, health }) => ({ text: title.toString(), progress: health }));
}

export function bossBarShows(player: Client, text: RegExp): Promise<BossBar> {
  return player.until(
    () => `${String(text)} on the boss bar, which has ${JSON.stringify(bossBarsOf(player))}`,
    () => bossBarsOf(player).find((bar) => text.test(bar.text)),
  );
}
