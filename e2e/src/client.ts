import { EventEmitter, once } from "node:events";
import { createBot, type Bot, type BotOptions } from "mineflayer";
import { options, type Address } from "./options.ts";
import { Screen } from "./screen.ts";
import { readerFor, textOf, type Line, type Reader } from "./text.ts";
import { PATIENCE_MS, until } from "./until.ts";

const VIEW_DISTANCE = 2;

/** One player's connection: what they type, and what comes back. */
export class Client extends EventEmitter<{ typed: [string] }> {
  readonly name: string;
  readonly bot: Bot;
  readonly read: Reader;
  readonly screen: Screen;
  /** By id. Each server numbers them its own way, which mineflayer does not follow. */
  readonly enchantments: string[] = [];
  readonly #chatLengthAtEachAnswer: number[] = [];
  #requests = 0;
  #listedCommands: string[] = [];
  #ended: string | undefined;

  private constructor(name: string, bot: Bot) {
    super();
    this.name = name;
    this.bot = bot;
    this.read = readerFor(bot.registry);
    this.screen = new Screen(bot, this.read);
    bot._client.on("declare_commands", (tree: CommandTree) => {
      this.#listedCommands = namesIn(tree);
    });
    bot._client.on("registry_data", ({ id, entries }: { id: string; entries: { key: string }[] }) => {
      if (id === "minecraft:enchantment") this.enchantments.push(...entries.map(({ key }) => key));
    });
    bot._client.on("statistics", () => void this.#chatLengthAtEachAnswer.push(this.screen.seen.chat.length));
    bot.on("kicked", (reason) => void (this.#ended ??= this.read(reason).text));
    bot.on("error", (error) => void (this.#ended ??= String(error)));
    bot.on("end", (reason) => void (this.#ended ??= reason));
  }

  static async join(address: Address, name: string, locale = "en_us"): Promise<Client> {
    const settings = { locale, viewDistance: VIEW_DISTANCE };
    const connection: BotOptions & { clientSettings: object } = {
      ...address,
      username: name,
      auth: "offline",
      version: options.gameVersion,
      viewDistance: VIEW_DISTANCE,
      clientSettings: settings,
      logErrors: false,
    };
    const bot = createBot(connection);
    await once(bot as unknown as EventEmitter, "inject_allowed");
    const client = new Client(name, bot);
    // mineflayer adds its plugins, the settings among them, a moment after it says that it may.
    bot.prependOnceListener("login", () => void Object.assign(bot.settings, settings));

    let spawned = false;
    bot.once("spawn", () => void (spawned = true));
    await client.until("the ground", () => spawned && bot.entity.onGround);
    await client.catchUp();
    return client;
  }

  /** The commands that the client would offer after a slash. */
  get listedCommands(): string[] {
    return this.#listedCommands;
  }

  /** As {@link until}, but it gives up at once when the connection ends. */
  until<T>(...[awaited, look]: Parameters<typeof until<T>>): Promise<T> {
    const forWhom = () => `${typeof awaited === "string" ? awaited : awaited()}, as ${this.name}`;
    return until(forWhom, () => {
      if (this.#ended !== undefined) throw new Error(`Disconnected (${this.#ended}) while waiting for ${forWhom()}`);
      return look();
    });
  }

  /**
   * Waits until the server has handled all that this client sent: it answers a request for statistics in its turn.
   * Returns how many lines of chat had come by then.
   */
  catchUp(): Promise<number> {
    const request = this.#requests++;
    this.bot._client.write("client_command", { actionId: "request_stats" });
    return this.until("the server to catch up", () => this.#chatLengthAtEachAnswer[request]);
  }

  /** Types a line that needs no answer in chat. */
  async type(line: string): Promise<void> {
    this.emit("typed", line);
    this.bot.chat(line);
    await this.catchUp();
  }

  /** Types a command, and returns the lines of its answer. */
  async askLines(command: string): Promise<Line[]> {
    const { chat } = this.screen.seen;
    const [from] = await Promise.all([this.catchUp(), this.type(command)]);
    if (chat.length === from) {
      await this.until(`an answer to ${command}`, () => chat.length > from);
      await this.catchUp();
    }
    return chat.slice(from);
  }

  async ask(command: string): Promise<string> {
    return textOf(await this.askLines(command));
  }

  /** Types a command, and waits for its answer among whatever else the chat shows meanwhile. */
  async expect(command: string, answer: RegExp): Promise<Line> {
    const from = await this.catchUp();
    await this.type(command);
    return this.screen.shows("chat", answer, from);
  }

  async complete(start: string): Promise<string[]> {
    const matches = (await this.bot.tabComplete(start, false, false, PATIENCE_MS)) as unknown as { match: string }[];
    return matches.map(({ match }) => match);
  }

  async speak(locale: string): Promise<void> {
    this.bot.setSettings(Object.assign(this.bot.settings, { locale }));
    await this.catchUp();
  }

  async leave(): Promise<void> {
    if (this.#ended === undefined) this.bot.quit();
    await until(`${this.name} to leave`, () => this.#ended);
  }
}

interface CommandTree {
  rootIndex: number;
  nodes: { children: number[]; extraNodeData?: { name: string } }[];
}

function namesIn({ nodes, rootIndex }: CommandTree): string[] {
  return nodes[rootIndex]?.children.flatMap((child) => nodes[child]?.extraNodeData?.name ?? []) ?? [];
}
