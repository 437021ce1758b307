// Times saved cases in the built window: node test/bench/cases.ts [STUDY]. A study that is named is segmented first.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CaseEvent } from "../../src/core/cases/event.ts";
import { sweep } from "../../src/core/editing/brush.ts";
import { applyDifference } from "../../src/core/editing/difference.ts";
import { differenceTo, painted } from "../../src/core/editing/paint.ts";
import { initialState } from "../../src/core/editing/step.ts";
import { perAxis } from "../../src/core/geometry/vector.ts";
import type { Segmentation } from "../../src/core/segmentation.ts";
import { seededRandom } from "../../src/main/demo/random.ts";
import { createCase } from "../../src/main/store/create-case.ts";
import { Journal } from "../../src/main/store/journal.ts";
import { listCases } from "../../src/main/store/library.ts";
import { Lock } from "../../src/main/store/lock.ts";
import { libraryOf, saveState } from "../e2e/support/cases.ts";
import { launch, type Workstation } from "../e2e/support/launch.ts";
import { settle } from "../e2e/support/screen.ts";
import { phantomCase, readSavedCase, withPatient, writeSavedCase } from "../support/saved-case.ts";
import { smallCase } from "../support/small-case.ts";
import { median, timed } from "./timing.ts";

const STROKES = 2000;
const profile = mkdtempSync(join(tmpdir(), "gliometer-bench-"));

const millisecondsOf = async (work: () => Promise<unknown>) => Number((await timed(work)).ms.toFixed(1));

/** Strokes of a 10 mm ball in and around the largest lesion. */
function strokesOn(model: Segmentation): CaseEvent[] {
  const { labels, lesions } = initialState(model);
  const random = seededRandom(1);
  const near = () => perAxis((i) => lesions[0].seed[i] + 30 * (random() - 0.5));
  return Array.from({ length: STROKES }, (_, n) => {
    const selection = sweep(labels.grid.size, near(), near(), { radius: 5 });
    const voxels = differenceTo(labels, painted(labels, selection, { label: [1, 2, 4][n % 3] }), []);
    applyDifference(labels.data, voxels);
    return { kind: "step", step: { kind: "edit", name: "Brush", voxels, lesions: { before: [], after: [] } } };
  });
}

async function timeSaving(folder: string, events: CaseEvent[]) {
  const lock = await new Lock(folder).take();
  const journal = new Journal(lock, (await readSavedCase(folder)).place);
  const times = [];
  for (const event of events) times.push(await millisecondsOf(() => journal.append([event])));
  await lock.release();
  return { medianMs: median(times), longestMs: Math.max(...times) };
}

/** From the click in the worklist until the volumes and the images are on the screen. */
async function timeReopening(app: Workstation, row: number) {
  const times = [];
  for (let turn = 0; turn < 5; turn++) {
    const button = app.section("Worklist").locator("button.open").nth(row);
    await button.hover();
    times.push(
      await millisecondsOf(async () => {
        await app.page.mouse.down();
        await app.page.mouse.up();
        await app.page.waitForFunction(
          () =>
            document.querySelector("[aria-label=Volumes] tr") &&
            document.querySelectorAll("[data-testid=mark-left]").length === 3,
        );
        await settle(app);
      }),
    );
    await app.button("Close study").click();
  }
  return { firstMs: times[0], medianMs: median(times) };
}

const made = phantomCase();
const library = libraryOf(profile);
const edited = await writeSavedCase(library, withPatient(made, "Edited"));
const figures: Record<string, unknown> = {
  saveStroke: await timeSaving(edited, strokesOn(made.segmentation)),
  createCaseMs: await millisecondsOf(() => createCase(join(profile, "other"), made)),
};
await writeSavedCase(library, made);
const small = await writeSavedCase(join(profile, "other"), smallCase());
for (let n = 0; n < 1000; n++) cpSync(small, join(profile, "many", `${n}.case`), { recursive: true });
figures.list1000CasesMs = await millisecondsOf(() => listCases(join(profile, "many")));

const app = await launch(process.argv.slice(2), [], profile);
try {
  const hasStudy = process.argv.length > 2;
  if (hasStudy) await app.button("Segment").waitFor();
  const pauses = await app.electron.evaluateHandle(() => {
    const pauses = { lastMs: performance.now(), longestMs: 0 };
    setInterval(() => {
      pauses.longestMs = Math.max(pauses.longestMs, performance.now() - pauses.lastMs);
      pauses.lastMs = performance.now();
    }, 2);
    return pauses;
  });
  if (hasStudy) {
    await app.button("Segment").click();
    await app.button("Accept and read").click();
    await saveState(app, "Saved");
    await app.button("Close study").click();
    await app.section("Worklist").getByText("3 cases").waitFor();
    figures.reopenStudy = await timeReopening(app, 0);
  }
  figures.reopenPhantom = await timeReopening(app, Number(hasStudy));
  figures[`reopenAfter${STROKES}Strokes`] = await timeReopening(app, Number(hasStudy) + 1);
  figures.longestMainPauseMs = await pauses.evaluate(({ longestMs }) => Math.round(longestMs));
  console.log(JSON.stringify(figures, null, 2));
} finally {
  await app.close();
  rmSync(profile, { recursive: true });
}
