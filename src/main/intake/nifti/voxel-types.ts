import { NIFTI1 } from "nifti-reader-js";

export interface VoxelType {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer): ArrayLike<number | bigint>;
}

/** By NIfTI's data type code. */
export const VOXEL_TYPES = new Map<number, VoxelType>([
  [NIFTI1.TYPE_UINT8, Uint8Array],
  [NIFTI1.TYPE_INT8, Int8Array],
  [NIFTI1.TYPE_UINT16, Uint16Array],
  [NIFTI1.TYPE_INT16, Int16Array],
  [NIFTI1.TYPE_UINT32, Uint32Array],
  [NIFTI1.TYPE_INT32, Int32Array],
  [NIFTI1.TYPE_UINT64, BigUint64Array],
  [NIFTI1.TYPE_INT64, BigInt64Array],
  [NIFTI1.TYPE_FLOAT32, Float32Array],
  [NIFTI1.TYPE_FLOAT64, Float64Array],
]);
