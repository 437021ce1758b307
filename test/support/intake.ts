import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { zipSync } from "fflate";
import { expect } from "vitest";
import { mapPoint } from "../../src/core/geometry/affine.ts";
import { gridCorners, voxelCount, type Grid } from "../../src/core/geometry/grid.ts";
import { distance, normalise } from "../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../src/core/image/resample-nearest.ts";
import type { Volume } from "../../src/core/image/volume.ts";
import { stackGrid, type Stack } from "../../src/main/demo/protocols.ts";
import { writeSeries } from "../../src/main/demo/write-series.ts";
import type { Attributes } from "../../src/main/export/dicom/encode-file.ts";
import { loadSeries, scanInput } from "../../src/main/intake/index.ts";

/** A small oblique stack with non-square pixels, in which every voxel has a value of its own. */
export function smallVolume(stack: Partial<Stack> = {}, offset = 0): Volume<Uint16Array> {
  const usual: Stack = {
    plane: "axial",
    size: [12, 10, 8],
    spacingMm: [0.9, 1.3, 4],
    centre: [7, -11, 23],
    tiltDegrees: 12,
  };
  const grid = stackGrid({ ...usual, ...stack });
  return { grid, data: Uint16Array.from({ length: voxelCount(grid) }, (_, i) => offset + (i % 4001)) };
}

/** Puts what is written with it into one series. */
export const ONE_SERIES = { StudyInstanceUID: "2.25.1", SeriesInstanceUID: "2.25.2", SeriesDescription: "AX T1" };

export async function scanSeries(...paths: string[]) {
  const { listing, sources } = await scanInput(paths);
  const all = listing.studies.flatMap((study) => study.series);
  return all.map((series) => ({ ...series, source: sources[series.id], load: () => loadSeries(sources[series.id]) }));
}

export async function scanOnly(...paths: string[]) {
  const series = await scanSeries(...paths);
  expect(series).toHaveLength(1);
  return series[0];
}

export const loadOnly = async (...paths: string[]) => (await scanOnly(...paths)).load();

/** The same values at the same places in the patient, in whatever order of axes. */
export function expectSameVolume(actual: Volume, expected: Volume, { toleranceMm = 0.01, relative = 1e-6 } = {}) {
  expect(voxelCount(actual.grid)).toBe(voxelCount(expected.grid));
  for (const corner of gridCorners(expected.grid)) {
    expect(Math.min(...gridCorners(actual.grid).map((other) => distance(corner, other)))).toBeLessThan(toleranceMm);
  }
  const { data } = resampleNearest(actual, expected.grid, Float32Array);
  const wrong = data.findIndex((value, i) => !(Math.abs(value - expected.data[i]) <= relative * Math.abs(value)));
  expect({ wrong, value: data[wrong] }).toEqual({ wrong: -1, value: expected.data[wrong] });
}

export const sliceOf = ({ grid: { size }, data }: Volume, z: number) =>
  data.slice(z * size[0] * size[1], (z + 1) * size[0] * size[1]);

export const positionOf = (grid: Grid, z: number) =>
  mapPoint(grid.voxelToPatient, [0, 0, z]).map((mm) => Number(mm.toFixed(5)));

export interface Frame {
  volume: Volume;
  z: number;
  groups?: Attributes;
}

export const framesOf = (volume: Volume, groups?: Attributes): Frame[] =>
  Array.from({ length: volume.grid.size[2] }, (_, z) => ({ volume, z, groups }));

/** One Enhanced MR file, with its frames in the given order. */
export async function writeEnhanced(
  folder: string,
  frames: Frame[],
  shared: Attributes = {},
  attributes: Attributes = {},
) {
  const { grid, data } = frames[0].volume;
  const [across, down] = grid.voxelToPatient.axes;
  const round = (value: number) => Number(value.toFixed(7));
  const classic = [
    "ImagePositionPatient",
    "ImageOrientationPatient",
    "PixelSpacing",
    "RepetitionTime",
    "EchoTime",
    "ScanningSequence",
  ];
  const [path] = await writeSeries(
    folder,
    { grid: { ...grid, size: [grid.size[0], grid.size[1], 1] }, data },
    {
      attributes: {
        ...Object.fromEntries(classic.map((keyword) => [keyword, undefined])),
        SOPClassUID: "1.2.840.10008.5.1.4.1.1.4.1",
        NumberOfFrames: frames.length,
        PixelData: [Uint16Array.from(frames.flatMap(({ volume, z }) => [...sliceOf(volume, z)])).buffer],
        SharedFunctionalGroupsSequence: [
          {
            PlaneOrientationSequence: [
              { ImageOrientationPatient: [...normalise(across), ...normalise(down)].map(round) },
            ],
            PixelMeasuresSequence: [{ PixelSpacing: [down, across].map((axis) => round(Math.hypot(...axis))) }],
            ...shared,
          },
        ],
        PerFrameFunctionalGroupsSequence: frames.map(({ volume, z, groups }) => ({
          PlanePositionSequence: [{ ImagePositionPatient: positionOf(volume.grid, z) }],
          ...groups,
        })),
        ...attributes,
      },
    },
  );
  return path;
}

export const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export function zipFolder(folder: string, path: string, { level = 6 as 0 | 6, prefix = "" } = {}) {
  const entries = filesUnder(folder).map((file) => [prefix + relative(folder, file), readFileSync(file)]);
  writeFileSync(path, zipSync(Object.fromEntries(entries), { level }));
  return path;
}

export const rewrite = (path: string, change: (bytes: Buffer) => Uint8Array) =>
  writeFileSync(path, change(readFileSync(path)));
