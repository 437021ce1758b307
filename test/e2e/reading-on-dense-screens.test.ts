import { beforeAll, expect, test } from "vitest";
import { ringedCase } from "../support/ringed-case.ts";
import { readSavedCase, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { libraryOf, reopen, saveState } from "./support/cases.ts";
import { changesBy, handOn, PLANES, pressKeys } from "./support/drawing.ts";
import { launchAsLeft } from "./support/launch.ts";
import { isRed, look, mean, middleOf, view } from "./support/screen.ts";

const scratch = scratchFolders();
let made: ReturnType<typeof ringedCase>["made"];

beforeAll(() => void ({ made } = ringedCase()));

test.each([1.5, 2])("at %sx, the views have the screen's pixels and a dab lands under the pointer", async (scale) => {
  const profile = scratch();
  const folder = await writeSavedCase(libraryOf(profile), made);
  const app = await launchAsLeft([], [`--force-device-scale-factor=${scale}`], profile);
  try {
    await reopen(app, made.subject.study.patient.name);
    const open = { app, folder, saved: () => saveState(app, "Saved").then(() => readSavedCase(folder)) };
    await view(app, "sagittal").getByTestId("mark-left").waitFor();
    await pressKeys(app, "+", "+", "b");
    for (const plane of PLANES) {
      const hand = await handOn(app, plane);
      const aim = [-30, 20] as const;
      const { changes } = await changesBy(open, () => hand.draw([aim]));
      aim.forEach((mm, i) => expect(mean(changes.map(({ point }) => hand.offsetOf(point)[i]))).toBeCloseTo(mm, 0));

      const densities = await view(app, plane)
        .locator("canvas")
        .evaluateAll((canvases: HTMLCanvasElement[]) => canvases.map(({ width, clientWidth }) => width / clientWidth));
      expect(densities).toEqual(Array(3).fill(expect.closeTo(scale, 2)));
    }
    // The crosshair is in the middle of the necrosis, so the two must meet on the screen.
    const necrosis = middleOf((await look(app, "axial")).spots(isRed));
    const { x, y } = (await view(app, "axial").boundingBox())!;
    const { changes } = await changesBy(open, () => app.page.mouse.click(x + necrosis.x, y + necrosis.y));
    const hand = await handOn(app, "axial");
    for (const i of [0, 1]) expect(Math.abs(mean(changes.map(({ point }) => hand.offsetOf(point)[i])))).toBeLessThan(1);
  } finally {
    await app.close();
  }
});
