import { IDENTITY, type PatientPoint } from "../../../core/geometry/affine.ts";
import { sliceNormal, type Grid } from "../../../core/geometry/grid.ts";
import {
  add,
  cross,
  dot,
  length,
  mainAxis,
  normalise,
  perAxis,
  scale,
  type Vec3,
} from "../../../core/geometry/vector.ts";
import type { Attributes } from "../../intake/dicom/attributes.ts";
import type { Sheet } from "./gatherer.ts";
import { areParallel } from "./layers.ts";
import { damaged } from "./limits.ts";

/** x, y and z of each point in turn. */
export type Contour = Float64Array;

const FLAT_WITHIN_MM = 0.3;

/** The closed outlines of an ROI. One that is listed twice would cut itself out, and counts once. */
export function readContours(items: readonly Attributes[]): Contour[] {
  const closed = items.filter((item) => item.code("ContourGeometricType").startsWith("CLOSED"));
  const texts = new Map(closed.map((item) => [item.bytes("ContourData").toString("latin1"), item]));
  const contours = [...texts].map(([text, item]) => {
    const values = Float64Array.from(text ? text.replaceAll(",", ".").split("\\") : [], parseFloat);
    const isWhole = values.length % 3 === 0 && values.length >= 3 * ((item.number("NumberOfContourPoints") ?? 0) - 1);
    if (!isWhole || !values.every((mm) => Math.abs(mm) < 1e5)) throw damaged("The points of a contour are damaged");
    return values;
  });
  return contours.filter((values) => values.length >= 9);
}

export const pointsOf = (contour: Contour): PatientPoint[] =>
  Array.from({ length: contour.length / 3 }, (_, n) => perAxis((i) => contour[3 * n + i]));

/** How far along `direction` each point lies. */
export function along(contour: Contour, [x, y, z]: Vec3): Float64Array {
  const distances = new Float64Array(contour.length / 3);
  for (let n = 0; n < distances.length; n++) {
    distances[n] = contour[3 * n] * x + contour[3 * n + 1] * y + contour[3 * n + 2] * z;
  }
  return distances;
}

export function perimeterMm(points: Contour): number {
  let sum = 0;
  for (let a = points.length - 3, b = 0; b < points.length; a = b, b += 3) {
    sum +=
      Math.abs(points[b] - points[a]) +
      Math.abs(points[b + 1] - points[a + 1]) +
      Math.abs(points[b + 2] - points[a + 2]);
  }
  return sum;
}

/** Newell's method: at right angles to the contour, and twice as long as its area. */
function areaVector(points: Contour): Vec3 {
  let [x, y, z] = [0, 0, 0];
  for (let a = points.length - 3, b = 0; b < points.length; a = b, b += 3) {
    x += (points[a + 1] - points[b + 1]) * (points[a + 2] + points[b + 2]);
    y += (points[a + 2] - points[b + 2]) * (points[a] + points[b]);
    z += (points[a] - points[b]) * (points[a + 1] + points[b + 1]);
  }
  return [x, y, z];
}

/** Axes in and across the contours' planes. Nothing if they have no area, or do not lie in parallel planes. */
export function axesOf(contours: readonly Contour[], series?: Grid): Sheet["plane"]["axes"] | undefined {
  const sum = contours
    .map(areaVector)
    .reduce((total, one) => add(total, scale(one, dot(total, one) < 0 ? -1 : 1)), [0, 0, 0]);
  if (length(sum) < 1e-6) return undefined;
  const fitted = normalise(sum);
  // The series' own normal is free of the points' rounding.
  const normal = series && areParallel(fitted, sliceNormal(series)) ? sliceNormal(series) : fitted;
  const isFlat = (contour: Contour): boolean =>
    along(contour, normal).every((mm, _, all) => Math.abs(mm - all[0]) < FLAT_WITHIN_MM);
  const across = normalise(cross(normal, IDENTITY.axes[(mainAxis(normal) + 1) % 3]));
  return contours.every(isFlat) ? [across, cross(normal, across), normal] : undefined;
}

/** A point is inside if an odd number of outlines surround it. That opens nested holes, keyholes and XOR alike. */
export function shapeOf(
  contours: readonly Contour[],
  [across, down]: Sheet["plane"]["axes"],
): Pick<Sheet, "bounds" | "holds"> {
  // The edges that reach into each band of 1 mm, as u and v of both ends.
  const bands = new Map<number, number[]>();
  let [u0, v0, u1, v1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const contour of contours) {
    const [us, vs] = [along(contour, across), along(contour, down)];
    for (let a = us.length - 1, b = 0; b < us.length; a = b++) {
      [u0, v0, u1, v1] = [Math.min(u0, us[b]), Math.min(v0, vs[b]), Math.max(u1, us[b]), Math.max(v1, vs[b])];
      for (let band = Math.floor(Math.min(vs[a], vs[b])); band <= Math.max(vs[a], vs[b]); band++) {
        if (!bands.has(band)) bands.set(band, []);
        bands.get(band)?.push(us[a], vs[a], us[b], vs[b]);
      }
    }
  }
  const holds = (u: number, v: number): boolean => {
    const edges = bands.get(Math.floor(v)) ?? [];
    let isInside = false;
    for (let n = 0; n < edges.length; n += 4) {
      const [ua, va, ub, vb] = [edges[n], edges[n + 1], edges[n + 2], edges[n + 3]];
      if (va > v !== vb > v && u < ua + ((v - va) * (ub - ua)) / (vb - va)) isInside = !isInside;
    }
    return isInside;
  };
  return { bounds: [u0, v0, u1, v1], holds };
}
