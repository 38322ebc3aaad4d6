import { createRequire } from "node:module";
import type { Bot } from "mineflayer";
import type { ChatMessage } from "prismarine-chat";

/** prismarine-chat's declarations describe a default export that it does not have, and leave out NBT. */
const chatFor = createRequire(import.meta.url)("prismarine-chat") as (game: Bot["registry"] | string) => {
  fromNotch(component: unknown): ChatMessage;
};

interface Interactive {
  hover_event?: { value: unknown };
  click_event?: { command: string };
}

export interface Line {
  text: string;
  /** With a terminal's colour codes. */
  coloured: string;
  hover: string | undefined;
  /** The command that a click runs. */
  click: string | undefined;
}

/** Reads a text component, as NBT or as JSON. */
export type Reader = (component: unknown) => Line;

/** `game` is a bot's registry, or a version of Minecraft. */
export function readerFor(game: Bot["registry"] | string): Reader {
  const chat = chatFor(game);
  return function read(component): Line {
    const message = chat.fromNotch(component);
    const { hover_event: hover, click_event: click } = message.json as Interactive;
    return {
      text: message.toString(),
      coloured: message.toAnsi(),
      hover: hover && read(JSON.stringify(hover.value)).text,
      click: click?.command,
    };
  };
}

export function textOf(lines: Line[]): string {
  return lines.map((line) => line.text).join("\n");
}
