import { gunzipSync } from "node:zlib";
import { isNIFTI1, isNIFTI2, NIFTI1, NIFTI2 } from "nifti-reader-js";
import type { Grid } from "../../../core/geometry/grid.ts";
import { perAxis, product } from "../../../core/geometry/vector.ts";
import { Refusal } from "../../../core/refusal.ts";
import { CUT_SHORT } from "../files/explain.ts";
import type { InputFile } from "../files/input-file.ts";
import { PARTIAL, readStart } from "../files/read-bytes.ts";
import { checkFileSize, tooManyVoxels } from "../limits.ts";
import { placeInPatient } from "./orientation.ts";
import { VOXEL_TYPES } from "./voxel-types.ts";

export interface NiftiHeader {
  readonly grid: Grid;
  readonly channels: number;
  readonly datatype: number;
  readonly littleEndian: boolean;
  readonly slope: number;
  readonly intercept: number;
  readonly holdsLabels: boolean;
  readonly gzipped: boolean;
  readonly dataOffset: number;
  /** The length of the whole file, once it is inflated. */
  readonly totalBytes: number;
}

const HEADER_BYTES = { 1: 348, 2: 540 };
const INTENT_LABEL = 1002;
/** Deflate shrinks nothing by more than this. */
const MAX_DEFLATE_RATIO = 1032;

export function readNiftiHeader(file: InputFile): NiftiHeader {
  checkFileSize(file.sizeBytes);
  const start = readStart(file, 2048).subarray(0, 2048);
  const gzipped = start[0] === 0x1f && start[1] === 0x8b;
  const plain = gzipped ? gunzipSync(start, PARTIAL) : start;
  // The copy ends with the fixed header, so that extensions, which are of no use here, are left unread.
  const bytes = new Uint8Array(HEADER_BYTES[2] + 4);
  bytes.set(plain.subarray(0, HEADER_BYTES[2]));
  const version = isNIFTI1(bytes.buffer) ? 1 : isNIFTI2(bytes.buffer) ? 2 : undefined;
  if (!version) throw new Refusal("It is not a NIfTI file, or its header is cut short or damaged.");
  const header = version === 1 ? new NIFTI1() : new NIFTI2();
  header.readHeader(bytes.fill(0, HEADER_BYTES[version]).buffer);

  const [rank, ...lengths] = header.dims;
  const dims = lengths.map((length, i) => (i < rank ? length : 1));
  if (rank < 1 || rank > 7 || dims.some((length) => length < 1)) throw new Refusal("Its dimensions are damaged.");
  const size = perAxis((i) => dims[i]);
  const excess = tooManyVoxels(size);
  if (excess) throw new Refusal(excess);
  const type = VOXEL_TYPES.get(header.datatypeCode);
  if (!type) throw new Refusal(`Its voxels are not real numbers of up to 64 bits (data type ${header.datatypeCode}).`);
  const channels = dims.slice(3).reduce((all, length) => all * length);
  // Some writers leave the offset at 0, which means straight after the header.
  const dataOffset = Math.max(Math.floor(header.vox_offset) || 0, HEADER_BYTES[version] + 4);
  const totalBytes = dataOffset + product(size) * channels * type.BYTES_PER_ELEMENT;
  checkFileSize(totalBytes);
  if (totalBytes > file.sizeBytes * (gzipped ? MAX_DEFLATE_RATIO : 1)) throw new Refusal(CUT_SHORT);

  const scaled = Number.isFinite(header.scl_slope) && header.scl_slope !== 0;
  return {
    grid: { size, voxelToPatient: placeInPatient(header, new DataView(bytes.buffer)) },
    channels,
    datatype: header.datatypeCode,
    littleEndian: header.littleEndian,
    slope: scaled ? header.scl_slope : 1,
    intercept: scaled && Number.isFinite(header.scl_inter) ? header.scl_inter : 0,
    holdsLabels: header.intent_code === INTENT_LABEL,
    gzipped,
    dataOffset,
    totalBytes,
  };
}
