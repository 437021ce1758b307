import { expect } from "vitest";
import { applyDifference, forEachRun } from "../../../src/core/editing/difference.ts";
import { mapPoint } from "../../../src/core/geometry/affine.ts";
import { voxelAt } from "../../../src/core/geometry/grid.ts";
import { perAxis, subtract, type Vec3 } from "../../../src/core/geometry/vector.ts";
import type { openSavedCase } from "./cases.ts";
import type { Workstation } from "./launch.ts";
import { crosshairMm, settle, view } from "./screen.ts";

export type OpenCase = Awaited<ReturnType<typeof openSavedCase>>;

/** Millimetres to the right of, below and behind the crosshair, as the screen shows them. */
export type Offset = readonly [right: number, down: number, depth?: number];

/** The patient axis and its sense for the screen's right, its bottom and its depth, as radiologists hang images. */
const HANGING = {
  axial: { axes: [0, 1, 2], signs: [1, 1, 1] },
  coronal: { axes: [0, 2, 1], signs: [1, -1, 1] },
  sagittal: { axes: [1, 2, 0], signs: [1, -1, -1] },
};
export const PLANES = Object.keys(HANGING) as (keyof typeof HANGING)[];

/** A hand on one view. It finds its way as a reader does: by the crosshair and the scale bar. */
export async function handOn(app: Workstation, plane: keyof typeof HANGING) {
  const { mouse, keyboard } = app.page;
  const shown = view(app, plane);
  const crosshair = (await crosshairMm(app)) as unknown as Vec3;
  const box = (await shown.boundingBox())!;
  const [x, y, bar] = await Promise.all(
    ["i.across", "i.down", ".bar"].map(async (part) => {
      const style = await shown.locator(part).getAttribute("style");
      return Number(/(?:--along|width): ([\d.]+)px/.exec(style!)![1]);
    }),
  );
  const pixelsPerMm = bar / parseFloat(await shown.locator(".bar").innerText());
  const { axes, signs } = HANGING[plane];
  const moveTo = ([right, down]: Offset) => mouse.move(box.x + x + right * pixelsPerMm, box.y + y + down * pixelsPerMm);
  return {
    moveTo,
    offsetOf(point: Vec3) {
      const way = subtract(point, crosshair);
      return perAxis((i) => signs[i] * way[axes[i]] + 0);
    },
    async draw(path: readonly Offset[], heldKey?: string) {
      if (heldKey) await keyboard.down(heldKey);
      await moveTo(path[0]);
      await mouse.down();
      for (const point of path.slice(1)) await moveTo(point);
      await mouse.up();
      if (heldKey) await keyboard.up(heldKey);
    },
    async scroll(slices: number) {
      await moveTo([0, 0]);
      for (let n = 0; n < Math.abs(slices); n++) await keyboard.press(slices > 0 ? "ArrowUp" : "ArrowDown");
      await settle(app);
    },
  };
}

export async function pressKeys({ page }: Workstation, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

interface Change {
  point: Vec3;
  before: number;
  after: number;
}

/** Does something, and gives what it changed in the case on disk. Then undoes it, which must restore the case exactly. */
export async function changesBy({ app, saved }: OpenCase, act: () => Promise<unknown>) {
  const first = await saved();
  await act();
  const { steps, labels, lesions } = await saved();
  const made = steps.slice(first.steps.length);
  const changes: Change[] = [];
  const replayed = first.labels.data.slice();
  const touched = new Set<number>();
  for (const { voxels } of made) {
    applyDifference(replayed, voxels);
    forEachRun(voxels, (start, end) => Array.from({ length: end - start }, (_, n) => touched.add(start + n)));
  }
  expect(Buffer.compare(replayed, labels.data)).toBe(0);
  for (const i of touched) {
    const point = mapPoint(labels.grid.voxelToPatient, voxelAt(labels.grid.size, i));
    if (first.labels.data[i] !== labels.data[i])
      changes.push({ point, before: first.labels.data[i], after: labels.data[i] });
  }

  await pressKeys(app, ...made.map(() => "Control+z"));
  const last = await saved();
  expect(last.steps.length).toBe(steps.length + made.length);
  expect(Buffer.compare(last.labels.data, first.labels.data)).toBe(0);
  expect(last.lesions).toEqual(first.lesions);
  expect(app.pageErrors).toEqual([]);
  return { changes, lesions, names: made.map(({ name }) => name) };
}
