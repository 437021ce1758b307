import { chain, mapPoint, type Affine, type PatientPoint } from "../../src/core/geometry/affine.ts";
import { boxGrid, widenBox } from "../../src/core/geometry/box.ts";
import { patientToVoxel, voxelAt, voxelIndex } from "../../src/core/geometry/grid.ts";
import { add, perAxis, scale, subtract } from "../../src/core/geometry/vector.ts";
import { resample } from "../../src/core/image/resample.ts";
import { mapRoles } from "../../src/core/roles.ts";
import { centreOfMass, type LabelledCase } from "./cases.ts";

/** Shrinks a case's own tumour to `volumeMl`, and blends it into the images at `place`. */
export function plantLesion({ images, labels }: LabelledCase, place: PatientPoint, volumeMl: number) {
  const { grid } = labels;
  const whole = { grid, data: labels.data.map(Math.sign) };
  const factor = Math.cbrt(whole.data.reduce((a, b) => a + b, 0) / (volumeMl * 1000));
  const centre = mapPoint(patientToVoxel(grid), place);
  const middle = perAxis((i) => Math.round(centre[i]));
  const box = widenBox({ start: middle, end: middle }, [14, 14, 14]);
  const enlarge: Affine<"patient", "patient"> = {
    origin: subtract(centreOfMass(whole), scale(place, factor)),
    axes: perAxis((i) => perAxis((j) => (i === j ? factor : 0))),
  };
  const patch = boxGrid(grid, box);
  const donor = { size: patch.size, voxelToPatient: chain(patch.voxelToPatient, enlarge) };
  const weights = resample(whole, donor).data;
  return mapRoles(images, (image) => {
    const data = Float32Array.from(image.data);
    resample(image, donor).data.forEach((value, n) => {
      const i = voxelIndex(grid.size, add(box.start, voxelAt(patch.size, n)));
      data[i] += Math.min(1, 1.5 * weights[n]) * (value - data[i]);
    });
    return { grid, data };
  });
}

/** A place deep in the hemisphere opposite the tumour, `offset` mm behind and above the brain's middle. */
export function distantPlace({ images, labels }: LabelledCase, [behind, above]: readonly number[]): PatientPoint {
  const [brain, tumour] = [images.t1, labels].map(centreOfMass);
  return add(brain, [Math.sign(brain[0] - tumour[0]) * 32, behind, above]);
}
