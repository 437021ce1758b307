import type { Workbench } from "../editing/workbench.ts";
import { display } from "../state/display.svelte.ts";
import type { Calliper } from "../views/calliper.ts";
import { CROSSHAIR_TOOL } from "../views/tools.ts";
import type { Frame, ViewTool } from "../views/view-tool.ts";
import { diameterCallipers, midlineCallipers, rulerCallipers, shiftCallipers } from "./callipers.ts";
import { withGrips } from "./grips.ts";
import { lastingMeasurer, type Measurer } from "./measurer.svelte.ts";
import { diametersTool, rulerTool, ShiftTool } from "./tools.svelte.ts";

/** All that measuring one case needs. It lasts as long as the case is open. */
export interface Instruments {
  readonly measurer: Measurer;
  /** Stands in for the plain crosshair, so that measurements can be dragged without a change of tool. */
  readonly crosshair: ViewTool;
  readonly ruler: ViewTool;
  readonly diameters: ViewTool;
  readonly shift: ShiftTool;
}

const INSTRUMENTS = new WeakMap<Workbench, Instruments>();

export function instrumentsOf(workbench: Workbench): Instruments {
  const known = INSTRUMENTS.get(workbench);
  if (known) return known;
  const measurer = lastingMeasurer(workbench.editor);
  const made = {
    measurer,
    crosshair: withGrips(measurer, CROSSHAIR_TOOL),
    ruler: rulerTool(measurer),
    diameters: diametersTool(measurer),
    shift: new ShiftTool(measurer),
  };
  INSTRUMENTS.set(workbench, made);
  return made;
}

/** What the Read step draws in one view. */
export function callipersOf({ measurer, shift }: Instruments, frame: Frame): Calliper[] {
  const { measures, drawn } = measurer;
  if (!measures || display.isPeeking) return [];
  const { midline, midlineShift, rulers } = measures;
  // The fitted midline would lead the hand that is placing the true one.
  const isShifting = display.tool === shift;
  const shifts = midlineShift ? shiftCallipers(midlineShift, frame) : [];
  const showsMidline = display.isMeasuring && display.overlay && !isShifting && shifts.length === 0;
  return [
    ...(showsMidline ? midlineCallipers(midline, frame) : []),
    ...drawn.flatMap((lesion) => diameterCallipers(lesion, frame)),
    ...(isShifting ? shift.callipers(frame) : shifts),
    ...rulers.flatMap((ruler) => rulerCallipers(ruler, frame)),
  ];
}
