import { rmSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import type { Attributes } from "../../../src/main/export/dicom/encode-file.ts";
import {
  framesOf,
  ONE_SERIES,
  positionOf,
  rewrite,
  scanOnly,
  scanSeries,
  smallVolume,
  writeEnhanced,
} from "../../support/intake.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume();
const write = (folder: string, perSlice?: (z: number) => Attributes, data = volume) =>
  writeSeries(folder, data, { attributes: ONE_SERIES, perSlice });
const cut = (path: string, bytes: number) => truncateSync(path, statSync(path).size - bytes);

describe("names the series and slices, and loads nothing,", () => {
  test.each<[string, (paths: string[], folder: string) => unknown, RegExp]>([
    [
      "for a missing slice",
      (paths) => rmSync(paths[3]),
      /1 slice is missing.*8 mm between slice 3 \(.*0003.dcm\) and slice 4 \(.*0005.dcm\)/,
    ],
    ["for several", (paths) => [1, 4, 5].forEach((z) => rmSync(paths[z])), /3 slices are missing.*0001.dcm.*0007.dcm/],
    ["for cut pixels", (paths) => cut(paths[7], 1), /cut short for slice 8 \(.*0008.dcm\)/],
    ["for a cut header", (paths) => cut(paths[0], 300), /0001.dcm cannot be read.*cut short/],
    [
      "for a file cut before its series UID",
      (paths) => truncateSync(paths[4], 400),
      /missing.*0005.dcm cannot be read/,
    ],
    ["for a file of zeros", (paths) => rewrite(paths[4], (bytes) => bytes.fill(0)), /missing.*0005.dcm cannot be read/],
    [
      "for uneven spacing",
      (_, folder) => write(folder, (z) => ({ ImagePositionPatient: positionOf(volume.grid, z + (z > 4 ? 0.3 : 0)) })),
      /uneven: mostly 4 mm, but 5.2 mm between slice 5/,
    ],
    [
      "for a slice that is out of line",
      (_, folder) =>
        write(folder, (z) => ({
          ImagePositionPatient: positionOf(volume.grid, z).map((mm, i) => mm + (z === 2 && i === 0 ? 2 : 0)),
        })),
      /out of line at slice 3/,
    ],
    [
      "for a wrong image size",
      (_, folder) => write(folder, (z) => (z === 7 ? { Rows: 0 } : {})),
      /0008.dcm cannot be read.*size/,
    ],
    [
      "for a rescale slope that is no number",
      async (paths, folder) => {
        await write(folder, () => ({ RescaleSlope: 7.75 }));
        rewrite(paths[2], (bytes) => bytes.fill("?", bytes.indexOf("7.75"), bytes.indexOf("7.75") + 1));
      },
      /0003.dcm cannot be read.*slope/,
    ],
    [
      "for two time points that nothing tells apart",
      (_, folder) => write(join(folder, "b"), undefined, smallVolume({}, 9)),
      /Different images share the position of slice 1/,
    ],
  ])("%s", async (_, spoil, message) => {
    const folder = scratch();
    await spoil(await write(folder), folder);
    const series = await scanOnly(folder);
    expect(series.unusable).toBeDefined();
    expect(series.problems.join(" ")).toMatch(message);
    await expect(series.load()).rejects.toThrow(/^Series 1 "AX T1" cannot be read/);
  });

  test("for the frames that a cut Enhanced file has lost", async () => {
    const path = await writeEnhanced(scratch(), framesOf(volume));
    cut(path, 300);
    expect((await scanOnly(path)).unusable).toMatch(/cut short for slice 7 .* and slice 8/);
  });

  test("for a file that changes or goes after it was listed", async () => {
    const folder = scratch();
    const paths = await write(folder);
    const series = await scanOnly(folder);
    utimesSync(paths[5], 1, 1);
    await expect(series.load()).rejects.toThrow(/slice 6 .*has changed/);
    rmSync(paths[5]);
    await expect(series.load()).rejects.toThrow(/slice 6 .*not there/);
  });
});

test("an empty file at the end of a stack is named with its series", async () => {
  const folder = scratch();
  writeFileSync((await write(folder))[7], "");
  expect((await scanOnly(folder)).problems).toEqual([expect.stringContaining("0008.dcm cannot be read")]);
});

test("a time point that lacks a slice borrows none from the next", async () => {
  const folder = scratch();
  rmSync((await write(join(folder, "a"), () => ({ TemporalPositionIdentifier: 1 })))[2]);
  await write(join(folder, "b"), () => ({ TemporalPositionIdentifier: 2 }), smallVolume({}, 9));
  expect((await scanSeries(folder)).map(({ unusable }) => unusable)).toEqual([
    expect.stringContaining("missing"),
    undefined,
  ]);
});

test.each<[string, Attributes]>([
  ["mosaic", { ImageType: ["ORIGINAL", "PRIMARY", "M", "MOSAIC"] }],
  ["diffusion", { ImageType: ["DERIVED", "PRIMARY", "DIFFUSION", "ADC"] }],
  ["diffusion", { DiffusionBValue: 1000 }],
  ["diffusion", { SeriesDescription: "Ax DWI" }],
  ["perfusion", { SeriesDescription: "ep2d_perf_p2" }],
  ["subtraction", { ImageType: ["DERIVED", "PRIMARY", "M", "SUB"] }],
  ["localiser", { SeriesDescription: "AAHead_Scout" }],
  ["screenshot", { SOPClassUID: "1.2.840.10008.5.1.4.1.1.7" }],
  ["screenshot", { SamplesPerPixel: 3, PhotometricInterpretation: "RGB" }],
  ["report", { SOPClassUID: "1.2.840.10008.5.1.4.1.1.88.22", Modality: "SR", PixelData: undefined }],
  ["CT", { SOPClassUID: "1.2.840.10008.5.1.4.1.1.2", Modality: "CT" }],
  ["no position", { ImageOrientationPatient: undefined }],
])("%s is listed as not usable, and does not stop the rest: %j", async (reason, attributes) => {
  const folder = scratch();
  await write(join(folder, "a"));
  await write(join(folder, "b"), () => ({ SeriesNumber: 2, SeriesInstanceUID: "2.25.3", ...attributes }));
  expect((await scanSeries(folder)).map(({ unusable }) => unusable)).toEqual([
    undefined,
    expect.stringContaining(reason),
  ]);
});

test("a dynamic scan is listed once", async () => {
  const folder = scratch();
  for (let time = 1; time <= 10; time++)
    await write(join(folder, `t${time}`), () => ({ AcquisitionNumber: time }), smallVolume({}, time));
  expect(await scanOnly(folder)).toMatchObject({ imageCount: 80, unusable: expect.stringContaining("10 volumes") });
});
