import type { Corrections } from "../../src/core/alignment.ts";
import { chain, mapPoint, rigidMotion, type PatientPoint, type Rigid } from "../../src/core/geometry/affine.ts";
import { movedGrid, voxelAt } from "../../src/core/geometry/grid.ts";
import { distance, normalise, perAxis, scale } from "../../src/core/geometry/vector.ts";
import type { Volume, Voxels } from "../../src/core/image/volume.ts";
import { mapRoles, roleEntries, type ByRole, type Role } from "../../src/core/roles.ts";
import { cutSlices } from "../../src/main/demo/acquire.ts";
import { stackGrid } from "../../src/main/demo/protocols.ts";
import { seededRandom } from "../../src/main/demo/random.ts";
import { alignStudy } from "../../src/main/pipeline/align/index.ts";
import { openNetworks } from "../../src/main/pipeline/networks/index.ts";
import { centreOfMass } from "./cases.ts";

let opening: ReturnType<typeof openNetworks> | undefined;

/** With the real brain network. */
export async function align(volumes: ByRole<Volume>, corrections?: Corrections) {
  const { runBrainNetwork } = await (opening ??= openNetworks({ provider: "cpu" }));
  return alignStudy(volumes, { runBrainNetwork, corrections, onProgress() {} });
}

export const moved = <T extends Voxels>({ grid, data }: Volume<T>, motion: Rigid) => ({
  grid: movedGrid(grid, motion),
  data,
});

/** The furthest that two movements take one point of the brain apart. */
export function worstErrorMm({ grid, data }: Volume, a: Rigid, b: Rigid) {
  let worst = 0;
  for (let i = 0; i < data.length; i += 23) {
    const point = data[i] !== 0 && mapPoint(grid.voxelToPatient, voxelAt(grid.size, i));
    if (point) worst = Math.max(worst, distance(mapPoint(a, point), mapPoint(b, point)));
  }
  return worst;
}

/** For each series: moved by its known motion and registered, how far the brain lies from the contrast T1's. */
export const registrationErrorsMm = (brain: Volume, motions: ByRole<Rigid>, toReference: ByRole<Rigid>) =>
  mapRoles(toReference, (found, role) => worstErrorMm(brain, chain(motions[role]!, found), motions.t1c!));

export const worstOf = (errors: ByRole<number>) => Math.max(...roleEntries(errors).map(([, mm]) => mm));

export const thickStack = (centre: PatientPoint, slices: number, tiltDegrees = 0) =>
  stackGrid({ plane: "axial", size: [240, 240, slices], spacingMm: [1, 1, 5], centre, tiltDegrees });

/** Moves each sequence by 15 degrees and 15 mm in directions of its own, and cuts it to 5 mm slices. */
export function moveAndCut(images: Record<Role, Volume>, seed: number) {
  const random = seededRandom(seed);
  const direction = () => normalise(perAxis(() => random() - 0.5));
  const centre = centreOfMass(images.t1c);
  const motions = mapRoles(images, () => rigidMotion(direction(), 15, centre, scale(direction(), 15)));
  const volumes = mapRoles(images, (image, role) => cutSlices(image, motions[role]!, thickStack(centre, 42)));
  return { motions, volumes };
}
