import fc from "fast-check";
import { expect, test } from "vitest";
import { tumourIslands } from "../../../src/core/editing/current.ts";
import { boxAround, indicesOf, pieceCentre } from "../../../src/core/editing/pieces.ts";
import { uprightGrid } from "../../../src/core/geometry/grid.ts";
import { product } from "../../../src/core/geometry/vector.ts";
import { islandCentre } from "../../../src/core/image/island-centre.ts";
import { findIslands } from "../../../src/core/image/islands.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { wholeVector } from "../../support/arbitraries.ts";

const speckles = fc.tuple(wholeVector(1, 7), fc.nat(12), fc.nat(4)).chain(([size, zeros, offset]) => {
  const label = fc.constantFrom(1, 2, 4, 5, ...Array<number>(2 * zeros).fill(0));
  const length = product(size) + offset;
  return fc.array(label, { minLength: length, maxLength: length }).map((values) => ({
    grid: uprightGrid(size, [0, 0, 0], 1),
    data: Uint8Array.from(values).subarray(offset),
  }));
});

test("pieces have the voxels, box and centre that flooding finds, also at the grid's edges", () => {
  fc.assert(
    fc.property(speckles, (labels) => {
      const { size } = labels.grid;
      const tumour = labels.data.map((label) => (label === LABEL.cavity ? 0 : label));
      const pieces = tumourIslands(labels).map((piece) => [
        indicesOf(piece.spans),
        boxAround(piece.spans, size),
        pieceCentre(piece, size),
      ]);
      expect(pieces).toEqual(
        findIslands(tumour, size).map(({ indices, box }) => [indices.sort(), box, islandCentre(indices, size)]),
      );
    }),
    { numRuns: 500 },
  );
});
