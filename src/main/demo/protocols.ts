import { IDENTITY, mapDirection, rigidMotion, type PatientPoint, type Rigid } from "../../core/geometry/affine.ts";
import type { Grid, Plane } from "../../core/geometry/grid.ts";
import { normalise, perAxis, scale, subtract, type Vec3 } from "../../core/geometry/vector.ts";
import type { Role } from "../../core/roles.ts";
import type { Attributes } from "../export/dicom/encode-file.ts";

/** How a stack of slices is planned on the scanner. */
export interface Stack {
  readonly plane: Plane;
  /** Columns, rows and slices. */
  readonly size: Vec3;
  readonly spacingMm: Vec3;
  readonly centre: PatientPoint;
  /** About the left-right axis. */
  readonly tiltDegrees: number;
}

export interface Protocol extends Stack {
  /** Where the head lies during this series: from the phantom's coordinates to the series'. */
  readonly motion: Rigid;
  readonly attributes: Attributes;
}

// prettier-ignore
const DIRECTIONS: Record<Plane, readonly [Vec3, Vec3, Vec3]> = {
  axial: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  coronal: [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
  sagittal: [[0, 1, 0], [0, 0, -1], [-1, 0, 0]],
};

export function stackGrid({ plane, size, spacingMm, centre, tiltDegrees }: Stack): Grid {
  const tilt = rigidMotion([1, 0, 0], tiltDegrees, centre);
  const axes = perAxis((i) => scale(mapDirection(tilt, DIRECTIONS[plane][i]), spacingMm[i]));
  const toMiddle = mapDirection(
    { origin: centre, axes },
    perAxis((i) => (size[i] - 1) / 2),
  );
  return { size, voxelToPatient: { origin: subtract(centre, toMiddle), axes } };
}

const nod = (axis: Vec3, degrees: number, shiftMm: Vec3): Rigid =>
  rigidMotion(normalise(axis), degrees, [0, 20, -40], shiftMm);

const SPIN_ECHO = { ScanningSequence: "SE", MRAcquisitionType: "2D", FlipAngle: 90 };

/** The contrast T1 is the reference and does not move, so the phantom's truth is in the case's coordinates. */
export const PROTOCOLS: Record<Role, Protocol> = {
  t1: {
    plane: "sagittal",
    size: [240, 200, 42],
    spacingMm: [0.94, 0.94, 4],
    centre: [0, -4, -3],
    tiltDegrees: 0,
    motion: nod([1, 0.3, -0.4], 3, [1.5, -1, 2]),
    attributes: {
      ...SPIN_ECHO,
      SeriesNumber: 2,
      SeriesDescription: "SAG T1 SE",
      SeriesTime: "090400",
      RepetitionTime: 550,
      EchoTime: 10,
    },
  },
  t2: {
    plane: "axial",
    size: [256, 320, 32],
    spacingMm: [0.72, 0.72, 5],
    centre: [0, -2, 6],
    tiltDegrees: -8,
    motion: nod([0.2, -0.5, 1], 4, [-2, 1, -1]),
    attributes: {
      ...SPIN_ECHO,
      SeriesNumber: 3,
      SeriesDescription: "AX T2 TSE",
      SeriesTime: "090900",
      RepetitionTime: 4800,
      EchoTime: 102,
      EchoTrainLength: 17,
    },
  },
  flair: {
    plane: "coronal",
    size: [208, 208, 64],
    spacingMm: [0.9, 0.9, 3],
    centre: [0, -2, -3],
    tiltDegrees: 0,
    motion: nod([-0.6, 1, 0.3], 2.5, [1, 2, -1.5]),
    attributes: {
      ...SPIN_ECHO,
      ScanningSequence: ["SE", "IR"],
      SeriesNumber: 4,
      SeriesDescription: "COR T2 FLAIR",
      SeriesTime: "091400",
      RepetitionTime: 9000,
      EchoTime: 110,
      InversionTime: 2500,
      EchoTrainLength: 21,
    },
  },
  t1c: {
    plane: "axial",
    size: [192, 232, 150],
    spacingMm: [0.98, 0.98, 1.2],
    centre: [0, -4, 1],
    tiltDegrees: 0,
    motion: IDENTITY,
    attributes: {
      ScanningSequence: ["GR", "IR"],
      SequenceVariant: ["SP", "MP"],
      MRAcquisitionType: "3D",
      FlipAngle: 9,
      SeriesNumber: 5,
      SeriesDescription: "AX T1 MPRAGE POST GD",
      SeriesTime: "092200",
      RepetitionTime: 1900,
      EchoTime: 3.1,
      InversionTime: 900,
      ContrastBolusAgent: "Gadobutrol",
      ContrastBolusVolume: 7.5,
    },
  },
};
