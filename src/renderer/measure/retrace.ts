import type { Retracing } from "../../core/measure/changes.ts";
import type { Workbench } from "../editing/workbench.ts";
import { instrumentsOf } from "./instruments.ts";

export const nextName = (workbench: Workbench, kind: Retracing): string | undefined =>
  instrumentsOf(workbench).measurer.nextName(kind) ?? workbench.editor.draft.history.nextName(kind);

/** Undoes or redoes whatever has its turn: a point of an unfinished shape, a measurement, or an edit of the contours. */
export function retrace(workbench: Workbench, kind: Retracing): void {
  const { editor, toolbox } = workbench;
  const { measurer, shift } = instrumentsOf(workbench);
  if (kind === "undo" && (toolbox.tool?.removePoint?.() || shift.removePoint())) return;
  if (!measurer.retrace(kind)) editor.retrace(kind);
}
