import type { PatientPoint } from "../../core/geometry/affine.ts";
import { distance } from "../../core/geometry/vector.ts";
import { diametersAlong } from "../../core/measure/drag.ts";
import { shiftPointsOf } from "../../core/measure/midline-shift.ts";
import type { ShiftPoints } from "../../core/measure/measuring.ts";
import { sheetAt } from "../../core/measure/sheets.ts";
import { display } from "../state/display.svelte.ts";
import type { Calliper } from "../views/calliper.ts";
import { CROSSHAIR_TOOL } from "../views/tools.ts";
import { GRIP_PIXELS, type Frame, type Pointer, type ViewTool } from "../views/view-tool.ts";
import { isInSlice } from "./callipers.ts";
import { withGrips } from "./grips.ts";
import type { Measurer } from "./measurer.svelte.ts";

const isApart = ({ frame, point }: Pointer, from: PatientPoint): boolean =>
  distance(from, point) * frame.pixelsPerMm > GRIP_PIXELS;

/** A drag draws a ruler or moves an end of one. Bringing its ends together removes it. */
export const rulerTool = (measurer: Measurer): ViewTool => ({
  press(press) {
    const { frame } = press;
    const { rulers = [] } = measurer.measuring;
    const isGripped = (end: PatientPoint): boolean => !isApart(press, end);
    const held = rulers.find(({ plane, endsMm }) => isInSlice(frame, plane, endsMm[0]) && endsMm.some(isGripped));
    const fixed = held ? held.endsMm[1 - held.endsMm.findIndex(isGripped)] : press.point;
    const others = rulers.filter((ruler) => ruler !== held);
    return {
      move(pointer) {
        const drawn = { plane: frame.plane, endsMm: [fixed, pointer.point] } as const;
        if (isApart(pointer, fixed)) measurer.propose({ rulers: [...others, drawn] });
        else measurer.propose(held ? { rulers: others } : {});
      },
      release: () => measurer.decide(),
    };
  },
});

/** A drag across a lesion in an axial view gives it new diameters: the lesion in which the line runs farthest. */
export const diametersTool = (measurer: Measurer): ViewTool =>
  withGrips(measurer, {
    press(press) {
      const { plane, depthMm } = press.frame;
      const { survey } = measurer;
      if (plane !== "axial" || !survey) return CROSSHAIR_TOOL.press(press);
      const move = (pointer: Pointer): void => {
        const lesions = isApart(pointer, press.point) ? survey.lesions : [];
        const crossed = lesions.flatMap((lesion) => {
          const sheet = sheetAt(lesion.sheets, depthMm);
          const diameters = sheet && diametersAlong(sheet, [press.point, pointer.point]);
          return diameters ? { lesion, diameters } : [];
        });
        const best = crossed.sort((a, b) => b.diameters.long.lengthMm - a.diameters.long.lengthMm).at(0);
        if (best) measurer.proposeDiameters(survey, best.lesion, best.diameters);
        else measurer.propose({});
      };
      return { move, release: () => measurer.decide() };
    },
  });

/** Three clicks in one axial or coronal slice. A click in another slice starts again. */
export class ShiftTool implements ViewTool {
  readonly #measurer: Measurer;
  #plane: ShiftPoints["plane"] = "axial";
  clicks = $state.raw<readonly PatientPoint[]>([]);

  constructor(measurer: Measurer) {
    this.#measurer = measurer;
  }

  doubleClick(): void {}

  press(press: Pointer): undefined {
    const { frame, point } = press;
    const earlier = this.#clicksIn(frame);
    if (frame.plane === "sagittal" || !earlier.every((click) => isApart(press, click))) return;
    this.#plane = frame.plane;
    this.clicks = [...earlier, point];
    if (this.clicks.length < 3) return;
    this.#measurer.decide({ midlineShift: shiftPointsOf(frame.plane, this.clicks) });
    display.tool = CROSSHAIR_TOOL;
  }

  /** False where there is none to take back. */
  removePoint(): boolean {
    if (display.tool !== this || this.clicks.length === 0) return false;
    this.clicks = this.clicks.slice(0, -1);
    return true;
  }

  callipers(frame: Frame): Calliper[] {
    const clicks = this.#clicksIn(frame);
    return clicks.slice(-1).map((last) => ({ kind: "shift-guide", ends: [clicks[0], last] }));
  }

  #clicksIn(frame: Frame): PatientPoint[] {
    return this.clicks.filter((click) => isInSlice(frame, this.#plane, click));
  }
}
