import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { mapPoint } from "../../src/core/geometry/affine.ts";
import { patientToVoxel, voxelIndex } from "../../src/core/geometry/grid.ts";
import { add, distance, length, type Vec3 } from "../../src/core/geometry/vector.ts";
import { LABEL } from "../../src/core/labels.ts";
import { CENTRE, RADII_MM, ringedCase } from "../support/ringed-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { openSavedCase } from "./support/cases.ts";
import { changesBy, handOn, PLANES, pressKeys, type Offset, type OpenCase } from "./support/drawing.ts";
import { crosshairMm } from "./support/screen.ts";

const newFolder = scratchFolders();
let open: OpenCase;
let phantom: ReturnType<typeof ringedCase>["phantom"];
const keys = (...pressed: string[]) => pressKeys(open.app, ...pressed);
const times = (count: number, key: string) => keys(...Array<string>(count).fill(key));

beforeAll(async () => {
  const ringed = ringedCase();
  phantom = ringed.phantom;
  open = await openSavedCase(newFolder(), ringed.made);
  await times(4, "+");
});
afterAll(() => open.app.close());

const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, n) => from + n);
const block = (rights: number[], downs: number[], depths = [0]) =>
  rights.flatMap((right) => downs.flatMap((down) => depths.map((depth): Vec3 => [right, down, depth])));
const sorted = (offsets: readonly Vec3[]) => offsets.map(String).sort();
const square = (right: number, down: number, half: number): Offset[] =>
  [-1, 1, 1, -1].map((side, n) => [right + side * half, down + (n < 2 ? -half : half)]);

/** Whether the phantom truly has a label within a voxel's diagonal of a point. */
function isTruly(label: number, point: Vec3) {
  const { grid, data } = phantom.labels;
  const voxel = mapPoint(patientToVoxel(grid), point);
  return block(span(-1, 1), span(-1, 1), span(-1, 1)).some(
    (step) => data[voxelIndex(grid.size, add(voxel, step))] === label,
  );
}

