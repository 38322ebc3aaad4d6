// Runs the suite on a new Paper or Folia server: node on-paper.ts SERVER_JAR CUMBRE_JAR [OPTIONS OF THE SUITE]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { furnish } from "../src/paper-folder.ts";

const PORT = 25599;
const FAULT = /\[Cumbre\].*\w(Exception|Error)\b|^\s+at \S*\bcumbre\./;
/** The game rule was renamed in 1.21.11, and a server refuses the name that it does not know. */
const FIRST_COMMANDS = ["setworldspawn 0 40 0", "gamerule spawnRadius 0", "gamerule respawn_radius 0"];

const [serverJar, plugin, ...suiteOptions] = process.argv.slice(2);
if (!serverJar || !plugin) throw new Error("Name the server's jar, and then Cumbre's.");
if (process.env.MINECRAFT_EULA !== "true") {
  throw new Error("The server needs you to accept https://aka.ms/MinecraftEULA, by setting MINECRAFT_EULA to true.");
}

const folder = mkdtempSync(join(tmpdir(), "cumbre-paper-"));
furnish(folder, plugin, PORT);
writeFileSync(join(folder, "eula.txt"), "eula=true\n");
console.log(`The server is in ${folder}`);

const server = spawn("java", ["-Xmx2g", "--enable-native-access=ALL-UNNAMED", "-jar", resolve(serverJar), "--nogui"], {
  cwd: folder,
  stdio: ["pipe", "pipe", "inherit"],
});
process.once("exit", () => server.kill("SIGKILL"));
const stopped = once(server, "close");
const faults: string[] = [];

await new Promise((started, failed) => {
  createInterface({ input: server.stdout }).on("line", (line) => {
    console.log(line);
    if (FAULT.test(line)) faults.push(line);
    if (line.includes("Done (")) started(undefined);
  });
  server.once("close", () => {
    failed(new Error("The server ended before it had started."));
  });
});
server.stdin.write(FIRST_COMMANDS.map((command) => `${command}\n`).join(""));

const suite = [join(import.meta.dirname, "suite.ts"), "--server", `127.0.0.1:${PORT}`, ...suiteOptions];
const [status] = (await once(spawn(process.execPath, suite, { stdio: "inherit" }), "close")) as [number | null];
if (server.exitCode === null) server.stdin.end("stop\n");
await stopped;

if (faults.length > 0) throw new Error(`The server logged faults:\n${faults.join("\n")}`);
process.exitCode = status ?? 1;
