import { EventEmitter } from "node:events";
import type { Bot } from "mineflayer";
import { textOf, type Line, type Reader } from "./text.ts";
import { until } from "./until.ts";

export type Place = "chat" | "action bar" | "title" | "subtitle";

const PACKETS = { action_bar: "action bar", set_title_text: "title", set_title_subtitle: "subtitle" } as const;

/** All the text that a client has been shown. */
export class Screen extends EventEmitter<{ shown: [Place, Line] }> {
  readonly seen: Record<Place, Line[]> = { chat: [], "action bar": [], title: [], subtitle: [] };

  constructor(bot: Bot, read: Reader) {
    super();
    const show = (place: Place, component: unknown) => {
      const line = read(component);
      this.seen[place].push(line);
      this.emit("shown", place, line);
    };
    bot.on("message", (message, position) => {
      show(position === "game_info" ? "action bar" : "chat", JSON.stringify(message.json));
    });
    for (const [packet, place] of Object.entries(PACKETS)) {
      bot._client.on(packet, ({ text }: { text: unknown }) => {
        show(place, text);
      });
    }
  }

  /** Waits for a matching line, unless there has been one already. `from` is how many lines to pass over. */
  shows(place: Place, pattern: RegExp, from = 0): Promise<Line> {
    return until(
      () => `${String(pattern)} in the ${place}, which has shown:\n${textOf(this.seen[place])}`,
      () => this.seen[place].slice(from).find((line) => pattern.test(line.text)),
    );
  }
}