describe.each(PLANES)("in the %s view", (plane) => {
  let hand: Awaited<ReturnType<typeof handOn>>;
  async function edit(act: () => Promise<unknown>) {
    const { changes, names } = await changesBy(open, act);
    const offsets = changes.map(({ point }) => hand.offsetOf(point));
    return { changes, names, offsets, kinds: [...new Set(changes.map(({ before, after }) => `${before}>${after}`))] };
  }
  async function setSize(key: string, steps: number) {
    await keys(key);
    await open.app.page.getByLabel("Size in mm").fill(String(1 + 2 * steps));
    await open.app.page.getByLabel("Size in mm").blur();
  }

  beforeEach(async () => {
    await open.app.button(/^Lesion 1/).click();
    await keys("Control+1");
    expect(await crosshairMm(open.app)).toEqual(CENTRE);
    hand = await handOn(open.app, plane);
  });

  test("a click of the smallest brush changes one voxel, and a jump of the mouse leaves no gap", async () => {
    await setSize("b", 0);
    const { offsets, names, kinds } = await edit(async () => {
      await hand.draw([[27, -9]]);
      await hand.draw([
        [-30, 26],
        [5, 26],
      ]);
    });
    expect(sorted(offsets)).toEqual(sorted([[27, -9, 0], ...block(span(-30, 5), [26])]));
    expect([names, kinds]).toEqual([["Brush", "Brush"], ["0>4"]]);
  });

  test("the 3-D eraser takes a ball", async () => {
    await setSize("e", 1);
    await keys("]", "j");
    const { offsets, kinds } = await edit(() => hand.draw([[-4, 3]]));
    await keys("j");
    const around = block(span(-7, -1), span(0, 6), span(-3, 3));
    expect(sorted(offsets)).toEqual(sorted(around.filter((at) => distance(at, [-4, 3, 0]) <= 2.5)));
    expect(kinds).toEqual(["1>0"]);
  });

  test("the intensity brush and region growing follow the image", async () => {
    await setSize("Shift+B", 19);
    const bright = await edit(() => hand.draw([[0, 0]]));
    expect(bright.changes.length).toBeGreaterThan(20);
    expect(bright.changes.filter(({ point }) => !isTruly(LABEL.enhancing, point))).toEqual([]);

    await keys("g", "Control+4");
    const dark = await edit(() => hand.draw([[2, -1]]));
    expect(dark.changes.length).toBeGreaterThan(250);
    expect(
      dark.changes.filter(({ point, after }) => after !== LABEL.cavity || !isTruly(LABEL.necrosis, point)),
    ).toEqual([]);
    expect([...bright.offsets, ...dark.offsets].every(([, , depth]) => depth === 0)).toBe(true);
  });

  test("a freehand outline adds, and with Ctrl cuts a hole in what it added", async () => {
    await keys("f", "Control+3");
    const { offsets, kinds } = await edit(async () => {
      await hand.draw(square(25, -20, 4.5));
      await hand.draw(square(26, -20, 1.5), "Control");
    });
    const ring = block(span(21, 29), span(-24, -16)).filter(([x, y]) => Math.abs(x - 26) > 1 || Math.abs(y + 20) > 1);
    expect([sorted(offsets), kinds]).toEqual([sorted(ring), ["0>2"]]);
  });

  test("a spline bulges through its points, and is only made when it is finished", async () => {
    await keys("s");
    const { offsets, names } = await edit(async () => {
      for (const point of [...square(-26, -22, 4.5), [0, 30] as const, [9, 30] as const, [9, 20] as const])
        await hand.draw([point]);
      await keys("Control+z", "Backspace", "Delete", "Enter");
    });
    expect(names).toEqual(["Spline outline"]);
    expect(sorted(offsets)).toEqual(
      expect.arrayContaining(sorted([...block(span(-30, -22), span(-26, -18)), [-31, -22, 0]])),
    );
    expect(offsets.filter((at) => distance(at, [-26, -22, 0]) > 6.5)).toEqual([]);
  });

  test("redrawing moves the outer outline out, and the ring's outline in without leaving a gap", async () => {
    await keys("t");
    const bay = await edit(() =>
      hand.draw([
        [21, -5.5],
        [30.5, -5.5],
        [30.5, 2.5],
        [21, 2.5],
      ]),
    );
    const outside = block(span(20, 30), span(-5, 2)).filter((at) => length(at) > RADII_MM.oedema);
    expect([sorted(bay.offsets), bay.kinds]).toEqual([sorted(outside), ["0>2"]]);

    const cut = await edit(() =>
      hand.draw([
        [-10, 13.5],
        [10, 13.5],
      ]),
    );
    const cap = block(span(-10, 10), span(14, 16)).filter((at) => length(at) <= RADII_MM.enhancing);
    expect([sorted(cut.offsets), cut.kinds]).toEqual([sorted(cap), ["4>2"]]);
  });

  test("pushing dents an outline, and dragging pulls the ring out into the oedema", async () => {
    await setSize("u", 3);
    const dent = await edit(() =>
      hand.draw([
        [-30, 2],
        [-22, 2],
      ]),
    );
    const swept = block(span(-23, -17), span(-2, 6)).filter((at) => at[0] < -22 || distance(at, [-22, 2, 0]) <= 3.5);
    expect([sorted(dent.offsets), dent.kinds]).toEqual([sorted(swept.filter((at) => length(at) <= 23)), ["2>0"]]);

    await keys("Shift+U");
    const pulled = await edit(() =>
      hand.draw([
        [0, -16.4],
        [0, -20.4],
      ]),
    );
    expect(pulled.kinds).toEqual(["2>4"]);
    expect(sorted(pulled.offsets)).toEqual(expect.arrayContaining(sorted(block([0], span(-20, -17)))));
    expect(pulled.offsets.filter((at) => at[2] !== 0 || at[1] < -20 || distance(at, [0, -16, 0]) > 12)).toEqual([]);
  });

  test("scissors cut through every slice", async () => {
    await keys("k");
    const { offsets, changes } = await edit(() => hand.draw(square(-8, 5, 2.5)));
    const prism = block(span(-10, -6), span(3, 7), span(-23, 23)).filter((at) => length(at) <= RADII_MM.oedema);
    expect(sorted(offsets)).toEqual(sorted(prism));
    expect(changes.every(({ after }) => after === 0)).toBe(true);
  });

  test("interpolation fills the slices between two outlines, once its preview is applied", async () => {
    await keys("f", "Control+4");
    const { offsets, names } = await edit(async () => {
      await hand.draw(square(26, 22, 3.5));
      await hand.scroll(4);
      await hand.draw(square(26, 22, 3.5));
      await keys("i");
      await open.app.page.getByText("Preview: adds 0.15 mL").waitFor();
      await keys("Enter");
    });
    expect(names).toEqual(["Freehand outline", "Freehand outline", "Interpolate"]);
    expect(sorted(offsets)).toEqual(sorted(block(span(23, 29), span(19, 25), span(0, 4))));
  });

  test("filling and smoothing can be kept to this slice", async () => {
    const applyHere = async (key: string) => {
      await keys(key);
      await open.app.page.getByLabel("Where").selectOption(`This ${plane} slice`);
      await open.app.button("Apply").click();
    };
    const refilled = await edit(async () => {
      await setSize("e", 0);
      await hand.draw([[3, -4]]);
      await applyHere("Shift+H");
    });
    expect([refilled.names, refilled.offsets, refilled.kinds]).toEqual([
      ["Eraser", "Fill holes"],
      [[3, -4, 0]],
      ["1>4"],
    ]);

    const { offsets } = await edit(() => applyHere("Shift+S"));
    expect(offsets).toContainEqual([RADII_MM.oedema, 0, 0]);
    expect(offsets.filter(([, , depth]) => depth !== 0)).toEqual([]);
  });
});
