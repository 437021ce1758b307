import type { PatientPoint } from "../geometry/affine.ts";
import { add, distance, dot, scale, subtract } from "../geometry/vector.ts";
import { roundMm } from "./diameters.ts";
import type { MidlineShift } from "./measures.ts";
import type { ShiftPoints } from "./measuring.ts";

/** How far the third point lies from the line through the first two. */
export function shiftOf(points: ShiftPoints): MidlineShift {
  const { lineMm, displacedMm } = points;
  const line = subtract(lineMm[1], lineMm[0]);
  const footMm = add(lineMm[0], scale(line, dot(subtract(displacedMm, lineMm[0]), line) / (dot(line, line) || 1)));
  const towards = displacedMm[0] > footMm[0] ? "left" : "right";
  return { ...points, footMm, towards, shiftMm: roundMm(distance(displacedMm, footMm)) };
}

/** The two clicks that lie farthest apart are the midline's ends, in whatever order the three were made. */
export function shiftPointsOf(plane: ShiftPoints["plane"], clicks: readonly PatientPoint[]): ShiftPoints {
  const ways = clicks.map((displacedMm, n): ShiftPoints => {
    const [from, to] = clicks.toSpliced(n, 1);
    return { plane, lineMm: [from, to], displacedMm };
  });
  return ways.sort((a, b) => distance(...b.lineMm) - distance(...a.lineMm))[0];
}
