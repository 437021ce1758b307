import { sliceNormal, type Grid } from "../../../core/geometry/grid.ts";
import { dot, type Vec3 } from "../../../core/geometry/vector.ts";

/** The space that one plane stands for, as distances along the planes' normal. */
export type Layer = readonly [fromMm: number, toMm: number];

/** Positions are rounded in files. No series has slices as close as this. */
const SAME_PLANE_MM = 0.08;

export const areParallel = (a: Vec3, b: Vec3): boolean => Math.abs(dot(a, b)) > 0.9998;

/** From one of a series' slices to the next, if these planes are among them. */
export function sliceStepMm(normal: Vec3, planes: readonly number[], series?: Grid): number | undefined {
  if (!series || !areParallel(normal, sliceNormal(series))) return undefined;
  const { origin, axes } = series.voxelToPatient;
  const stepMm = Math.abs(dot(axes[2], normal));
  const slices = planes.map((offsetMm) => (offsetMm - dot(origin, normal)) / stepMm);
  return slices.every((slice) => Math.abs(slice - Math.round(slice)) < 0.2) ? stepMm : undefined;
}

export const distinctPlanes = (offsetsMm: readonly number[]): number[] =>
  offsetsMm.toSorted((a, b) => a - b).filter((offset, n, all) => n === 0 || offset - all[n - 1] > SAME_PLANE_MM);

/** The lower median of the steps within each run of planes. */
export function usualStepMm(runs: readonly (readonly number[])[]): number | undefined {
  const steps = runs.flatMap((planes) => planes.slice(1).map((offset, n) => offset - planes[n]));
  return steps.sort((a, b) => a - b).at(Math.max(0, steps.length - 1) >> 1);
}

/** Neighbouring planes meet half-way, so that nothing falls between them. Past a missing slice, a plane is one step deep. */
export function layerFinder(planes: readonly number[], stepMm: number): (offsetMm: number) => Layer {
  const border = (own: number, other: number | undefined, side: number): number =>
    other !== undefined && Math.abs(other - own) < 1.5 * stepMm ? (own + other) / 2 : own + (side * stepMm) / 2;
  return (offsetMm) => {
    const n = planes.findLastIndex((plane) => plane <= offsetMm);
    return [border(planes[n], planes[n - 1], -1), border(planes[n], planes[n + 1], 1)];
  };
}
