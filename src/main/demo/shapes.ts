import { dot, subtract, type Vec3 } from "../../core/geometry/vector.ts";

/** A number at each point of the patient. */
export type Field = (x: number, y: number, z: number) => number;

/** Roughly the distance in mm to a surface, negative inside it. */
export type Shape = Field;

export function ellipsoid([cx, cy, cz]: Vec3, [rx, ry, rz]: Vec3): Shape {
  const thinnest = Math.min(rx, ry, rz);
  return (x, y, z) => {
    const u = (x - cx) / rx + 1e-6;
    const v = (y - cy) / ry;
    const w = (z - cz) / rz;
    const radius = Math.sqrt(u * u + v * v + w * w);
    const slope = Math.sqrt((u * u) / (rx * rx) + (v * v) / (ry * ry) + (w * w) / (rz * rz));
    const distance = (radius * (radius - 1)) / slope;
    // Inside a flat ellipsoid the nearest surface is a flat side.
    return radius < 1 ? Math.max(distance, -thinnest * Math.sqrt(1 - radius * radius)) : distance;
  };
}

export const ball = (centre: Vec3, radiusMm: number): Shape => ellipsoid(centre, [radiusMm, radiusMm, radiusMm]);

/** A point on a tube's centre line, and the tube's radius there. */
type Knot = readonly [x: number, y: number, z: number, radiusMm: number];

function rod([ax, ay, az, startMm]: Knot, [bx, by, bz, endMm]: Knot): Shape {
  const along = subtract([bx, by, bz], [ax, ay, az]);
  const [dx, dy, dz] = along;
  const squared = dot(along, along);
  return (x, y, z) => {
    const t = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / squared));
    const u = x - ax - t * dx;
    const v = y - ay - t * dy;
    const w = z - az - t * dz;
    return Math.sqrt(u * u + v * v + w * w) - startMm - t * (endMm - startMm);
  };
}

export const tube = (...knots: Knot[]): Shape => join(0, ...knots.slice(1).map((knot, i) => rod(knots[i], knot)));

/** The smaller number, rounded off where the two are closer than `blend`. */
function softMin(a: number, b: number, blend: number): number {
  const overlap = blend - Math.abs(a - b);
  return (a < b ? a : b) - (overlap > 0 ? (overlap * overlap) / (4 * blend) : 0);
}

export const softMax = (a: number, b: number, blend: number): number => -softMin(-a, -b, blend);

export const join = (blendMm: number, ...shapes: Shape[]): Shape =>
  shapes.reduce((a, b) => (x, y, z) => softMin(a(x, y, z), b(x, y, z), blendMm));

export function cut(shape: Shape, hole: Shape, blendMm = 0): Shape {
  return (x, y, z) => softMax(shape(x, y, z), -hole(x, y, z), blendMm);
}

export function within(shape: Shape, bounds: Shape): Shape {
  return (x, y, z) => {
    const distance = shape(x, y, z);
    return distance > 6 ? distance : Math.max(distance, bounds(x, y, z));
  };
}

export function grow(shape: Shape, byMm: number): Shape {
  return (x, y, z) => shape(x, y, z) - byMm;
}

export function roughen(shape: Shape, waves: Field, byMm: number): Shape {
  return (x, y, z) => {
    const distance = shape(x, y, z);
    return distance > 4 * byMm + 2 ? distance - 2 * byMm : distance + byMm * waves(x, y, z);
  };
}

/** A shape given on the patient's left, with its mirror image. */
export function paired(shape: Shape): Shape {
  return (x, y, z) => shape(Math.abs(x), y, z);
}
