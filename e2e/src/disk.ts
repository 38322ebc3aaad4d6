import { execFileSync, spawnSync } from "node:child_process";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "./game.ts";

/** The disk under a playground's folder, which can run out of room. */
export interface Disk extends Disposable {
  kind: string;
  fill: () => void;
  free: () => void;
}

/** Comes before the game starts. Where nothing may be mounted, a limit on the process fails its writes instead. */
export function smallDiskFor(game: Game): Disk {
  // The native library is unpacked there too, and a debug build of it takes about 70 MB.
  const mounted = spawnSync("mount", ["-t", "tmpfs", "-o", "size=128m", "tmpfs", game.data]).status === 0;
  return mounted ? tmpfsAt(game.data) : fileSizeLimitOn(game);
}

function tmpfsAt(folder: string): Disk {
  const filler = join(folder, "filler");
  return {
    kind: "a tmpfs with no room",
    fill() {
      const { blocks, bsize } = statfsSync(folder);
      try {
        writeFileSync(filler, Buffer.alloc(blocks * bsize));
      } catch (failure) {
        if ((failure as NodeJS.ErrnoException).code !== "ENOSPC") throw failure;
      }
    },
    free() {
      rmSync(filler);
    },
    [Symbol.dispose]: () => void execFileSync("umount", ["--lazy", folder]),
  };
}

function fileSizeLimitOn(game: Game): Disk {
  const limit = (size: string) => void execFileSync("prlimit", [`--pid=${game.playground.pid}`, `--fsize=${size}:`]);
  return {
    kind: "a file size limit of 0",
    fill() {
      limit("0");
    },
    free() {
      limit("unlimited");
    },
    [Symbol.dispose]: () => undefined,
  };
}
