import { mapDirection, mapPoint, type PatientPoint } from "../../../core/geometry/affine.ts";
import { patientToVoxel, voxelIndex } from "../../../core/geometry/grid.ts";
import { add, AXES, perAxis, scale, subtract, type Vec3 } from "../../../core/geometry/vector.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import { BRAIN_LIMITS } from "./check-reference.ts";
import { countInside, maskVolumeMl, patientBounds } from "./masks.ts";

const RAYS = 120;
const RAY_MM = 140;
/** Scalp and skull lie within this depth. */
const COVER_MM = 18;
const MAX_SHARE_WITH_SKULL = 0.3;
const MAX_FILLED_SHARE = 0.9;

/** Directions spread evenly over the upper half of a sphere, where the skull is a plain shell. */
function upwardDirection(ray: number): Vec3 {
  const z = (ray + 0.5) / RAYS;
  const turn = ray * Math.PI * (3 - Math.sqrt(5));
  return [Math.sqrt(1 - z * z) * Math.cos(turn), Math.sqrt(1 - z * z) * Math.sin(turn), z];
}

/** The values at each mm along a ray, from the outermost that is not 0 inwards. Empty if the image ends first. */
function profileInwards({ grid, data }: Volume, from: PatientPoint, direction: Vec3): number[] {
  const toVoxel = patientToVoxel(grid);
  const start = mapPoint(toVoxel, from);
  const step = mapDirection(toVoxel, direction);
  const values: number[] = [];
  for (let mm = 0; mm < RAY_MM; mm++) {
    const voxel = perAxis((i) => Math.round(start[i] + mm * step[i]));
    if (AXES.some((i) => voxel[i] < 0 || voxel[i] >= grid.size[i])) break;
    values.push(data[voxelIndex(grid.size, voxel)]);
  }
  return values.at(-1) === 0 ? values.slice(0, values.findLastIndex((value) => value !== 0) + 1).reverse() : [];
}

/** Bone is dark in every sequence, and lies between brighter scalp and brighter brain. */
function crossesSkull(profile: readonly number[]): boolean {
  return profile.slice(0, COVER_MM).some((value, depth) => {
    const outer = Math.max(...profile.slice(0, depth));
    const inner = Math.max(...profile.slice(depth, depth + COVER_MM));
    return value >= 0 && value < 0.45 * Math.min(outer, inner);
  });
}

/**
 * Whether an image holds a brain alone, given where it is not 0. A head whose surrounding air was set to 0 is larger
 * than a brain, or, if it is small or only partly imaged, shows a skull.
 */
export function isStripped(volume: Volume, filled: Mask): boolean {
  if (countInside(filled) > MAX_FILLED_SHARE * filled.data.length) return false;
  if (maskVolumeMl(filled) > BRAIN_LIMITS.maxMl) return false;
  const { low, high } = patientBounds(filled);
  if (Math.max(...subtract(high, low)) > BRAIN_LIMITS.maxExtentMm) return false;
  const centre = scale(add(low, high), 0.5);
  const profiles = Array.from({ length: RAYS }, (_, ray) => profileInwards(volume, centre, upwardDirection(ray)));
  const whole = profiles.filter((profile) => profile.length > 0);
  return whole.filter(crossesSkull).length < MAX_SHARE_WITH_SKULL * whole.length;
}
