import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import type { confinedUser } from "./confine.ts";

const PRINTERS = `<DefaultPrinter Paper>
DeviceURI file:///dev/null
State Idle
Accepting Yes
</DefaultPrinter>`;

/** A CUPS server of the user's own, on a socket in their home, with one printer that keeps its jobs. */
export async function startPrinter(user: ReturnType<typeof confinedUser>) {
  const folder = join(user.home, "cups");
  const [socket, spool] = [join(folder, "socket"), join(folder, "spool")];
  await user.run(["mkdir", "-p", join(spool, "tmp")]);
  const files = {
    "printers.conf": PRINTERS,
    "cupsd.conf": `Listen ${socket}\nServerName localhost\nBrowsing No\nPreserveJobFiles Yes\nDefaultAuthType None`,
    "cups-files.conf": [
      ...["ServerRoot", "StateDir", "CacheDir"].map((setting) => `${setting} ${folder}`),
      ...["AccessLog", "ErrorLog", "PageLog", "Printcap"].map((setting) => `${setting} ${join(folder, setting)}`),
      "FatalErrors config",
      `RequestRoot ${spool}`,
      `TempDir ${join(spool, "tmp")}`,
    ].join("\n"),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), `${content}\n`);
  // It runs until its shell's input closes.
  const cupsd = 'cupsd -f -c "$0/cupsd.conf" -s "$0/cups-files.conf" & cat; kill $!';
  const server = user.start(["sh", "-c", cupsd, folder]);
  const exited = once(server, "exit");
  await vi.waitUntil(() => existsSync(socket), 30_000);
  return {
    socket,
    jobs: () => readdirSync(spool).flatMap((name) => (/^d\d+-/.test(name) ? [readFileSync(join(spool, name))] : [])),
    async stop() {
      server.stdin!.end();
      await exited;
    },
  };
}
