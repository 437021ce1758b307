import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { programPath } from "../../../src/main/paths.ts";
import { Journal } from "../../../src/main/store/journal.ts";
import { Lock } from "../../../src/main/store/lock.ts";
import { appendEvents, readSavedCase, writeSavedCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { eventsOf, smallCase } from "../../support/small-case.ts";

const scratch = scratchFolders();
const ELSEWHERE = "open in another Gliometer window";

function letClaimsLapse(folder: string) {
  for (const name of readdirSync(folder)) if (name.startsWith("lock-")) utimesSync(join(folder, name), 0, 0);
}

describe("a case's lock", () => {
  it("goes to at most one of those who ask at once, and leaves nothing behind", async () => {
    for (let round = 0; round < 30; round++) {
      const folder = scratch();
      const locks = [0, 1, 2].map(() => new Lock(folder));
      const tries = await Promise.allSettled(locks.map((lock) => lock.take()));
      expect(tries.filter(({ status }) => status === "fulfilled").length).toBeLessThanOrEqual(1);
      await Promise.all(locks.map((lock) => lock.release()));
      expect(readdirSync(folder)).toEqual([]);
    }
  });

  it("keeps out another process until that is killed", async () => {
    const folder = scratch();
    const script = `const { Lock } = await import(process.argv[1]);
      await new Lock(process.argv[2]).take(); console.log("held"); process.stdin.resume();`;
    const module = pathToFileURL(programPath("src/main/store/lock.ts")).href;
    const holder = spawn(process.execPath, ["--input-type=module", "-e", script, module, folder]);
    await once(holder.stdout, "data");
    await expect(new Lock(folder).take()).rejects.toThrow(ELSEWHERE);
    holder.kill("SIGKILL");
    await once(holder, "exit");
    await new Lock(folder).take();
    expect(readdirSync(folder)).toHaveLength(1);
  });

  it("respects another computer's claim until it lapses", async () => {
    const folder = scratch();
    writeFileSync(join(folder, "lock-0123456789ab-999999999-00"), "");
    await expect(new Lock(folder).take()).rejects.toThrow(ELSEWHERE);
    letClaimsLapse(folder);
    expect(await (await new Lock(folder).take()).isHeld()).toBe(true);
  });

  it("lets a writer that slept go on only if no one has written meanwhile", async () => {
    const made = smallCase();
    const folder = await writeSavedCase(scratch(), made, []);
    const sleeper = new Journal(await new Lock(folder).take(), (await readSavedCase(folder)).place);
    const events = eventsOf(made.segmentation, [[10, 3, 4]]);
    letClaimsLapse(folder);
    const visitor = await new Lock(folder).take();
    await expect(sleeper.append([{ kind: "checked" }])).rejects.toThrow(ELSEWHERE);
    await visitor.release();
    await sleeper.append([{ kind: "checked" }]);

    letClaimsLapse(folder);
    await appendEvents(folder, events);
    for (let tries = 0; tries < 2; tries++) await expect(sleeper.append(events)).rejects.toThrow("changed elsewhere");
    expect((await readSavedCase(folder)).steps).toHaveLength(1);
  });
});
