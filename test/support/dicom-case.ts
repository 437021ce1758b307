import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { currentSegmentation } from "../../src/core/editing/current.ts";
import { applyStep, initialState, type Step } from "../../src/core/editing/step.ts";
import { mapPoint, type Rigid } from "../../src/core/geometry/affine.ts";
import { spacingMm, uprightGrid, voxelAt, voxelCount, type Grid } from "../../src/core/geometry/grid.ts";
import { distance, perAxis, type Vec3 } from "../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../src/core/image/resample-nearest.ts";
import { markedIndices } from "../../src/core/image/volume.ts";
import { LABEL } from "../../src/core/labels.ts";
import { stackGrid, type Stack } from "../../src/main/demo/protocols.ts";
import { writeSeries } from "../../src/main/demo/write-series.ts";
import type { Attributes } from "../../src/main/export/dicom/encode-file.ts";
import { newUid } from "../../src/main/export/dicom/uid.ts";
import { describeFile } from "../../src/main/intake/files/read-bytes.ts";
import { loadSeries, readOrigin, scanInput } from "../../src/main/intake/index.ts";
import { loadNifti } from "../../src/main/intake/nifti/load.ts";
import { programPath } from "../../src/main/paths.ts";
import { uneditedCase, type WholeCase } from "../../src/main/store/whole-case.ts";
import { caseOf } from "./saved-case.ts";

export const CASE_GRID = uprightGrid([72, 84, 56], [-30, -50, -4], 1);

export type Shape = (point: Vec3) => number;

const RING_CENTRE: Vec3 = [12.2, -14.3, 25.4];

/** A ring of enhancement about necrosis, in lopsided oedema, and a small lesion on the other side. */
export const ringAndSpeck: Shape = (point) => {
  const depth = distance(point, RING_CENTRE);
  if (depth < 13) return depth < 8 ? LABEL.necrosis : LABEL.enhancing;
  return distance(point, [13, -10, 24]) < 19 || distance(point, [-16, 14, 14]) < 5 ? LABEL.oedema : 0;
};

export const drawn = (shape: Shape, grid = CASE_GRID) => ({
  grid,
  data: Uint8Array.from({ length: voxelCount(grid) }, (_, i) =>
    shape(mapPoint(grid.voxelToPatient, voxelAt(grid.size, i))),
  ),
});

export const seriesGrid = (stack: Partial<Stack> = {}) =>
  stackGrid({
    plane: "axial",
    size: [84, 70, 27],
    spacingMm: [0.85, 1.15, 2],
    centre: [5.2, -8.1, 23.3],
    tiltDegrees: 0,
    ...stack,
  });

export const imageOn = (grid: Grid) => ({
  grid,
  data: Uint16Array.from({ length: voxelCount(grid) }, (_, i) => i % 997),
});

/** A series' files as the intake reads them. */
export async function readSeries(folder: string) {
  const [source] = Object.values((await scanInput([folder])).sources);
  return { image: await loadSeries(source), origin: (await readOrigin(source))! };
}

export type ReadSeries = Awaited<ReturnType<typeof readSeries>>;

export async function madeSeries(folder: string, grid = seriesGrid(), attributes: Attributes = {}) {
  const paths = await writeSeries(folder, imageOn(grid), { attributes: { StudyInstanceUID: newUid(), ...attributes } });
  return { paths, ...(await readSeries(folder)) };
}

/** A case on a contrast T1, in which the networks gave exactly `shape`. */
export function dicomCase(
  t1c: ReadSeries,
  shape = ringAndSpeck,
  flair?: ReadSeries & { toReference: Rigid },
): WholeCase {
  const brain = drawn((point) => Number(distance(point, [5, -8, 23]) < 36));
  const made = caseOf({ images: { t1c: t1c.image, flair: (flair ?? t1c).image }, brain, labels: drawn(shape) });
  const toReference = { ...made.alignment.toReference, ...(flair && { flair: flair.toReference }) };
  const origins = { t1c: t1c.origin, ...(flair && { flair: flair.origin }) };
  return uneditedCase({ ...made, origins, alignment: { ...made.alignment, toReference } });
}

/** After one more edit, which gives each voxel the label that `change` returns. */
export function edited(whole: WholeCase, name: string, change: (label: number, point: Vec3) => number): WholeCase {
  const { grid, data } = whole.current.labels;
  const voxels = [...data].flatMap((old, i) => {
    const label = change(old, mapPoint(grid.voxelToPatient, voxelAt(grid.size, i)));
    return label === old ? [] : [i, 1, old, label];
  });
  const steps: Step[] = [...whole.steps, { kind: "edit", name, voxels, lesions: { before: [], after: [] } }];
  const state = initialState(whole.segmentation);
  for (const step of steps) applyStep(state, step);
  return { ...whole, steps, current: currentSegmentation(whole.segmentation, state) };
}

export function saved(folder: string, name: string, { bytes }: { bytes: Uint8Array }) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** Runs an outside program, which must succeed. */
export function outside(program: string, ...args: string[]) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1e9 });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stderr + stdout}`);
  return { stdout, stderr };
}

export const python = (script: string, ...args: string[]) =>
  JSON.parse(outside(programPath(".cache/python/bin/python"), programPath(`test/${script}`), ...args).stdout);

/** What dicom3tools' validator calls errors. It must have known the kind of object. */
export function errorsIn(path: string) {
  const { stderr, error } = spawnSync("dciodvfy", [path], { encoding: "utf8" });
  if (error || !/^(Segmentation|RTStructureSet|Comprehensive3DSR|EncapsulatedPDF)$/m.test(stderr))
    throw error ?? new Error(stderr);
  return stderr.split("\n").filter((line) => /\bError\b/.test(line));
}

/** The grid of one of highdicom's volumes, whose last axis runs fastest. */
export function gridOfVolume({ shape, affine }: { shape: number[]; affine: number[][] }): Grid {
  const column = (n: number) => perAxis((row) => affine[row][n]);
  return {
    size: perAxis((i) => shape[2 - i]),
    voxelToPatient: { origin: column(3), axes: perAxis((i) => column(2 - i)) },
  };
}

export const indicesOf = (data: Uint8Array, label: number) => [...data.keys()].filter((i) => data[i] === label);

export function dice(a: Iterable<number>, b: Iterable<number>) {
  const [first, second] = [new Set(a), [...b]];
  return (2 * second.filter((index) => first.has(index)).length) / (first.size + second.length);
}

/** Each structure as plastimatch fills it on an upright grid, by name. */
export async function rasterised(folder: string, rtstruct: string, grid: Grid, ...options: string[]) {
  const geometry = ["--origin", grid.voxelToPatient.origin, "--spacing", spacingMm(grid), "--dim", grid.size];
  const given = geometry.map((part) => (typeof part === "string" ? part : part.join(" ")));
  outside(
    "plastimatch",
    "convert",
    "--input",
    rtstruct,
    "--output-prefix",
    folder,
    "--prefix-format",
    "nii.gz",
    ...given,
    ...options,
  );
  const read = async (name: string) => {
    const { data } = resampleNearest(await loadNifti(describeFile(join(folder, name)), 0), grid, Uint8Array);
    return [name.replace(".nii.gz", ""), markedIndices(data)] as const;
  };
  return Object.fromEntries(await Promise.all(readdirSync(folder).map(read)));
}
