import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { programPath } from "../../../src/main/paths.ts";
import { contentsOf } from "../../support/export-case.ts";
import { scratchFolders } from "../../support/scratch.ts";

const folder = scratchFolders()();

test.skipIf(process.platform === "win32")(
  "Ctrl-C while files are written leaves the earlier ones, and no draft",
  async () => {
    writeFileSync(join(folder, "0"), "earlier");
    const before = contentsOf(folder);
    const script = `
    import { placeFiles } from "${pathToFileURL(programPath("src/main/export/place-files.ts")).href}";
    const files = Array.from({ length: 100000 }, (_, n) => ({ name: String(n), bytes: new Uint8Array(9) }));
    await placeFiles(process.argv[1], ["0"], files);`;
    const child = spawn(process.execPath, ["--input-type=module", "--eval", script, folder]);
    const watcher = watch(folder);
    await once(watcher, "change");
    watcher.close();
    child.kill("SIGINT");
    expect([await once(child, "exit"), contentsOf(folder)]).toEqual([[null, "SIGINT"], before]);
  },
);
