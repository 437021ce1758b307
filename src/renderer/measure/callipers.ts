import type { PatientPoint } from "../../core/geometry/affine.ts";
import type { Plane } from "../../core/geometry/grid.ts";
import { add, cross, distance, dot, normalise, perAxis, scale, subtract } from "../../core/geometry/vector.ts";
import { depthAxis, planeNormal } from "../../core/imaging/planes.ts";
import { formatDiameters, formatLength, formatShift } from "../../core/measure/format.ts";
import type { MeasuredLesion, Midline, MidlineShift } from "../../core/measure/measures.ts";
import type { Ruler } from "../../core/measure/measuring.ts";
import type { Calliper } from "../views/calliper.ts";
import type { Frame } from "../views/view-tool.ts";

const MIDLINE_REACH_MM = 100;

export const isInSlice = (frame: Frame, plane: Plane, point: PatientPoint): boolean =>
  frame.plane === plane && Math.abs(point[depthAxis(plane)] - frame.depthMm) < 0.5;

export function diameterCallipers(
  { id, diameters }: Pick<MeasuredLesion, "id" | "diameters">,
  frame: Frame,
): Calliper[] {
  if (!diameters || !isInSlice(frame, "axial", diameters.long.ends[0])) return [];
  const rightmost = ({ ends }: Pick<Calliper, "ends">): number => Math.max(ends[0][0], ends[1][0]);
  const [other, labelled] = [diameters.long, diameters.short].sort((a, b) => rightmost(a) - rightmost(b));
  return [
    { kind: "diameter", ends: other.ends },
    { kind: "diameter", ends: labelled.ends, label: `${id}: ${formatDiameters(diameters)}` },
  ];
}

export const rulerCallipers = ({ plane, endsMm: ends }: Ruler, frame: Frame): Calliper[] =>
  isInSlice(frame, plane, ends[0]) ? [{ kind: "ruler", ends, label: formatLength(distance(...ends)) }] : [];

export function shiftCallipers(shift: MidlineShift, frame: Frame): Calliper[] {
  if (!isInSlice(frame, shift.plane, shift.displacedMm)) return [];
  return [
    { kind: "shift-guide", ends: shift.lineMm },
    { kind: "shift", ends: [shift.footMm, shift.displacedMm], label: formatShift(shift) },
  ];
}

/** Where the fitted plane cuts an axial or coronal slice. */
export function midlineCallipers({ point, left }: Midline, { plane, depthMm }: Frame): Calliper[] {
  if (plane === "sagittal") return [];
  const inSlice = perAxis((i) => (i === depthAxis(plane) ? depthMm : point[i]));
  const middle = add(inSlice, [dot(left, subtract(point, inSlice)) / left[0], 0, 0]);
  const reach = scale(normalise(cross(left, planeNormal(plane))), MIDLINE_REACH_MM);
  return [{ kind: "midline-guide", ends: [subtract(middle, reach), add(middle, reach)] }];
}
