/** What the players have done. Digs, clicks and menus asked for are what they sent, and the rest are the server's word. */
export class Deeds {
  digs = 0;
  breaks = 0;
  "blocks paid" = 0;
  "mine resets" = 0;
  "hits on players" = 0;
  "hits on mobs" = 0;
  "dragon strikes" = 0;
  kills = 0;
  "menus asked for" = 0;
  "menus opened" = 0;
  clicks = 0;
  "menus opened by a click" = 0;
  "/stats" = 0;
  rejoins = 0;
}

/** What one player spends their time on. */
export interface Pastime {
  /** Does one thing, and returns how many milliseconds it takes. */
  act(): Promise<number>;
}

export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}
