import fc from "fast-check";
import { expect, test } from "vitest";
import { apart, type SlicePoint } from "../../../src/core/editing/slice.ts";
import { distance, dot, subtract, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { chordLength, crossOf, longestChord, type Chord } from "../../../src/core/measure/chords.ts";
import { diametersAlong, dragPerpendicular } from "../../../src/core/measure/drag.ts";
import type { Diameters } from "../../../src/core/measure/index.ts";
import { MARGIN, outlinePoints } from "../../../src/core/measure/raster.ts";
import type { Sheet } from "../../../src/core/measure/sheets.ts";
import { maySeeAsFar } from "../../../src/core/measure/sight.ts";
import { finish } from "../../../src/core/measure/work.ts";
import { seededRandom } from "../../../src/main/demo/random.ts";

function sheetOf(width: number, height: number, isInside: (at: SlicePoint) => boolean): Sheet {
  const data = new Uint8Array(width * height);
  for (let y = MARGIN; y < height - MARGIN; y++) {
    for (let x = MARGIN; x < width - MARGIN; x++) data[y * width + x] = Number(isInside([x, y]));
  }
  return { width, height, data, corner: [0, 0, 0], voxels: 0, contourSum: 0 };
}

const place = fc.integer({ min: 300, max: 2400 }).map((n) => n / 100);
const disc = fc.tuple(place, place, fc.integer({ min: 1, max: 9 }));

/** Discs, less other discs. */
const anyBlob = fc
  .tuple(fc.array(disc, { minLength: 1, maxLength: 4 }), fc.array(disc, { maxLength: 2 }))
  .map(([added, cut]) =>
    sheetOf(29, 26, (at) => {
      const covers = ([x, y, radius]: number[]) => apart(at, [x, y]) <= radius;
      return added.some(covers) && !cut.some(covers);
    }),
  );

function sponge(width: number, height: number, seed: number, share: number) {
  const random = seededRandom(seed);
  return sheetOf(width, height, () => random() < share);
}

const anySponge = fc.tuple(fc.nat(), fc.constantFrom(0.5, 0.7, 0.9)).map((args) => sponge(19, 17, ...args));
const anySheet = fc.oneof(anyBlob, anySponge).filter(({ data }) => data.includes(1));

/** The oracle: clips the line to each empty square in turn, and finds none that it passes through. */
function staysInside({ width, data }: Sheet, [from, to]: readonly (readonly number[])[]) {
  const [xs, ys] = [0, 1].map((i) => [from[i], to[i]].sort((a, b) => a - b).map(Math.round));
  for (let y = ys[0]; y <= ys[1]; y++) {
    for (let x = xs[0]; x <= xs[1]; x++) {
      if (data[y * width + x] === 1) continue;
      const [a, b, c, d] = [x - 0.5, x + 0.5, y - 0.5, y + 0.5].map(
        (edge, n) => (edge - from[n >> 1]) / (to[n >> 1] - from[n >> 1]),
      );
      const shared = Math.min(1, Math.max(a, b), Math.max(c, d)) - Math.max(0, Math.min(a, b), Math.min(c, d));
      if (shared > 1e-7) return false;
    }
  }
  return true;
}

function longestAmong(sheet: Sheet, from: readonly SlicePoint[], to = from) {
  let longest = 0;
  for (const a of from)
    for (const b of to) if (apart(a, b) > longest && staysInside(sheet, [a, b])) longest = apart(a, b);
  return longest;
}

const longestOf = (sheet: Sheet) => finish(longestChord(sheet))!;

test("the longest chord is the longest of all lines between outline points, and no line between voxels beats it", () => {
  fc.assert(
    fc.property(anySheet, (sheet) => {
      const chord = longestOf(sheet);
      expect(staysInside(sheet, chord)).toBe(true);
      expect(chordLength(chord)).toBeCloseTo(longestAmong(sheet, outlinePoints(sheet)), 6);
    }),
    { numRuns: 60 },
  );
  fc.assert(
    fc.property(
      anyBlob.filter(({ data }) => data.includes(1)),
      (sheet) => {
        const centres = [...sheet.data.keys()]
          .filter((i) => sheet.data[i])
          .map((i): SlicePoint => [i % 29, (i / 29) | 0]);
        expect(chordLength(longestOf(sheet))).toBeGreaterThan(longestAmong(sheet, centres) - 0.5);
      },
    ),
    { numRuns: 40 },
  );
});

test("skipping the ends that are walled in loses no chord of a speckled shape", () => {
  const speckled = sponge(40, 36, 3, 0.7);
  expect(chordLength(longestOf(speckled))).toBeCloseTo(longestAmong(speckled, outlinePoints(speckled)), 6);
  fc.assert(
    fc.property(anySheet, fc.nat(), (sheet, n) => {
      const points = outlinePoints(sheet);
      const from = points[n % points.length];
      expect(maySeeAsFar(sheet, ...from, longestAmong(sheet, [from], points) - 1e-6)).toBe(true);
    }),
    { numRuns: 300 },
  );
});

/** The longest perpendicular, by feeling outwards in small steps from the places that `crossOf` tries. */
function feelPerpendicular(sheet: Sheet, [from, to]: Chord) {
  const length = apart(from, to);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const steps = Math.max(0, Math.floor((length / 2 - 1.001) / 0.2));
  const widths = Array.from({ length: 2 * steps + 1 }, (_, n) => {
    const [x, y] = [from[0] + dx * (length / 2 + (n - steps) * 0.2), from[1] + dy * (length / 2 + (n - steps) * 0.2)];
    const reach = (sign: number) => {
      let [low, high] = [0, 40];
      while (high - low > 0.01) {
        const middle = (low + high) / 2;
        if (
          staysInside(sheet, [
            [x, y],
            [x + sign * dy * middle, y - sign * dx * middle],
          ])
        )
          low = middle;
        else high = middle;
      }
      return low;
    };
    return reach(1) + reach(-1);
  });
  return Math.max(...widths);
}

test("the perpendicular stays inside, and is the longest but for the corners that the outline takes off", () => {
  fc.assert(
    fc.property(anySheet, (sheet) => {
      const { long, short } = crossOf(sheet, longestOf(sheet));
      expect(staysInside(sheet, short)).toBe(true);
      expect(feelPerpendicular(sheet, long) - chordLength(short)).toSatisfy((mm: number) => mm > -0.05 && mm < 0.85);
    }),
    { numRuns: 40 },
  );
});

function expectCrossInside(sheet: Sheet, { long, short }: Diameters) {
  expect([staysInside(sheet, long.ends), staysInside(sheet, short.ends)]).toEqual([true, true]);
  expect(dot(subtract(...long.ends), subtract(...short.ends))).toBeCloseTo(0, 6);
  for (const [one, other] of [
    [long, short],
    [short, long],
  ]) {
    const way = subtract(other.ends[1], other.ends[0]);
    const foot = dot(subtract(one.ends[0], other.ends[0]), way);
    expect(foot).toSatisfy((along: number) => along > -1e-6 && along < distance(...other.ends) ** 2 + 1e-6);
  }
  expect(long.lengthMm).toBeGreaterThanOrEqual(short.lengthMm);
}

test("wherever they are dragged, the diameters stay inside and cross at right angles", () => {
  const anywhere = fc.tuple(place, place).map(([x, y]): Vec3 => [2 * x - 12, 2 * y - 12, 0]);
  fc.assert(
    fc.property(anySheet, anywhere, anywhere, anywhere, fc.nat(1), (sheet, from, to, next, end) => {
      const drawn = diametersAlong(sheet, [from, to]);
      fc.pre(drawn !== undefined);
      expectCrossInside(sheet, drawn!);
      expectCrossInside(sheet, dragPerpendicular(sheet, drawn!, end, next));
    }),
    { numRuns: 400 },
  );
});
