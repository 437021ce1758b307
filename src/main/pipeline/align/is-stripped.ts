import { mapDirection, mapPoint, type PatientPoint } from "../../../core/geometry/affine.ts";
import { holdsVoxel, patientToVoxel, voxelIndex } from "../../../core/geometry/grid.ts";
import { perAxis, type Vec3 } from "../../../core/geometry/vector.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import { BRAIN_LIMITS } from "./check-reference.ts";
import { boundsCentre, countInside, extentMm, maskVolumeMl } from "./masks.ts";

/** Scalp and skull lie within this depth. */
const COVER_MM = 18;
const MAX_SHARE_WITH_SKULL = 0.3;
const MAX_FILLED_SHARE = 0.9;

const RAYS = 120;
const RAY_MM = 140;

/** Spread evenly over the upper half of a sphere, where the skull is a plain shell. */
const DIRECTIONS = Array.from({ length: RAYS }, (_, ray): Vec3 => {
  const z = (ray + 0.5) / RAYS;
  const turn = ray * Math.PI * (3 - Math.sqrt(5));
  return [Math.sqrt(1 - z * z) * Math.cos(turn), Math.sqrt(1 - z * z) * Math.sin(turn), z];
});

/** The values at each mm along rays that run outwards and upwards from a point, until the image ends. */
function castRays({ grid, data }: Volume, from: PatientPoint): number[][] {
  const toVoxel = patientToVoxel(grid);
  const start = mapPoint(toVoxel, from);
  return DIRECTIONS.map((direction) => {
    const step = mapDirection(toVoxel, direction);
    const values: number[] = [];
    for (let mm = 0; mm < RAY_MM; mm++) {
      const voxel = perAxis((i) => Math.round(start[i] + mm * step[i]));
      if (!holdsVoxel(grid.size, voxel)) break;
      values.push(data[voxelIndex(grid.size, voxel)]);
    }
    return values;
  });
}

/** Bone is dark in every sequence, and lies between brighter scalp and brighter brain. */
function crossesSkull(ray: readonly number[]): boolean {
  const inwards = ray.slice(0, ray.findLastIndex((value) => value !== 0) + 1).reverse();
  return inwards.slice(0, COVER_MM).some((value, depth) => {
    const outer = Math.max(...inwards.slice(0, depth));
    const inner = Math.max(...inwards.slice(depth, depth + COVER_MM));
    return value >= 0 && value < 0.45 * Math.min(outer, inner);
  });
}

/**
 * Whether images hold a brain alone, given where they are not 0. A head whose surrounding air was set to 0 is larger
 * than a brain, or, if it is small or only partly imaged, shows a skull.
 */
export function isStripped(volumes: readonly Volume[], filled: Mask): boolean {
  if (countInside(filled) > MAX_FILLED_SHARE * filled.data.length) return false;
  if (maskVolumeMl(filled) > BRAIN_LIMITS.maxMl || Math.max(...extentMm(filled)) > BRAIN_LIMITS.maxExtentMm)
    return false;
  const centre = boundsCentre(filled);
  const rays = volumes.flatMap((volume) => castRays(volume, centre)).filter((ray) => ray.at(-1) === 0);
  return rays.filter(crossesSkull).length < MAX_SHARE_WITH_SKULL * rays.length;
}
