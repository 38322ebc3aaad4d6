import type { Client } from "minecraft-protocol";
import { Vec3 } from "vec3";
import { options } from "../options.ts";
import type { Playground } from "../playground.ts";
import { readerFor } from "../text.ts";
import { until } from "../until.ts";
import { connect } from "./connection.ts";

const CHUNKS_IN_A_TICK = 9;
/** The server refuses a step into a chunk that it has not loaded. */
const LONGEST_STEP = 32;

const read = readerFor(options.gameVersion);

interface Point {
  x: number;
  y: number;
  z: number;
}

/** A client with no physics and no picture of the world, of which a hundred fit beside the server. */
export class Player {
  readonly name: string;
  position = new Vec3(0, 0, 0);
  entityId = -1;
  /** How often the server has moved them. */
  teleports = 0;
  readonly #server: Playground;
  readonly #listeners: [string, (packet: never) => void][] = [];
  #chat: string[] | undefined;
  #connection: Client | undefined;
  #ended: string | undefined;

  constructor(name: string, server: Playground) {
    this.name = name;
    this.#server = server;
    this.on("login", ({ entityId }: { entityId: number }) => (this.entityId = entityId));
    this.on("kick_disconnect", ({ reason }: { reason: unknown }) => (this.#ended ??= read(reason).text));
    this.on("error", (error: Error) => (this.#ended ??= String(error)));
    this.on("end", (reason: string) => (this.#ended ??= reason));
    this.on("systemChat", (line: { formattedMessage: string }) => this.#chat?.push(read(line.formattedMessage).text));
    this.on("chunk_batch_finished", () => {
      this.send("chunk_batch_received", { chunksPerTick: CHUNKS_IN_A_TICK });
    });
    this.on("death_combat_event", () => {
      this.send("client_command", { actionId: "perform_respawn" });
    });
    this.on("position", ({ x, y, z, teleportId }: Point & { teleportId: number }) => {
      this.position = new Vec3(x, y, z);
      this.teleports++;
      this.send("teleport_confirm", { teleportId });
    });
  }

  /** Holds for this connection and every later one. */
  on(packet: string, listener: (packet: never) => void): void {
    this.#listeners.push([packet, listener]);
    this.#connection?.on(packet, listener as () => void);
  }

  send(packet: string, fields: object): void {
    const connection = this.#connection;
    // The packets of one action go in one system call.
    if (connection?.socket.writableCorked === 0) {
      connection.socket.cork();
      setImmediate(() => {
        connection.socket.uncork();
      });
    }
    connection?.write(packet, fields);
  }

  async join(): Promise<void> {
    const teleports = this.teleports;
    this.#ended = undefined;
    this.#connection = connect(await this.#server.address(), this.name);
    for (const [packet, listener] of this.#listeners) this.#connection.on(packet, listener as () => void);
    await this.until("the spawn", () => this.teleports > teleports);
    this.send("player_loaded", {});
  }

  async leave(): Promise<void> {
    this.#connection?.end();
    await until(`${this.name} to leave`, () => this.#ended);
  }

  until<T>(...[awaited, look]: Parameters<typeof until<T>>): Promise<T> {
    return until(
      () => `${typeof awaited === "string" ? awaited : awaited()}, as ${this.name}`,
      () => {
        this.#checkConnection();
        return look();
      },
    );
  }

  type(command: string): void {
    this.send("chat_command", { command: command.slice(1) });
  }

  /** Types a command, and waits for its answer among whatever else the chat shows meanwhile. */
  async expect(command: string, answer: RegExp): Promise<void> {
    const chat: string[] = (this.#chat = []);
    this.type(command);
    await this.until(
      () => `${String(answer)} after ${command}, and saw:\n${chat.join("\n")}\n`,
      () => chat.some((line) => answer.test(line)),
    );
    this.#chat = undefined;
  }

  /** Waits for one of Cumbre's items, by a part of its tag, to come into their inventory. */
  async receives(item: string): Promise<void> {
    let hasCome = false;
    const look = (slot: object) => void (hasCome ||= JSON.stringify(slot).includes(item));
    this.#connection?.on("set_player_inventory", look);
    await this.until(item, () => hasCome);
    this.#connection?.off("set_player_inventory", look);
  }

  hold(slotId: number): void {
    this.send("held_item_slot", { slotId });
  }

  swing(): void {
    this.send("arm_animation", { hand: "main_hand" });
  }

  /** Steps to a place that is near, and has the console send them to one that is not. */
  async goTo(place: Vec3, yaw: number): Promise<void> {
    const isNear = () => this.position.distanceTo(place) < LONGEST_STEP;
    this.#checkConnection();
    if (!isNear()) {
      this.#server.type(`tp ${this.name} ${place.x.toFixed(2)} ${place.y} ${place.z.toFixed(2)}`);
      await this.until(`the way to ${place.toString()}`, isNear);
    }
    this.position = place;
    this.send("position_look", { x: place.x, y: place.y, z: place.z, yaw, pitch: 0, flags: { onGround: true } });
  }

  #checkConnection(): void {
    if (this.#ended !== undefined) throw new Error(`${this.name} was disconnected: ${this.#ended}`);
  }
}
