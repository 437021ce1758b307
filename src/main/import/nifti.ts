import type { Alignment } from "../../core/alignment.ts";
import { chain, IDENTITY } from "../../core/geometry/affine.ts";
import { movedGrid, patientToVoxel, voxelVolumeMl, type Grid } from "../../core/geometry/grid.ts";
import { resampleNearest } from "../../core/image/resample-nearest.ts";
import { indicesWhere, markedIndices, type Volume } from "../../core/image/volume.ts";
import { LABEL, NEWER_ENHANCING } from "../../core/labels.ts";
import { Refusal } from "../../core/refusal.ts";
import { ROLE_NAMES, type ByRole } from "../../core/roles.ts";
import type { ImportedFile, ImportedSegment, Meaning } from "../../core/transfer/segments.ts";
import { formatVolume, roundMl } from "../../core/volumes.ts";
import { readNiftiFile } from "../intake/nifti/read-file.ts";
import { coincide, drawnOn } from "./drawn-on.ts";

const MAX_VALUES = 32;
/** A change of volume by resampling that the reader is told of. */
const NOTABLE_SHARE = 0.05;

const BRATS = new Map<number, Meaning>([
  [LABEL.necrosis, "necrosis"],
  [LABEL.oedema, "oedema"],
  [NEWER_ENHANCING, "enhancing"],
  [LABEL.enhancing, "enhancing"],
  [LABEL.cavity, "cavity"],
]);

/** The values besides 0, and a volume of their places in that list, counted from 1. */
function numberValues({ grid, data }: Volume, path: string): { values: number[]; numbered: Volume<Uint8Array> } {
  const values: number[] = [];
  const numbers = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) {
    if (data[i] === 0) continue;
    const value = Math.round(data[i]);
    if (value < 0 || Math.abs(value - data[i]) > 0.01 || values.length > MAX_VALUES) {
      throw new Refusal(
        `${path} holds an image or probabilities. Choose a label file, with up to ${MAX_VALUES} whole numbers besides 0.`,
      );
    }
    if (value > 0) numbers[i] = values.indexOf(value) + 1 || values.push(value);
  }
  return { values, numbered: { grid, data: numbers } };
}

/** Why the values cannot be taken for BraTS's, if they cannot. */
function doubtAbout(values: readonly number[]): string | undefined {
  if (values.some((value) => !BRATS.has(value))) return "Its values are not those of BraTS.";
  if (values.length === 1 && values[0] === LABEL.necrosis) return "It is a plain mask of 0 and 1.";
  const hasBoth = values.includes(NEWER_ENHANCING) && values.includes(LABEL.enhancing);
  return hasBoth ? "It holds both 3 and 4, and either could be enhancing tumour." : undefined;
}

/** For each number, the volume of its voxels whose centres lie on the case's grid, and of the others. */
function volumesOf({ grid, data }: Volume<Uint8Array>, caseGrid: Grid): Record<"inside" | "outside", Float64Array> {
  const { origin, axes } = chain(grid.voxelToPatient, patientToVoxel(caseGrid));
  const [inside, outside] = [new Float64Array(256), new Float64Array(256)];
  const eachMl = voxelVolumeMl(grid);
  const [nx, ny] = grid.size;
  for (let index = 0; index < data.length; index++) {
    if (data[index] === 0) continue;
    const row = Math.floor(index / nx);
    let isInside = true;
    for (let i = 0; i < 3; i++) {
      const at = origin[i] + axes[0][i] * (index % nx) + axes[1][i] * (row % ny) + axes[2][i] * Math.floor(row / ny);
      isInside &&= at >= -0.5 && at < caseGrid.size[i] - 0.5;
    }
    (isInside ? inside : outside)[data[index]] += eachMl;
  }
  return { inside, outside };
}

/** A label file on any grid, placed on the case's by its patient coordinates and, if need be, its series' registration. */
export async function readNiftiSegments(
  path: string,
  { alignment, images }: { alignment: Alignment; images: ByRole<{ readonly grid: Grid }> },
): Promise<ImportedFile> {
  const { grid } = alignment.brain;
  const file = await readNiftiFile(path);
  const role = drawnOn((series) => coincide(file.grid, series), images, alignment);
  const moved = { ...file, grid: movedGrid(file.grid, alignment.toReference[role] ?? IDENTITY) };
  const { values, numbered } = numberValues(moved, path);
  const { inside, outside } = volumesOf(numbered, grid);
  const { data } = resampleNearest(numbered, grid, Uint8Array);
  const marked = markedIndices(data);
  const doubt = doubtAbout(values);
  const notes = doubt ? [doubt] : [];
  if (role !== alignment.reference)
    notes.push(`It has the voxels of the ${ROLE_NAMES[role]}, and is placed like that series.`);
  const segments = values
    .toSorted((a, b) => a - b)
    .map((value): ImportedSegment => {
      const number = values.indexOf(value) + 1;
      const indices = indicesWhere(marked, (i) => data[i] === number).slice();
      const [fileMl, hereMl] = [inside[number], indices.length * voxelVolumeMl(grid)];
      if (Math.abs(hereMl - fileMl) > NOTABLE_SHARE * fileMl && formatVolume(fileMl) !== formatVolume(hereMl)) {
        notes.push(
          `Value ${value} has ${formatVolume(fileMl)} in the file, and ${formatVolume(hereMl)} on 1 mm voxels.`,
        );
      }
      const meaning = doubt ? undefined : BRATS.get(value);
      return { name: `Value ${value}`, meaning, indices, outsideMl: roundMl(outside[number]) };
    });
  return {
    kind: "NIfTI",
    segments,
    notes: [...notes, "NIfTI names no patient. Check that the outlines fit this case."],
  };
}
