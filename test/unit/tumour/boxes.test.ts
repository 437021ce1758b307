import fc from "fast-check";
import { expect, test } from "vitest";
import { boxHolds, boxSize, boxVoxels, intersectBoxes, wholeBox } from "../../../src/core/geometry/box.ts";
import { add, scale } from "../../../src/core/geometry/vector.ts";
import { fitBox, mergeBoxes, tileBox } from "../../../src/main/pipeline/tumour/boxes.ts";
import { wholeVector } from "../../support/arbitraries.ts";

const anyBox = fc
  .tuple(wholeVector(0, 60), wholeVector(1, 90))
  .map(([start, size]) => ({ start, end: add(start, size) }));

test("a fitted box has allowed sides and holds all that was wanted within the bounds", () => {
  fc.assert(
    fc.property(anyBox, wholeVector(61, 150), (wanted, size) => {
      const box = fitBox(wanted, wholeBox(size), [16, 16, 16], [48, 48, 48]);
      expect(boxSize(box).every((side) => side % 16 === 0 && side >= 48)).toBe(true);
      expect(boxHolds(box, intersectBoxes(wanted, wholeBox(size)))).toBe(true);
    }),
  );
});

test("merged boxes hold every box and do not overlap", () => {
  fc.assert(
    fc.property(fc.array(anyBox, { maxLength: 8 }), (boxes) => {
      const merged = mergeBoxes(boxes);
      expect(boxes.every((box) => merged.some((each) => boxHolds(each, box)))).toBe(true);
      expect(merged.some((a) => merged.some((b) => a !== b && boxVoxels(intersectBoxes(a, b)) > 0))).toBe(false);
    }),
  );
});

test("tiles stay under the memory bound and keep each voxel exactly once", () => {
  fc.assert(
    fc.property(wholeVector(1, 18), (sixteens) => {
      const box = wholeBox(scale(sixteens, 16));
      const tiles = tileBox(box, 16, 1_000_000);
      for (const tile of tiles) {
        expect(boxVoxels(tile.box)).toBeLessThanOrEqual(1_000_000);
        expect(boxSize(tile.box).every((side) => side % 16 === 0)).toBe(true);
        expect(boxHolds(tile.box, tile.kept) && boxHolds(box, tile.box)).toBe(true);
      }
      expect(mergeBoxes(tiles.map(({ kept }) => kept))).toHaveLength(tiles.length);
      expect(tiles.reduce((sum, { kept }) => sum + boxVoxels(kept), 0)).toBe(boxVoxels(box));
    }),
  );
});
