import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeSteadyConfig } from "./config.ts";

const PLAYGROUND_FILES = join(import.meta.dirname, "../../java-shim/minestom/src/main/resources/playground");

/** From the bottom of the world at y=-64 to the playground's grass at y=39. */
const GROUND = {
  biome: "minecraft:plains",
  layers: [
    { block: "minecraft:bedrock", height: 1 },
    { block: "minecraft:dirt", height: 102 },
    { block: "minecraft:grass_block", height: 1 },
  ],
};

/** Makes a Paper or Folia server's folder as like the playground as its files can. */
export function furnish(folder: string, plugin: string, port: number): void {
  const data = join(folder, "plugins/Cumbre");
  cpSync(PLAYGROUND_FILES, data, { recursive: true });
  writeSteadyConfig(data);
  copyFileSync(plugin, join(folder, "plugins/cumbre.jar"));

  const properties = {
    "server-ip": "127.0.0.1",
    "server-port": port,
    "online-mode": false,
    "enforce-secure-profile": false,
    "level-type": "minecraft:flat",
    "generator-settings": JSON.stringify(GROUND),
    "generate-structures": false,
    "spawn-protection": 0,
    "allow-flight": true,
  };
  const lines = Object.entries(properties).map(([key, value]) => `${key}=${String(value)}\n`);
  writeFileSync(join(folder, "server.properties"), lines.join(""));

  // JSON is YAML too. Clients join, type and click faster than the servers' limits for people allow.
  const write = (name: string, content: object) => {
    writeFileSync(join(folder, name), JSON.stringify(content));
  };
  mkdirSync(join(folder, "config"));
  write("ops.json", [{ uuid: offlineId("Steward"), name: "Steward", level: 4 }]);
  write("bukkit.yml", { settings: { "connection-throttle": -1 }, "spawn-limits": { monsters: 0, animals: 0 } });
  write("spigot.yml", { commands: { "spam-exclusions": ["/"] } });
  write("config/paper-global.yml", {
    "packet-limiter": { "all-packets": { interval: 7, "max-packet-rate": 100_000 } },
  });
}

/** The version 3 UUID that a server in offline mode gives a name. */
function offlineId(name: string): string {
  const bytes = createHash("md5").update(`OfflinePlayer:${name}`).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x30, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
