import { NIFTI1 } from "nifti-reader-js";
import { determinant } from "../../core/geometry/affine.ts";
import { spacingMm } from "../../core/geometry/grid.ts";
import { AXES, dot, normalise, perAxis, scale, type Vec3 } from "../../core/geometry/vector.ts";
import type { Volume } from "../../core/image/volume.ts";
import { swapRasLps } from "../intake/nifti/orientation.ts";
import { VOXEL_TYPES } from "../intake/nifti/voxel-types.ts";
import { gzipInPieces } from "./gzip.ts";

/** A gzipped NIfTI-1 file. */
export function encodeNifti(volume: Volume): Promise<Buffer> {
  const { buffer, byteOffset, byteLength } = volume.data;
  return gzipInPieces([new Uint8Array(makeHeader(volume)), new Uint8Array(buffer, byteOffset, byteLength)]);
}

function makeHeader({ grid, data }: Volume): ArrayBuffer {
  const origin = swapRasLps(grid.voxelToPatient.origin);
  const axes = grid.voxelToPatient.axes.map(swapRasLps);
  const handedness = Math.sign(determinant(grid.voxelToPatient));
  const rotation = perAxis((i) => scale(normalise(axes[i]), i === 2 ? handedness : 1));
  const isSheared = AXES.some((i) => Math.abs(dot(rotation[i], rotation[(i + 1) % 3])) > 1e-3);
  const [b, c, d] = quaternionOf(rotation);
  const fields: Partial<NIFTI1> = {
    littleEndian: true,
    magic: "n+1",
    vox_offset: 352,
    dims: [3, ...grid.size, 1, 1, 1, 1],
    pixDims: [handedness, ...spacingMm(grid), 1, 1, 1, 1],
    xyzt_units: NIFTI1.UNITS_MM,
    datatypeCode: [...VOXEL_TYPES].find(([, Type]) => data instanceof Type)?.[0],
    numBitsPerVoxel: 8 * data.BYTES_PER_ELEMENT,
    scl_slope: 1,
    sform_code: NIFTI1.XFORM_SCANNER_ANAT,
    affine: AXES.map((row) => [...axes.map((axis) => axis[row]), origin[row]]),
    // A qform cannot shear, and a wrong one would mislead the programs that prefer it.
    qform_code: isSheared ? NIFTI1.XFORM_UNKNOWN : NIFTI1.XFORM_SCANNER_ANAT,
    quatern_b: b,
    quatern_c: c,
    quatern_d: d,
    qoffset_x: origin[0],
    qoffset_y: origin[1],
    qoffset_z: origin[2],
  };
  return Object.assign(new NIFTI1(), fields).toArrayBuffer();
}

/** The vector part of a rotation's unit quaternion, whose scalar part is not negative. Takes the matrix's columns. */
function quaternionOf([x, y, z]: readonly Vec3[]): number[] {
  // Each row is the quaternion times one of its own components; the row with the largest is the best conditioned.
  const rows = [
    [1 + x[0] + y[1] + z[2], y[2] - z[1], z[0] - x[2], x[1] - y[0]],
    [y[2] - z[1], 1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2]],
    [z[0] - x[2], x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1]],
    [x[1] - y[0], z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2]],
  ];
  const row = rows[rows.reduce((best, one, i) => (one[i] > rows[best][best] ? i : best), 0)];
  const divisor = Math.hypot(...row) * (row[0] < 0 ? -1 : 1);
  return row.slice(1).map((component) => component / divisor);
}
