// Times real strokes in the built window, from letting go of the button to new figures in the volume panel, and the
// pause when imported labels replace the whole tumour.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { IDENTITY } from "../../src/core/geometry/affine.ts";
import { movedGrid } from "../../src/core/geometry/grid.ts";
import { TUMOURS } from "../../src/main/demo/paint-tumour.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { openSavedCase } from "../e2e/support/cases.ts";
import { handOn, pressKeys } from "../e2e/support/drawing.ts";
import { settle, volumesShown } from "../e2e/support/screen.ts";
import { writeNifti } from "../support/cases.ts";
import { phantomCase } from "../support/saved-case.ts";
import { longestPause } from "./longest-pause.ts";
import { median } from "./timing.ts";

const WATCH = `{
  let released;
  window.strokeMs = [];
  addEventListener("pointerup", () => (released = performance.now()), { capture: true });
  new MutationObserver(() => strokeMs.push(performance.now() - released)).observe(
    document.querySelector("[aria-label=Volumes]"),
    { characterData: true, childList: true, subtree: true },
  );
}`;

const profile = mkdtempSync(join(tmpdir(), "gliometer-bench-"));
const made = phantomCase(makePhantom({ tumours: TUMOURS.large }));
const { app } = await openSavedCase(profile, made);

async function timeImport() {
  const [{ grid, data }, path] = [made.segmentation.labels, join(profile, "labels.nii.gz")];
  await writeNifti(path, { grid: movedGrid(grid, { ...IDENTITY, origin: [4, 3, 2] }), data });
  await app.answerDialog(path);
  await app.button(/^Import labels/).click();
  await app.page.getByRole("radio", { name: "Replace" }).click();
  const replace = () => app.page.getByRole("button", { name: "Replace" }).click();
  console.log(`Longest pause when imported labels replace it: ${await longestPause(app.page, replace)}`);
  console.log(`At the undo: ${await longestPause(app.page, () => pressKeys(app, "Control+z"))}`);
}

try {
  console.log(`Whole tumour ${(await volumesShown(app))["Whole tumour"]}`);
  await timeImport();
  await pressKeys(app, "b", "j", "]", "]", "]");
  await app.page.evaluate(WATCH);
  const hand = await handOn(app, "axial");
  for (let stroke = 0; stroke < 20; stroke++) {
    await hand.draw([-20, -5, 10, 25, 40, 55].map((right) => [right, 4 * stroke - 40]));
    await settle(app);
  }
  const times = await app.page.evaluate<number[]>("strokeMs");
  const [usual, slowest] = [median(times), Math.max(...times)].map(Math.round);
  console.log(`${times.length} strokes of an 11 mm 3-D brush: median ${usual} ms, slowest ${slowest} ms`);
} finally {
  await app.close();
  rmSync(profile, { recursive: true, force: true });
}
