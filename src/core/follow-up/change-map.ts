import { voxelVolumeMl } from "../geometry/grid.ts";
import type { Volume } from "../image/volume.ts";
import { REGION_LABELS, type Region } from "../labels.ts";

export const CHANGE = { shrank: 1, grew: 2, kept: 3 } as const;

export interface ChangeMap extends Volume<Uint8Array> {
  readonly grewMl: number;
  readonly shrankMl: number;
}

/** Where a region was, is, or both. The prior's labels must be on the current grid. */
export function mapChange(prior: Uint8Array, { grid, data: current }: Volume<Uint8Array>, region: Region): ChangeMap {
  const isIn = new Uint8Array(256);
  for (const label of REGION_LABELS[region]) isIn[label] = 1;
  const data = new Uint8Array(current.length);
  const counts = new Int32Array(4);
  for (let i = 0; i < data.length; i++) {
    if (prior[i] | current[i]) counts[(data[i] = CHANGE.shrank * isIn[prior[i]] + CHANGE.grew * isIn[current[i]])]++;
  }
  const voxelMl = voxelVolumeMl(grid);
  return { grid, data, grewMl: counts[CHANGE.grew] * voxelMl, shrankMl: counts[CHANGE.shrank] * voxelMl };
}
