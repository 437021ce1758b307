import { expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import type { Attributes } from "../../../src/main/export/dicom/encode-file.ts";
import { expectSameVolume, loadOnly, sliceOf, smallVolume } from "../../support/intake.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume();

type Case = [
  string,
  Attributes,
  typeof Uint8Array | typeof Uint16Array | typeof Uint32Array,
  (value: number) => number,
  (value: number) => number,
];
const TWELVE = { BitsStored: 12, HighBit: 11 };
const bits = (count: number) => ({ BitsAllocated: count, BitsStored: count, HighBit: count - 1 });

test.each<Case>([
  ["signed pixels", { PixelRepresentation: 1 }, Uint16Array, (v) => v - 500, (v) => v - 500],
  [
    "12 signed bits without their sign extended",
    { ...TWELVE, PixelRepresentation: 1 },
    Uint16Array,
    (v) => (v - 500) & 0xfff,
    (v) => v - 500,
  ],
  ["an overlay in the spare bits", TWELVE, Uint16Array, (v) => v | 0xa000, (v) => v],
  ["12 bits at the top of 16", { BitsStored: 12, HighBit: 15 }, Uint16Array, (v) => (v << 4) | 5, (v) => v],
  ["values above 32767", {}, Uint16Array, (v) => v * 60, (v) => v * 60],
  ["8 bits", bits(8), Uint8Array, (v) => v % 256, (v) => v % 256],
  ["8 signed bits", { ...bits(8), PixelRepresentation: 1 }, Uint8Array, (v) => (v % 256) - 128, (v) => (v % 256) - 128],
  ["32 bits", bits(32), Uint32Array, (v) => v * 4e6, (v) => v * 4e6],
  ["MONOCHROME1", { ...TWELVE, PhotometricInterpretation: "MONOCHROME1" }, Uint16Array, (v) => 4095 - v, (v) => v],
  ["a slope far below 1", { RescaleSlope: 2.5e-7, RescaleIntercept: 0 }, Uint16Array, (v) => v, (v) => v * 2.5e-7],
  ["a slope of 0, which means none", { RescaleSlope: 0 }, Uint16Array, (v) => v, (v) => v],
])("%s", async (_, attributes, Stored, store, expected) => {
  const folder = scratch();
  await writeSeries(folder, volume, {
    attributes,
    perSlice: (z) => ({ PixelData: [new Stored(Array.from(sliceOf(volume, z), store)).buffer] }),
  });
  expectSameVolume(await loadOnly(folder), { ...volume, data: Float32Array.from(volume.data, expected) });
});

test("a slope and an intercept for each slice", async () => {
  const folder = scratch();
  await writeSeries(folder, volume, { perSlice: (z) => ({ RescaleSlope: 1 + z / 4, RescaleIntercept: -z }) });
  const data = Float32Array.from(
    volume.data,
    (value, i) => value * (1 + Math.floor(i / 120) / 4) - Math.floor(i / 120),
  );
  expectSameVolume(await loadOnly(folder), { ...volume, data });
});

test("a blank series is refused", async () => {
  const folder = scratch();
  await writeSeries(folder, { ...volume, data: new Uint16Array(960) });
  await expect(loadOnly(folder)).rejects.toThrow("is blank");
});
