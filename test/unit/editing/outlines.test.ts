import fc from "fast-check";
import { expect, test } from "vitest";
import { dragOutline, pusherAt } from "../../../src/core/editing/nudge.ts";
import { redrawOutline } from "../../../src/core/editing/redraw.ts";
import { apart, sectionOf, toSlicePoint, type SlicePoint } from "../../../src/core/editing/slice.ts";
import type { Vec3 } from "../../../src/core/geometry/vector.ts";
import { anyAxis, changesTo, labelsOf } from "../../support/labels.ts";

const CENTRE: Vec3 = [36, 34, 33];
/** Necrosis in an enhancing ring in oedema. */
const RINGED = labelsOf(
  [
    [CENTRE, 24, 2],
    [CENTRE, 16, 4],
    [CENTRE, 8, 1],
  ],
  [72, 70, 67],
);
const OUTLINES = [
  { radius: 24, inner: 2, outer: 0 },
  { radius: 16, inner: 4, outer: 2 },
  { radius: 8, inner: 1, outer: 4 },
];

/** Any outline, in any plane, on any side, to be moved in or out. */
const anyCorrection = fc
  .tuple(anyAxis, fc.constantFrom(...OUTLINES), fc.integer({ min: 0, max: 359 }), fc.constantFrom(-1, 1))
  .map(([axis, outline, degrees, way]) => {
    const middle = toSlicePoint(axis, CENTRE);
    const at = (out: number, aside = 0): SlicePoint => {
      const angle = (degrees * Math.PI) / 180 + aside / outline.radius;
      const radius = outline.radius + way * out;
      return [middle[0] + radius * Math.cos(angle), middle[1] + radius * Math.sin(angle)];
    };
    const kind = way > 0 ? `${outline.outer}>${outline.inner}` : `${outline.inner}>${outline.outer}`;
    return { axis, at, kind, section: sectionOf(RINGED, { axis, index: CENTRE[axis] }) };
  });

type Correction = typeof anyCorrection extends fc.Arbitrary<infer T> ? T : never;

function expectMoved({ axis, at, kind }: Correction, wanted: Parameters<typeof changesTo>[1], reach: number) {
  const changes = changesTo(RINGED, wanted);
  const points = changes.map(({ voxel }) => toSlicePoint(axis, voxel));
  const stray = changes.filter(({ from, to }) => `${from}>${to}` !== kind);
  expect(changes.every(({ voxel }) => voxel[axis] === CENTRE[axis])).toBe(true);
  expect(stray).toEqual([]);
  expect(points).toContainEqual(at(2).map(Math.round));
  expect(points.filter((point) => apart(point, at(0)) > reach)).toEqual([]);
}

test("redrawing moves just that stretch of that outline, whether the line crosses it or stops short", () => {
  fc.assert(
    fc.property(anyCorrection, fc.constantFrom(-2, 1.5), (correction, ends) => {
      const { at, section } = correction;
      const line = [at(ends, -5), at(4, -5), at(4, 0), at(4, 5), at(ends, 5)];
      expectMoved(correction, redrawOutline(section, line), 9);
    }),
    { numRuns: 60 },
  );
});

test("a line may start far from the outline that it crosses, but one that meets none redraws nothing", () => {
  const section = sectionOf(RINGED, { axis: 2, index: CENTRE[2] });
  const cut = changesTo(
    RINGED,
    redrawOutline(section, [
      [0, 12.5],
      [71, 12.5],
    ]),
  );
  expect(cut.length).toBe(section.data.slice(0, 13 * section.width).filter((label) => label !== 0).length);
  expect(cut.every(({ voxel, to }) => voxel[1] <= 12 && to === 0)).toBe(true);
  expect(
    redrawOutline(section, [
      [2, 2],
      [60, 2],
    ]),
  ).toBeUndefined();
});

test("dragging moves just the outline that was taken hold of", () => {
  fc.assert(
    fc.property(anyCorrection, (correction) => {
      const { at, section } = correction;
      expectMoved(correction, dragOutline(section, at(0), at(4), 8), 10);
    }),
    { numRuns: 60 },
  );
});

test("a pusher fits where it is pressed, so the press itself moves nothing", () => {
  const section = sectionOf(RINGED, { axis: 2, index: CENTRE[2] });
  expect(pusherAt(section, [36 + 12, 34], 10)).toEqual({ label: 4, radius: 3.99 });
  expect(pusherAt(section, [1, 1], 5.5)).toEqual({ label: 0, radius: 5.5 });
});
