import { mapDirection, rigidMotion, type PatientPoint } from "../../core/geometry/affine.ts";
import { cross, dot, subtract, type Vec3 } from "../../core/geometry/vector.ts";

/** Where the reader stands: 0 and 0 is face to face with the patient, as in a coronal view. */
export interface Orbit {
  readonly aroundDegrees: number;
  readonly aboveDegrees: number;
}

export interface Eye {
  readonly centre: PatientPoint;
  readonly right: Vec3;
  readonly down: Vec3;
  /** Into the screen. */
  readonly ahead: Vec3;
}

export function eyeOf({ aroundDegrees, aboveDegrees }: Orbit, centre: PatientPoint): Eye {
  const right = mapDirection(rigidMotion([0, 0, 1], aroundDegrees, centre), [1, 0, 0]);
  const down = mapDirection(rigidMotion(right, -aboveDegrees, centre), [0, 0, -1]);
  return { centre, right, down, ahead: cross(right, down) };
}

/** In mm from the middle of the view: to the right, down, and away. */
export function project({ centre, right, down, ahead }: Eye, point: PatientPoint): Vec3 {
  const offset = subtract(point, centre);
  return [dot(offset, right), dot(offset, down), dot(offset, ahead)];
}
