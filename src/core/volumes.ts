import { voxelVolumeMl } from "./geometry/grid.ts";
import type { Volume } from "./image/volume.ts";
import { isAssessable, REGION_LABELS, REGIONS, type Region } from "./labels.ts";
import type { Role } from "./roles.ts";

export const NOT_ASSESSABLE = "not assessable";

export type VolumesMl = Record<Region, number | typeof NOT_ASSESSABLE>;

export function measureVolumes({ grid, data }: Volume<Uint8Array>, roles: readonly Role[]): VolumesMl {
  const counts = new Float64Array(256);
  for (let i = 0; i < data.length; i++) if (data[i] !== 0) counts[data[i]]++;
  const volumeOf = (region: Region): number =>
    roundMl(REGION_LABELS[region].reduce((sum, label) => sum + counts[label], 0) * voxelVolumeMl(grid));
  return Object.fromEntries(
    REGIONS.map((region) => [region, isAssessable(region, roles) ? volumeOf(region) : NOT_ASSESSABLE]),
  ) as VolumesMl;
}

/** To the cubic millimetre. */
export const roundMl = (volumeMl: number): number => Math.round(volumeMl * 1000) / 1000;

/** Anything that was marked shows as more than 0. */
export function formatVolume(volumeMl: VolumesMl[Region]): string {
  if (volumeMl === NOT_ASSESSABLE) return volumeMl;
  if (volumeMl > 0 && volumeMl < 0.01) return "< 0.01 mL";
  return `${volumeMl.toFixed(volumeMl > 0 && volumeMl < 1 ? 2 : 1)} mL`;
}

/** The one figure that a list shows for a lesion: the whole of it or, where that is not assessable, its core. */
export const lesionVolumeMl = ({ whole, core }: VolumesMl): VolumesMl[Region] =>
  whole === NOT_ASSESSABLE && core !== 0 ? core : whole;
