import { product, type Vec3 } from "../../core/geometry/vector.ts";
import { Refusal } from "../../core/refusal.ts";

export const MAX_FILES = 200_000;
/** For one file, whether on disk, unzipped or inflated. */
const MAX_FILE_BYTES = 2e9;
/** For all zip files of one input together. */
export const MAX_UNZIPPED_BYTES = 64e9;
/** The largest Enhanced MR headers are a few tens of megabytes. */
export const MAX_HEADER_BYTES = 128e6;
const MAX_VOXELS = 300e6;

export const count = (value: number): string => value.toLocaleString("en-GB");
export const gigabytes = (bytes: number): string => `${count(Math.ceil(bytes / 1e8) / 10)} GB`;

export function checkFileCount(files: number): void {
  if (files > MAX_FILES) {
    throw new Refusal(`The input holds more than ${count(MAX_FILES)} files, which is the limit. Open a part of it.`);
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new Refusal(`It holds ${gigabytes(bytes)}, and the limit for one file is ${gigabytes(MAX_FILE_BYTES)}.`);
  }
}

export const tooManyVoxels = (size: Vec3): string | undefined =>
  product(size) > MAX_VOXELS
    ? `It has ${size.join(" × ")} voxels, and the limit is ${count(MAX_VOXELS / 1e6)} million.`
    : undefined;

/** Voxels outside this range mean a damaged header or a wrong unit. */
export const isPlausibleSpacing = (spacingMm: number): boolean => spacingMm >= 0.001 && spacingMm <= 1000;
