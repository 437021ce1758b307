import type { PatientPoint } from "../../core/geometry/affine.ts";
import { distance } from "../../core/geometry/vector.ts";
import { diametersAlong, dragPerpendicular } from "../../core/measure/drag.ts";
import { shiftPointsOf } from "../../core/measure/midline-shift.ts";
import { sheetAt } from "../../core/measure/sheets.ts";
import { GRIP_PIXELS, type Frame, type ViewTool } from "../views/view-tool.ts";
import { isInSlice } from "./callipers.ts";
import type { Measurer } from "./measurer.svelte.ts";

/** A hand that shakes less than this while it clicks has not dragged. */
const SHAKE_PIXELS = 3;

/** An end of a measurement, which the reader can drag. */
interface Grip {
  readonly at: PatientPoint;
  readonly move: (to: PatientPoint) => void;
}

function diameterGrips(measurer: Measurer, frame: Frame): Grip[] {
  const { survey } = measurer;
  if (!survey) return [];
  return measurer.drawn.flatMap(({ id, diameters }): Grip[] => {
    if (!diameters || !isInSlice(frame, "axial", diameters.long.ends[0])) return [];
    const lesion = survey.lesions.find((one) => one.id === id);
    const sheet = lesion && sheetAt(lesion.sheets, frame.depthMm);
    if (!sheet) return [];
    const { long, short } = diameters;
    const moveLong = (end: number, to: PatientPoint): void => {
      const moved = diametersAlong(sheet, [long.ends[1 - end], to]);
      if (moved) measurer.proposeDiameters(survey, lesion, moved);
    };
    const moveShort = (end: number, to: PatientPoint): void =>
      measurer.proposeDiameters(survey, lesion, dragPerpendicular(sheet, diameters, end, to));
    return [
      ...long.ends.map((at, end) => ({ at, move: (to: PatientPoint) => moveLong(end, to) })),
      ...short.ends.map((at, end) => ({ at, move: (to: PatientPoint) => moveShort(end, to) })),
    ];
  });
}

function shiftGrips(measurer: Measurer, frame: Frame): Grip[] {
  const shift = measurer.measuring.midlineShift;
  if (!shift || !isInSlice(frame, shift.plane, shift.displacedMm)) return [];
  const points = [...shift.lineMm, shift.displacedMm];
  return points.map((at, n) => ({
    at,
    move: (to) => measurer.propose({ midlineShift: shiftPointsOf(shift.plane, points.with(n, to)) }),
  }));
}

function gripAt(measurer: Measurer, frame: Frame, point: PatientPoint): Grip | undefined {
  return [...diameterGrips(measurer, frame), ...shiftGrips(measurer, frame)]
    .filter(({ at }) => distance(at, point) * frame.pixelsPerMm < GRIP_PIXELS)
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))
    .at(0);
}

/** The same tool, except that a drag from an end of a diameter or of the midline shift moves that end. */
export const withGrips = (measurer: Measurer, tool: ViewTool): ViewTool => ({
  ...tool,
  cursorAt: (frame, point) => gripAt(measurer, frame, point) && "move",
  press(press) {
    const grip = gripAt(measurer, press.frame, press.point);
    if (!grip) return tool.press(press);
    let hasMoved = false;
    return {
      move({ point, frame }) {
        hasMoved ||= distance(point, press.point) * frame.pixelsPerMm > SHAKE_PIXELS;
        if (hasMoved) grip.move(point);
      },
      release: () => (hasMoved ? measurer.decide() : tool.press(press)?.release?.(press)),
    };
  },
});
