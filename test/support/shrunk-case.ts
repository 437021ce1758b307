import { IDENTITY, mapPoint, type Rigid } from "../../src/core/geometry/affine.ts";
import { movedGrid, patientToVoxel, voxelIndex } from "../../src/core/geometry/grid.ts";
import { perAxis, type Vec3 } from "../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../src/core/image/resample-nearest.ts";
import type { Volume } from "../../src/core/image/volume.ts";
import { mapRoles } from "../../src/core/roles.ts";
import { cutSlices } from "../../src/main/demo/acquire.ts";
import { gridAround, nonZero } from "../../src/main/pipeline/align/masks.ts";
import { moved, thickStack } from "./alignment.ts";
import { centreOfMass, type LabelledCase } from "./cases.ts";
import { caseOf } from "./saved-case.ts";
import { ball } from "./shapes.ts";

const REACH_VOXELS = 60;

/** Draws the tissue towards a point, less and less further out. */
function drawIn({ grid, data }: Volume, centre: Vec3, strength: number): Volume {
  const middle = mapPoint(patientToVoxel(grid), centre);
  const [nx, ny] = grid.size;
  const drawn = data.slice();
  for (const i of ball(grid.size, middle, REACH_VOXELS)) {
    const arm = [(i % nx) - middle[0], (Math.floor(i / nx) % ny) - middle[1], Math.floor(i / nx / ny) - middle[2]];
    const factor = 1 + strength * (1 - (arm[0] ** 2 + arm[1] ** 2 + arm[2] ** 2) / REACH_VOXELS ** 2) ** 2;
    const from = perAxis((axis) => Math.round(middle[axis] + factor * arm[axis]));
    drawn[i] = data[i] && (data[voxelIndex(grid.size, from)] ?? 0);
  }
  return { grid, data: drawn };
}

/**
 * A real case as it might have been earlier: the tumour is smaller, the brain has given way, and the head lies otherwise
 * in slices of 5 mm. Without a strength and a motion it is the case as it is.
 */
export function shrunkCase({ images, labels }: LabelledCase, strength = 0, motion: Rigid = IDENTITY) {
  const centre = centreOfMass(labels);
  const earlier = (volume: Volume) => moved(strength ? drawIn(volume, centre, strength) : volume, motion);
  const brain = nonZero({ grid: movedGrid(images.t1c.grid, motion), data: images.t1c.data });
  const grid = gridAround(brain, 12, 1, brain.grid.voxelToPatient.origin);
  return caseOf({
    images: strength
      ? mapRoles(images, (image) => cutSlices(earlier(image), IDENTITY, thickStack(centreOfMass(brain), 36)))
      : images,
    brain: resampleNearest(brain, grid, Uint8Array),
    labels: resampleNearest(earlier(labels), grid, Uint8Array),
  });
}
