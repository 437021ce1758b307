import fc from "fast-check";
import { expect, test } from "vitest";
import { uprightGrid } from "../../../src/core/geometry/grid.ts";
import { cutIntoSlabs, joinSlabs } from "../../../src/core/ipc/slabs.ts";

const sized = { minLength: 1, maxLength: 200 };
const voxels = fc.oneof(fc.uint8Array(sized), fc.int16Array(sized), fc.uint16Array(sized), fc.float32Array(sized));

test("a volume comes whole, with its last slab, and no slab carries more than its own voxels", () => {
  const join = joinSlabs();
  fc.assert(
    fc.property(voxels, fc.integer({ min: 1, max: 64 }), (data, slabVoxels) => {
      const volume = { grid: uprightGrid([data.length, 1, 1], [0, 0, 0], 1), data };
      const slabs = structuredClone([...cutIntoSlabs(volume, slabVoxels)]);
      expect(slabs.map(join)).toEqual([...Array(slabs.length - 1), volume]);
      for (const slab of slabs) expect(slab.data.buffer.byteLength).toBe(slab.data.byteLength);
    }),
  );
});
