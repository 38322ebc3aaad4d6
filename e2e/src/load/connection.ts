import { inflateSync } from "node:zlib";
import gameData from "minecraft-data";
import { createClient, states, type Client } from "minecraft-protocol";
import { options, type Address } from "../options.ts";

const VIEW_DISTANCE = 2;
const MORE_BYTES = 0x80;

interface Deserializer {
  parsePacketBuffer(packet: Buffer): { data: { params: unknown } };
}

interface Protocol {
  play: { toClient: { types: { packet: [string, [{ type: [string, { mappings: Record<string, string> }] }]] } } };
}

const { packet } = (gameData(options.gameVersion).protocol as Protocol).play.toClient.types;
const PACKET_NAMES = new Map(Object.entries(packet[1][0].type[1].mappings).map(([id, name]) => [Number(id), name]));

/** A connection that decodes only the packets that have a listener. Most are the moves of other entities. */
export function connect(address: Address, username: string): Client {
  const settings = { clientSettings: { viewDistance: VIEW_DISTANCE }, validateChannelProtocol: false };
  const client = createClient({ ...address, ...settings, username, auth: "offline", version: options.gameVersion });
  // The server is silent from the end of the configuration until the client's answer, so no frame is cut here.
  client.on("state", (state) => {
    if (state === states.PLAY) readFrames(client);
  });
  return client;
}

function readFrames(client: Client): void {
  let unread: Buffer = Buffer.alloc(0);
  client.socket.unpipe().resume();
  client.socket.on("data", (more: Buffer) => {
    unread = Buffer.concat([unread, more]);
    let at = 0;
    for (let length = varint(unread, at); length.end + length.value <= unread.length; length = varint(unread, at)) {
      at = length.end + length.value;
      receive(client, unpack(unread.subarray(length.end, at)));
    }
    unread = unread.subarray(at);
  });
}

function receive(client: Client, bytes: Buffer): void {
  const name = PACKET_NAMES.get(varint(bytes, 0).value);
  if (name !== undefined && client.listenerCount(name) > 0) {
    client.emit(name, (client.deserializer as Deserializer).parsePacketBuffer(bytes).data.params);
  }
}

/** A frame starts with its inflated length, which is zero if it is not compressed. */
function unpack(frame: Buffer): Buffer {
  const { value, end } = varint(frame, 0);
  return value === 0 ? frame.subarray(end) : inflateSync(frame.subarray(end));
}

/** One that is cut short ends past the bytes. */
function varint(bytes: Buffer, start: number): { value: number; end: number } {
  let [value, end] = [0, start];
  for (let byte = MORE_BYTES; byte >= MORE_BYTES; end++) {
    byte = bytes[end] ?? 0;
    value |= (byte % MORE_BYTES) << (7 * (end - start));
  }
  return { value, end };
}
