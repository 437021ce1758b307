import { NIFTI1, type NIFTI2 } from "nifti-reader-js";
import { determinant, type Affine } from "../../../core/geometry/affine.ts";
import { length, perAxis, product, type Vec3 } from "../../../core/geometry/vector.ts";
import { Refusal } from "../../../core/refusal.ts";
import { isPlausibleSpacing } from "../limits.ts";

type Placement = Affine<"voxel", "patient">;

const SFORM_OFFSET = 280;
const MM_PER_UNIT: Record<number, number> = { [NIFTI1.UNITS_METER]: 1000, [NIFTI1.UNITS_MICRON]: 0.001 };

/** Between NIfTI's RAS and our LPS, in either direction. */
export const swapRasLps = ([x, y, z]: Vec3): Vec3 => [0 - x, 0 - y, z];

/** The sform, else the qform. A file that leaves left and right open is refused. */
export function placeInPatient(header: NIFTI1 | NIFTI2, bytes: DataView): Placement {
  const mmPerUnit = MM_PER_UNIT[header.xyzt_units & NIFTI1.SPATIAL_UNITS_MASK] ?? 1;
  const fromMatrix = (at: (row: number, column: number) => number): Placement => {
    const column = (index: number): Vec3 => swapRasLps(perAxis((row) => at(row, index) * mmPerUnit));
    return { origin: column(3), axes: perAxis(column) };
  };
  // For version 1, the library's `affine` is the qform whenever that has the higher code.
  const sform = fromMatrix((row, column) =>
    header instanceof NIFTI1
      ? bytes.getFloat32(SFORM_OFFSET + 16 * row + 4 * column, header.littleEndian)
      : header.affine[row][column],
  );
  const quaternionMatrix = header.getQformMat();
  const qform = fromMatrix((row, column) => quaternionMatrix[row][column]);

  const declared = [header.sform_code > 0 && sform, header.qform_code > 0 && qform].filter((form) => form !== false);
  // The library takes a voxel size of zero or less for 1 mm.
  const hasVoxelSize = header.pixDims.slice(1, 4).every((sizeMm) => sizeMm > 0);
  const [first, second] = declared.filter((form) => isSound(form) && (form === sform || hasVoxelSize));
  if (declared.length === 0) {
    throw new Refusal(
      "It has neither an sform nor a qform, so left cannot be told from right. Convert it again from DICOM.",
    );
  }
  if (!first) throw new Refusal("Its orientation or voxel size is damaged. Convert it again from DICOM.");
  if (second && determinant(first) * determinant(second) < 0) {
    throw new Refusal("Its sform and qform are mirror images, so left cannot be told from right. Correct one of them.");
  }
  return first;
}

function isSound(placement: Placement): boolean {
  const spacingMm = perAxis((i) => length(placement.axes[i]));
  const isFlat = Math.abs(determinant(placement)) < 0.1 * product(spacingMm);
  return spacingMm.every(isPlausibleSpacing) && length(placement.origin) < 1e6 && !isFlat;
}
