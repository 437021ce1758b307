import { randomUUID } from "node:crypto";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import pMap from "p-map";
import type { Alignment, Corrections } from "../../core/alignment.ts";
import type { CaseSubject } from "../../core/cases/subject.ts";
import type { Grid } from "../../core/geometry/grid.ts";
import type { Volume } from "../../core/image/volume.ts";
import { mapRoles, roleEntries, type ByRole } from "../../core/roles.ts";
import type { Segmentation } from "../../core/segmentation.ts";
import { measureVolumes } from "../../core/volumes.ts";
import { encodeNifti } from "../export/nifti.ts";
import { VERSION } from "../version.ts";
import { checksumLine } from "./case-files.ts";
import { refuse, syncFolder, withFile, writeThrough } from "./disk.ts";
import { CASE_ENDING, DRAFT_ENDING, FILES, FORMAT, OWNER_FOLDER, VOXEL_ARRAYS, type VoxelType } from "./layout.ts";
import { ORIGINS, RECORD, type CaseRecord, type Origins } from "./schema.ts";

/** A finished run. */
export interface NewCase {
  readonly subject: CaseSubject;
  readonly settings: { readonly model: string; readonly corrections: Corrections };
  /** As acquired. */
  readonly images: ByRole<Volume>;
  readonly origins: Origins;
  readonly alignment: Alignment;
  readonly segmentation: Segmentation;
  readonly outputGrid: Grid;
}

const typeOf = ({ data }: Volume): VoxelType =>
  (Object.keys(VOXEL_ARRAYS) as VoxelType[]).filter((type) => data instanceof VOXEL_ARRAYS[type])[0];

/** Parsing drops the volumes and whatever else the format lacks, and proves that the record can be read back. */
const recordOf = ({ images, segmentation, ...rest }: NewCase): CaseRecord =>
  RECORD.parse({
    ...rest,
    format: FORMAT,
    software: `Gliometer ${VERSION}`,
    createdAt: new Date().toISOString(),
    images: mapRoles(images, (image) => ({ grid: image.grid, type: typeOf(image) })),
    grid: segmentation.labels.grid,
    result: { ...segmentation, volumesMl: measureVolumes(segmentation.labels, segmentation.roles) },
  } satisfies CaseRecord);

function volumesOf({ images, alignment, segmentation }: NewCase): [name: string, volume: Volume][] {
  const { labels, disagreement, probabilities } = segmentation;
  return [
    ...roleEntries(images).map(([role, image]): [string, Volume] => [FILES.image(role), image]),
    [FILES.brain, alignment.brain],
    [FILES.labels, labels],
    [FILES.disagreement, disagreement],
    ...probabilities.flatMap((regions, network) =>
      FILES.probabilities(network).map((name, n): [string, Volume] => [name, { grid: labels.grid, data: regions[n] }]),
    ),
  ];
}

const jsonBytes = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

async function writeFiles(folder: string, made: NewCase): Promise<void> {
  const write = async (name: string, bytes: Uint8Array): Promise<string> => {
    await withFile(join(folder, name), "wx", (file) => writeThrough(file, bytes));
    return checksumLine(name, bytes);
  };
  const checksums = [
    await write(FILES.record, jsonBytes(recordOf(made))),
    await write(FILES.origins, jsonBytes(ORIGINS.parse(made.origins))),
    ...(await pMap(volumesOf(made), async ([name, volume]) => write(name, await encodeNifti(volume)), {
      concurrency: 3,
    })),
  ];
  await write(FILES.checksums, Buffer.from(checksums.join("")));
  await write(FILES.journal, new Uint8Array());
  await syncFolder(folder);
}

/** Adds a case to `library` and returns its folder. It appears whole or not at all, and a failure can be tried again. */
export async function createCase(library: string, made: NewCase): Promise<string> {
  const name = randomUUID();
  const [draft, folder] = [DRAFT_ENDING, CASE_ENDING].map((ending) => join(library, name + ending));
  try {
    await mkdir(draft, { recursive: true, mode: OWNER_FOLDER });
    await writeFiles(draft, made);
    await rename(draft, folder);
    await syncFolder(library);
    return folder;
  } catch (error) {
    await Promise.allSettled([draft, folder].map((path) => rm(path, { recursive: true, maxRetries: 3 })));
    return refuse("The case cannot be saved.")(error);
  }
}
