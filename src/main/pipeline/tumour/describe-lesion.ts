import { mapPoint } from "../../../core/geometry/affine.ts";
import { islandCentre } from "../../../core/image/island-centre.ts";
import { indicesWhere, type Volume } from "../../../core/image/volume.ts";
import { LABEL } from "../../../core/labels.ts";
import type { Role } from "../../../core/roles.ts";
import type { Lesion } from "../../../core/segmentation.ts";
import { measureVolumes } from "../../../core/volumes.ts";
import { LIKELY, type Probabilities } from "../../../core/probabilities.ts";

export interface Answer {
  readonly title: string;
  readonly probabilities: Probabilities;
}

/** In voxels: a ball 10 mm across, below which a lesion is easy to overlook. */
const SMALL = 524;

export function describeLesion(
  indices: Int32Array,
  labels: Volume<Uint8Array>,
  answers: readonly Answer[],
  roles: readonly Role[],
): Lesion {
  const enhancing = indicesWhere(indices, (i) => labels.data[i] === LABEL.enhancing);
  const enhances = enhancing.length > 0;
  const shares = (voxels: Int32Array, region: number): number[] =>
    answers.map(
      ({ probabilities }) => indicesWhere(voxels, (i) => probabilities[region][i] >= LIKELY).length / voxels.length,
    );
  const finders = (found: number[]): string[] => answers.filter((_, n) => found[n] >= 0.1).map(({ title }) => title);

  const whole = shares(indices, 0);
  const foundBy = finders(whole);
  const enhancingBy = finders(shares(enhancing, 2));
  const review = [];
  if (foundBy.length < answers.length) review.push(`Found by ${foundBy.join(" and ")} only`);
  else if (Math.min(...whole) < 0.5) review.push("The networks disagree on its extent");
  if (enhances && enhancingBy.length < foundBy.length) {
    review.push(`Enhancement found by ${enhancingBy.join(" and ")} only`);
  }
  if (indices.length < SMALL) review.push(enhances ? "Small enhancing nodule" : "Small lesion");

  const own = new Uint8Array(indices.length).map((_, n) => labels.data[indices[n]]);
  return {
    centre: mapPoint(labels.grid.voxelToPatient, islandCentre(indices, labels.grid.size)),
    volumesMl: measureVolumes({ grid: labels.grid, data: own }, roles),
    foundBy,
    review,
  };
}
