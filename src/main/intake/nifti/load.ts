import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { voxelCount } from "../../../core/geometry/grid.ts";
import type { Volume, Voxels } from "../../../core/image/volume.ts";
import { Refusal } from "../../../core/refusal.ts";
import { CUT_SHORT } from "../files/explain.ts";
import type { InputFile } from "../files/input-file.ts";
import { expecting, readWhole } from "../files/read-bytes.ts";
import { swapBytes } from "../swap-bytes.ts";
import { readNiftiHeader, type NiftiHeader } from "./header.ts";
import { VOXEL_TYPES, type VoxelType } from "./voxel-types.ts";

/** Some writers leave a little after the voxels. */
const SLACK_BYTES = 1 << 16;

/** The last file with several volumes, so that they share one inflation. It is let go soon after its last use. */
let shared: { readonly key: string; readonly bytes: Promise<Buffer>; readonly expiry: NodeJS.Timeout } | undefined;

function readShared(file: InputFile, header: NiftiHeader): Promise<Buffer> {
  const key = JSON.stringify(file);
  if (shared?.key !== key) {
    clearTimeout(shared?.expiry);
    shared = { key, bytes: readPlain(file, header), expiry: setTimeout(() => (shared = undefined), 2000).unref() };
  }
  shared.expiry.refresh();
  return shared.bytes;
}

export async function loadNifti(file: InputFile, channel: number): Promise<Volume> {
  const header = readNiftiHeader(file);
  const plain = await (header.channels > 1 ? readShared : readPlain)(file, header);
  const Type = VOXEL_TYPES.get(header.datatype) as VoxelType;
  const length = voxelCount(header.grid) * Type.BYTES_PER_ELEMENT;
  const start = header.dataOffset + channel * length;
  const bytes = new Uint8Array(plain.subarray(start, start + length));
  if (!header.littleEndian) swapBytes(bytes, Type.BYTES_PER_ELEMENT);
  return { grid: header.grid, data: rescale(new Type(bytes.buffer), header) };
}

/** The whole file without its gzip wrapping. */
export async function readPlain(file: InputFile, { gzipped, totalBytes }: NiftiHeader): Promise<Buffer> {
  const stored = await readWhole(file);
  const bytes = gzipped ? await promisify(gunzip)(stored, expecting(totalBytes + SLACK_BYTES)) : stored;
  if (bytes.length < totalBytes) throw new Refusal(CUT_SHORT);
  return bytes;
}

/** NaN and infinity, with which some programs fill the background, become 0. */
function rescale(stored: ArrayLike<number | bigint>, { slope, intercept }: NiftiHeader): Voxels {
  const isSmallInteger = stored instanceof Uint8Array || stored instanceof Int16Array || stored instanceof Uint16Array;
  if (isSmallInteger && slope === 1 && intercept === 0) return stored;
  const values = stored instanceof Float32Array ? stored : new Float32Array(stored.length);
  for (let i = 0; i < values.length; i++) {
    const value = Math.fround(Number(stored[i]) * slope + intercept);
    values[i] = Number.isFinite(value) ? value : 0;
  }
  return values;
}
