import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { mapPoint } from "../../src/core/geometry/affine.ts";
import { voxelAt } from "../../src/core/geometry/grid.ts";
import type { Volume } from "../../src/core/image/volume.ts";
import { roleEntries, ROLES, type ByRole, type Role } from "../../src/core/roles.ts";
import { readLabels } from "../../src/main/evaluate/read-labels.ts";
import { encodeNifti } from "../../src/main/export/nifti.ts";
import { readNiftiFile } from "../../src/main/intake/nifti/read-file.ts";
import { programPath } from "../../src/main/paths.ts";

export const VALIDATION = programPath("../shared/data/validation");

const FILE_NAMES = { t1: "t1", t1c: "t1ce", t2: "t2", flair: "flair" };

export interface LabelledCase {
  images: Record<Role, Volume>;
  labels: Volume<Uint8Array>;
}

export const caseNames = async (folder = VALIDATION) =>
  (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isDirectory()).map(({ name }) => name);

/** A folder with t1, t1ce, t2, flair and seg. */
export async function readCase(folder: string): Promise<LabelledCase> {
  const read = async (role: Role) => [role, await readNiftiFile(join(folder, `${FILE_NAMES[role]}.nii.gz`))];
  const images = Object.fromEntries(await Promise.all(ROLES.map(read)));
  return { images, labels: await readLabels(join(folder, "seg.nii.gz")) };
}

export const writeNifti = async (path: string, volume: Volume) => writeFile(path, await encodeNifti(volume));

export async function writeCase(folder: string, images: ByRole<Volume>, labels?: Volume) {
  await mkdir(folder, { recursive: true });
  const files = roleEntries(images).map(([role, image]) =>
    writeNifti(join(folder, `${FILE_NAMES[role]}.nii.gz`), image),
  );
  await Promise.all([...files, labels && writeNifti(join(folder, "seg.nii.gz"), labels)]);
  return folder;
}

/** The mean place of the voxels that are not 0, in the patient. */
export function centreOfMass({ grid, data }: Volume) {
  const sum = [0, 0, 0];
  let count = 0;
  for (let i = 0; i < data.length; i++) {
    if (data[i] === 0) continue;
    voxelAt(grid.size, i).forEach((n, axis) => (sum[axis] += n));
    count++;
  }
  return mapPoint(grid.voxelToPatient, [sum[0] / count, sum[1] / count, sum[2] / count]);
}
