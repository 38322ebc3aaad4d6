import type { Transform } from "node:stream";
import { inflateSync } from "node:zlib";
import gameData from "minecraft-data";
import { createClient, states, type Client } from "minecraft-protocol";
import { options, type Address } from "../options.ts";

const VIEW_DISTANCE = 2;
const MORE_BYTES = 0x80;

interface Internals {
  splitter: Transform;
  deserializer: { parsePacketBuffer(packet: Buffer): { data: { params: unknown } } };
}

interface Protocol {
  play: { toClient: { types: { packet: [string, [{ type: [string, { mappings: Record<string, string> }] }]] } } };
}

const { packet } = (gameData(options.gameVersion).protocol as Protocol).play.toClient.types;
const PACKET_NAMES = new Map(Object.entries(packet[1][0].type[1].mappings).map(([id, name]) => [Number(id), name]));

/** A connection that decodes only the packets that have a listener. Most are the moves of other entities. */
export function connect(address: Address, username: string): Client {
  const settings = { clientSettings: { viewDistance: VIEW_DISTANCE } };
  const client = createClient({ ...address, ...settings, username, auth: "offline", version: options.gameVersion });
  const { splitter } = client as unknown as Internals;
  const passOn = splitter.push.bind(splitter);
  splitter.push = (frame: Buffer | null) => {
    if (!frame || client.state !== states.PLAY) return passOn(frame);
    receive(client, unpack(frame));
    return true;
  };
  return client;
}

function receive(client: Client, bytes: Buffer): void {
  const name = PACKET_NAMES.get(varint(bytes).value);
  if (name === undefined || client.listenerCount(name) === 0) return;
  try {
    client.emit(name, (client as unknown as Internals).deserializer.parsePacketBuffer(bytes).data.params);
  } catch (cause) {
    // The splitter would take a failure to decode for half a frame, and wait for ever.
    client.emit("error", new Error(`${name}: ${String(cause)}`));
  }
}

/** A frame starts with its inflated length, which is zero if it is not compressed. */
function unpack(frame: Buffer): Buffer {
  const { value, size } = varint(frame);
  return value === 0 ? frame.subarray(size) : inflateSync(frame.subarray(size));
}

function varint(bytes: Buffer): { value: number; size: number } {
  let [value, size] = [0, 0];
  for (let byte = MORE_BYTES; byte >= MORE_BYTES; size++) {
    byte = bytes.readUInt8(size);
    value |= (byte % MORE_BYTES) << (7 * size);
  }
  return { value, size };
}
