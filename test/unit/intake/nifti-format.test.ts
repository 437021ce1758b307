import { readdirSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rigidMotion } from "../../../src/core/geometry/affine.ts";
import { movedGrid, uprightGrid } from "../../../src/core/geometry/grid.ts";
import { normalise, scale } from "../../../src/core/geometry/vector.ts";
import { encodeNifti } from "../../../src/main/export/nifti.ts";
import { readNiftiFile } from "../../../src/main/intake/nifti/read-file.ts";
import { writeNifti } from "../../support/cases.ts";
import { expectSameVolume, scanOnly, smallVolume } from "../../support/intake.ts";
import { DATATYPES, niftiBytes, saveNifti, VALUES, type NiftiOptions } from "../../support/nifti-bytes.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const read = (options: NiftiOptions, name = "t2.nii") => readNiftiFile(saveNifti(join(scratch(), name), options));
const axes = [
  [-1, 0, 0],
  [0, -2, 0],
  [0, 0, 3],
] as const;
const expected = {
  grid: { size: [6, 5, 4], voxelToPatient: { origin: [-10, -20, 30], axes } },
  data: Float32Array.from(VALUES),
} as const;
const QFORM = { quaternion: [0, 0, 0, 10, 20, 30] };

test.each(Object.keys(DATATYPES) as NiftiOptions["kind"][])(
  "%s in both versions and byte orders, gzipped or not",
  async (kind) => {
    for (const version of [1, 2] as const) {
      for (const bigEndian of [false, true]) {
        for (const name of ["a.nii", "a.nii.gz"])
          expectSameVolume(await read({ kind, version, bigEndian }, name), expected);
      }
    }
  },
);

test.each<[string, NiftiOptions]>([
  ["a qform alone", { ...QFORM, codes: [1, 0], sform: [9] }],
  ["a qform alone, in version 2", { ...QFORM, version: 2, codes: [1, 0], sform: [9] }],
  ["an sform over a qform with a higher code", { codes: [2, 1], quaternion: [0, 0, 1, 5, 5, 5] }],
  ["a qform behind an empty sform", { ...QFORM, codes: [1, 1], sform: [0] }],
  ["metres", { units: [1 + 8], sform: [1, 0, 0, 10, 0, 2, 0, 20, 0, 0, 3, 30].map((mm) => mm / 1000) }],
  ["micrometres", { units: [3], sform: [1, 0, 0, 10, 0, 2, 0, 20, 0, 0, 3, 30].map((mm) => mm * 1000) }],
  [
    "other axes",
    {
      dim: [3, 4, 6, 5],
      sform: [0, 1, 0, 10, 0, 0, 2, 20, -3, 0, 0, 39],
      values: VALUES.map((i) => (i >> 2) + 30 * (3 - (i % 4))),
    },
  ],
  ["scaling", { scaling: [0.5, -10], values: VALUES.map((value) => 2 * value + 20) }],
  ["a slope of NaN", { scaling: [NaN, NaN] }],
  ["NaN as background", { kind: "Float32", values: [NaN, ...VALUES.slice(1)] }],
  ["trailing dimensions of 1", { dim: [5, 6, 5, 4, 1, 1, 0, 0] }],
  ["extensions", { offset: [4096] }],
  ["an offset of 0", { offset: [0] }],
])("%s", async (_, options) => expectSameVolume(await read(options), expected));

test("gzip in several parts", async () => {
  const [path, bytes] = [join(scratch(), "t2.nii.gz"), niftiBytes()];
  writeFileSync(path, Buffer.concat([gzipSync(bytes.subarray(0, 400)), gzipSync(bytes.subarray(400))]));
  expectSameVolume(await (await scanOnly(path)).load(), expected);
});

test.each<[string, NiftiOptions]>([
  ["neither an sform nor a qform", { codes: [0, 0] }],
  ["mirror images", { ...QFORM, codes: [1, 1], pixdim: [-1, 1, 2, 3] }],
  ["voxel size is damaged", { sform: [NaN] }],
  ["voxel size is damaged", { ...QFORM, codes: [1, 0], pixdim: [1, -2, 2, 0] }],
  ["not real numbers", { datatype: [32, 64] }],
  ["dimensions are damaged", { dim: [3, 6, -5, 4] }],
  ["cut short", { values: VALUES.slice(1) }],
  ["holds 2 volumes", { dim: [4, 6, 5, 2, 2] }],
])("refuses a file with the reason: %s", (reason, options) => expect(read(options)).rejects.toThrow(reason));

test("a cut gzip file is named in the listing", async () => {
  const path = saveNifti(join(scratch(), "t2.nii.gz"));
  truncateSync(path, statSync(path).size - 30);
  expect((await scanOnly(path)).unusable).toContain("cut short");
});

test("what is written reads back the same, by its sform and by its qform alone", async () => {
  const component = fc.integer({ min: -3, max: 3 });
  const degrees = fc.oneof(fc.constantFrom(0, 90, 180), fc.nat(359));
  const Type = fc.constantFrom(Uint8Array, Int16Array, Uint16Array, Float32Array);
  const property = fc.asyncProperty(
    component,
    component,
    degrees,
    fc.constantFrom(1, -1),
    Type,
    async (x, y, turn, hand, Values) => {
      const {
        origin,
        axes: [i, j, k],
      } = uprightGrid([12, 10, 8], [3, 4, 5], 1).voxelToPatient;
      const grid = {
        size: [12, 10, 8],
        voxelToPatient: { origin, axes: [i, scale(j, 2), scale(k, 3 * hand)] },
      } as const;
      const volume = {
        grid: movedGrid(grid, rigidMotion(normalise([x, y, 1]), turn, [0, 0, 0])),
        data: new Values(smallVolume().data),
      };
      const folder = scratch();
      await writeNifti(join(folder, "a.nii.gz"), volume);
      expect(readdirSync(folder)).toEqual(["a.nii.gz"]);
      expectSameVolume(await readNiftiFile(join(folder, "a.nii.gz")), volume);
      writeFileSync(join(folder, "q.nii"), gunzipSync(await encodeNifti(volume)).fill(0, 254, 256));
      expectSameVolume(await readNiftiFile(join(folder, "q.nii")), volume, { toleranceMm: 0.03 });
    },
  );
  await fc.assert(property, { numRuns: 60 });
});

test("a volume of several megabytes is one gzip stream", async () => {
  const volume = smallVolume({ size: [130, 120, 110] });
  const plain = gunzipSync(await encodeNifti(volume));
  expect(plain.subarray(352).equals(new Uint8Array(volume.data.buffer))).toBe(true);
});
