import { expect, test } from "vitest";
import { phantomCase, withPatient, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { libraryOf, reopen } from "./support/cases.ts";
import { launch } from "./support/launch.ts";
import { settle } from "./support/screen.ts";

const profile = scratchFolders()();
const PATIENTS = ["First", "Second"];
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

test("20 cases opened in turn leave memory level, and no engine behind", async () => {
  const made = phantomCase();
  for (const name of PATIENTS) await writeSavedCase(libraryOf(profile), withPatient(made, name));
  const app = await launch([], [], profile);
  try {
    const session = await app.page.context().newCDPSession(app.page);
    const totalsMb = [];
    for (let turn = 0; turn < 20; turn++) {
      await reopen(app, PATIENTS[turn % 2]);
      await settle(app);
      await app.button("Close study").click();
      await app.section("Worklist").waitFor();
      await expect.poll(() => app.engines("cases"), { timeout: 30_000 }).toEqual([]);
      await session.send("HeapProfiler.collectGarbage");
      const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics());
      totalsMb.push(processes.reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0));
    }
    // One case holds about 100 MB, and its smallest volume 7 MB: keeping any would add 80 MB or more.
    expect(mean(totalsMb.slice(-4)) - mean(totalsMb.slice(4, 8))).toBeLessThan(60);
    expect(app.pageErrors).toEqual([]);
  } finally {
    await app.close();
  }
});
