import { elastixNode } from "@itk-wasm/elastix";
import { chain, invert, rigidMotion, type Rigid } from "../../../core/geometry/affine.ts";
import { movedGrid, spacingMm } from "../../../core/geometry/grid.ts";
import { AXES, normalise, perAxis } from "../../../core/geometry/vector.ts";
import type { Volume } from "../../../core/image/volume.ts";

type ItkImage = NonNullable<NonNullable<Parameters<typeof elastixNode>[1]>["fixed"]>;

/** Two images at about 4 mm, and a guess at the movement from the moving one's patient coordinates to the fixed one's. */
export interface RoughJob {
  readonly fixed: Volume<Float32Array>;
  readonly moving: Volume<Float32Array>;
  readonly start: Rigid;
}

const RIGID_MUTUAL_INFORMATION = {
  Registration: ["MultiResolutionRegistration"],
  Transform: ["EulerTransform"],
  AutomaticScalesEstimation: ["true"],
  Metric: ["AdvancedMattesMutualInformation"],
  NumberOfHistogramBins: ["16", "24"],
  Optimizer: ["RegularStepGradientDescent"],
  MaximumNumberOfIterations: ["50", "30"],
  MaximumStepLength: ["6", "2"],
  MinimumStepLength: ["0.3", "0.1"],
  RelaxationFactor: ["0.7"],
  MinimumGradientMagnitude: ["1e-8"],
  ImageSampler: ["Random"],
  NumberOfSpatialSamples: ["5000", "10000"],
  NewSamplesEveryIteration: ["false"],
  RequiredRatioOfValidSamples: ["0.01"],
  Interpolator: ["LinearInterpolator"],
  NumberOfResolutions: ["2"],
  FixedImagePyramid: ["FixedSmoothingImagePyramid"],
  MovingImagePyramid: ["MovingSmoothingImagePyramid"],
  Resampler: ["DefaultResampler"],
  ResampleInterpolator: ["FinalNearestNeighborInterpolator"],
  WriteIterationInfo: ["false"],
};

function toItk({ grid, data }: Volume<Float32Array>): ItkImage {
  const directions = grid.voxelToPatient.axes.map(normalise);
  return {
    imageType: { dimension: 3, componentType: "float32", pixelType: "Scalar", components: 1 },
    name: "image",
    origin: [...grid.voxelToPatient.origin],
    spacing: [...spacingMm(grid)],
    direction: Float64Array.from(AXES.flatMap((row) => directions.map((direction) => direction[row]))),
    size: [...grid.size],
    metadata: new Map(),
    data,
  };
}

/** ITK's Euler transform turns about y, then x, then z, and takes points of the fixed image to the moving one. */
function fromEuler({ TransformParameters, CenterOfRotationPoint }: Record<string, string[]>): Rigid {
  const degrees = perAxis((i) => (Number(TransformParameters[i]) * 180) / Math.PI);
  const shiftMm = perAxis((i) => Number(TransformParameters[3 + i]));
  const centre = perAxis((i) => Number(CenterOfRotationPoint[i]));
  const aboutYThenX = chain(rigidMotion([0, 1, 0], degrees[1], centre), rigidMotion([1, 0, 0], degrees[0], centre));
  return chain(aboutYThenX, rigidMotion([0, 0, 1], degrees[2], centre, shiftMm));
}

/** Improves the job's guess. Where elastix gives up, as when the images do not overlap, the guess stands. */
export async function runElastix({ fixed, moving, start }: RoughJob): Promise<Rigid> {
  const images = { fixed: toItk(fixed), moving: toItk({ grid: movedGrid(moving.grid, start), data: moving.data }) };
  try {
    const { transformParameterObject } = await elastixNode([RIGID_MUTUAL_INFORMATION], images);
    return chain(start, invert(fromEuler((transformParameterObject as Record<string, string[]>[])[0])));
  } catch (error) {
    // A C++ exception arrives as its address.
    if (typeof error === "number") return start;
    throw error;
  }
}
