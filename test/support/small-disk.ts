import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const mounting = (folder: string, kilobytes: number, then: string) => [
  ...["--map-root-user", "--mount", "sh", "-c"],
  `mount -t tmpfs -o size=${kilobytes}k tmpfs "$0" && ${then}`,
  folder,
];

export const canMakeSmallDisk = spawnSync("unshare", mounting(tmpdir(), 4, "true")).status === 0;

/** A real file system that can be filled. It is mounted for one child process alone, and goes when that ends. */
export async function smallDisk(emptyFolder: string, kilobytes: number) {
  const keeper = spawn("unshare", mounting(emptyFolder, kilobytes, "echo mounted && cat"));
  await once(keeper.stdout, "data");
  const root = join(`/proc/${keeper.pid}/root`, emptyFolder);
  const filler = join(root, "filler");
  return {
    root,
    fill(leaveBytes = 0) {
      writeFileSync(filler, "");
      const { bavail, bsize } = statfsSync(root);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - leaveBytes));
    },
    free: () => rmSync(filler),
    remove: () => void keeper.stdin.end(),
  };
}
