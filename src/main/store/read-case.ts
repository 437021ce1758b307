import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { Alignment } from "../../core/alignment.ts";
import { voxelCount, type Grid } from "../../core/geometry/grid.ts";
import type { Volume } from "../../core/image/volume.ts";
import { Refusal } from "../../core/refusal.ts";
import { ROLE_NAMES, type Role } from "../../core/roles.ts";
import type { Segmentation } from "../../core/segmentation.ts";
import { expecting } from "../intake/files/read-bytes.ts";
import type { CaseFiles } from "./case-files.ts";
import { FILES, VOXEL_ARRAYS } from "./layout.ts";
import { ORIGINS, type Origins } from "./schema.ts";

const NIFTI_HEADER_BYTES = 352;

/** The record gives the grid and type, as a NIfTI header rounds the grid to single precision. */
async function readVoxels(files: CaseFiles, name: string, grid: Grid, bytesPerVoxel: number): Promise<ArrayBuffer> {
  const length = NIFTI_HEADER_BYTES + voxelCount(grid) * bytesPerVoxel;
  const plain = await promisify(gunzip)(await files.read(name), expecting(length));
  return new Uint8Array(plain.subarray(NIFTI_HEADER_BYTES, length)).buffer;
}

export async function readOnGrid(files: CaseFiles, name: string): Promise<Volume<Uint8Array>> {
  const { grid } = files.record;
  return { grid, data: new Uint8Array(await readVoxels(files, name, grid, 1)) };
}

/** A series as it was acquired. */
export async function readImage(files: CaseFiles, role: Role): Promise<Volume> {
  const image = files.record.images[role];
  if (!image) throw new Refusal(`This case has no ${ROLE_NAMES[role]}. Open the study itself to add one.`);
  const Type = VOXEL_ARRAYS[image.type];
  const buffer = await readVoxels(files, FILES.image(role), image.grid, Type.BYTES_PER_ELEMENT);
  return { grid: image.grid, data: new Type(buffer) };
}

export const readAlignment = async (files: CaseFiles): Promise<Alignment> => ({
  ...files.record.alignment,
  brain: await readOnGrid(files, FILES.brain),
});

/** The model's own result, which no edit changes. */
export async function readSegmentation(files: CaseFiles): Promise<Segmentation> {
  const { lesions, roles, networks, provider, notes } = files.record.result;
  const readAll = (names: string[]) => Promise.all(names.map((name) => readOnGrid(files, name)));
  const [[labels, disagreement], ...answers] = await Promise.all([
    readAll([FILES.labels, FILES.disagreement]),
    ...networks.map((_, network) => readAll(FILES.probabilities(network))),
  ]);
  const probabilities = answers.map(([whole, core, enhancing]) => [whole.data, core.data, enhancing.data] as const);
  return { labels, disagreement, lesions, roles, networks, probabilities, provider, notes };
}

export const readOrigins = async (files: CaseFiles): Promise<Origins> =>
  ORIGINS.parse(JSON.parse((await files.read(FILES.origins)).toString()));
