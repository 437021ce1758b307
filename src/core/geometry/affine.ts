import { add, cross, dot, perAxis, scale, subtract, type Vec3 } from "./vector.ts";

/**
 * Patient space is DICOM's LPS in mm: x towards the patient's left, y posterior, z superior.
 * Voxel space counts columns, rows and slices from 0, with whole numbers at voxel centres.
 */
export type Space = "voxel" | "patient";

/** The tag exists for the compiler alone: a point of one space cannot be passed as a point of the other. */
export type Point<S extends Space> = Vec3 & { readonly space?: S };
export type VoxelPoint = Point<"voxel">;
export type PatientPoint = Point<"patient">;

/** Takes p to `origin + p[0] * axes[0] + p[1] * axes[1] + p[2] * axes[2]`. */
export interface Affine<From extends Space, To extends Space> {
  readonly origin: Point<To>;
  readonly axes: readonly [Vec3, Vec3, Vec3];
  readonly from?: From;
}

/** A movement of the head: a rotation and a shift. */
export type Rigid = Affine<"patient", "patient">;

export const IDENTITY: Rigid = {
  origin: [0, 0, 0],
  axes: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
};

export const mapDirection = ({ axes }: Affine<Space, Space>, v: Vec3): Vec3 =>
  perAxis((i) => axes[0][i] * v[0] + axes[1][i] * v[1] + axes[2][i] * v[2]);

export const mapPoint = <From extends Space, To extends Space>(
  affine: Affine<From, To>,
  point: NoInfer<Point<From>>,
): Point<To> => add(affine.origin, mapDirection(affine, point));

/** Applies `first`, then `second`. */
export const chain = <A extends Space, B extends Space, C extends Space>(
  first: Affine<A, B>,
  second: Affine<NoInfer<B>, C>,
): Affine<A, C> => ({
  origin: mapPoint(second, first.origin),
  axes: perAxis((i) => mapDirection(second, first.axes[i])),
});

export const determinant = ({ axes }: Affine<Space, Space>): number => dot(axes[0], cross(axes[1], axes[2]));

export function invert<From extends Space, To extends Space>(affine: Affine<From, To>): Affine<To, From> {
  const [a, b, c] = affine.axes;
  const factor = 1 / determinant(affine);
  const rows = [scale(cross(b, c), factor), scale(cross(c, a), factor), scale(cross(a, b), factor)] as const;
  return {
    origin: perAxis((i) => -dot(rows[i], affine.origin)),
    axes: perAxis((column) => perAxis((row) => rows[row][column])),
  };
}

/** Turns by `degrees` about the unit vector `axis` through `centre` (right-handed), then shifts. */
export function rigidMotion(axis: Vec3, degrees: number, centre: PatientPoint, shiftMm: Vec3 = [0, 0, 0]): Rigid {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const turn = (v: Vec3): Vec3 =>
    add(add(scale(v, cos), scale(cross(axis, v), sin)), scale(axis, dot(axis, v) * (1 - cos)));
  return { origin: add(subtract(centre, turn(centre)), shiftMm), axes: perAxis((i) => turn(IDENTITY.axes[i])) };
}
