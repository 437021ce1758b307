import { join } from "node:path";
import { chain, mapPoint, type Affine, type PatientPoint } from "../../src/core/geometry/affine.ts";
import { boxGrid, widenBox } from "../../src/core/geometry/box.ts";
import { patientToVoxel, voxelAt, voxelIndex } from "../../src/core/geometry/grid.ts";
import { add, distance, perAxis, scale, subtract } from "../../src/core/geometry/vector.ts";
import { resample } from "../../src/core/image/resample.ts";
import { mapRoles } from "../../src/core/roles.ts";
import { centreOfMass, writeCase, type LabelledCase } from "./cases.ts";
import { gliometerJson } from "./cli.ts";

/** Shrinks a case's own tumour to `volumeMl`, and blends it into the images at `place`. */
function plantLesion({ images, labels }: LabelledCase, place: PatientPoint, volumeMl: number) {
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

/** In mm from the brain's middle: away from the tumour, posterior and superior. */
const PLACES = [
  [32, 20, 21],
  [28, -35, 18],
  [45, 5, -12],
  [25, 48, -1],
  [22, -5, 44],
  [24, 45, -42],
];

/** Plants six lesions of 0.5 mL in the other hemisphere, and tells which of them each route finds. */
export async function findPlantedLesions(host: LabelledCase, folder: string) {
  const [brain, tumour] = [host.images.t1, host.labels].map(centreOfMass);
  const places = PLACES.map(([x, y, z]) => add(brain, [Math.sign(brain[0] - tumour[0]) * x, y, z]));
  const images = places.reduce(
    (planted, place) => plantLesion({ ...host, images: planted }, place, 0.5) as LabelledCase["images"],
    host.images,
  );
  const input = await writeCase(join(folder, "input"), images);
  async function found(...route: string[]) {
    const { lesions } = await gliometerJson("segment", input, "--out", join(folder, "out"), ...route);
    const centres: PatientPoint[] = lesions.map((lesion: { centreLpsMm: PatientPoint }) => lesion.centreLpsMm);
    return [...places.keys()].filter((n) => centres.some((centre) => distance(centre, places[n]) < 8));
  }
  return { planted: places.length, fast: await found(), wholeBrain: await found("--whole-brain") };
}
