import { BY_HAND } from "../../../core/editing/by-hand.ts";
import type { Edit } from "../../../core/editing/lesion-edits.ts";
import { closedSpline, fillPolygon } from "../../../core/editing/polygon.ts";
import { apart, type Slice, type SlicePoint } from "../../../core/editing/slice.ts";
import { GRIP_PIXELS } from "../../views/view-tool.ts";
import type { EditTool } from "../edit-tool.ts";
import type { Editor } from "../editor.svelte.ts";
import { drawHandle, drawLine, onScreen, placeOf, sameSlice, shownSlice } from "../places.ts";
import { inkOf, paintEdit } from "./brushes.ts";

export function splineTool(editor: Editor): EditTool {
  const { options } = editor;
  const { grid } = editor.labels;
  let slice = $state.raw<Slice>({ axis: 0, index: 0 });
  let points = $state.raw<readonly SlicePoint[]>([]);

  const curve = (): readonly SlicePoint[] => (options.hasStraightSides ? points : closedSpline(points));
  const propose = (): Edit | undefined =>
    points.length < 3
      ? undefined
      : paintEdit(editor, BY_HAND.spline, fillPolygon(grid.size, slice, curve()), options.removes);

  /** Keeps the points before `end`, and tells whether there were any at all. */
  function keep(end: number): boolean {
    const hadAny = points.length > 0;
    points = points.slice(0, end);
    return hadAny;
  }

  function finish(): void {
    const edit = propose();
    points = [];
    if (edit) editor.make(edit);
  }

  return {
    hint: "Click points around an area, and drag any to move it. Click the first again, or press Enter, to finish.",
    choices: ["sides", "removes"],
    propose,
    press({ frame, point: patient }) {
      const place = placeOf(grid, frame.plane, patient);
      // Going on to another slice keeps what was drawn on the last.
      if (!sameSlice(slice, place.slice)) finish();
      slice = place.slice;
      const isUnderPointer = (point: SlicePoint): boolean =>
        apart(point, place.point) * frame.pixelsPerMm < GRIP_PIXELS;
      if (!points.some(isUnderPointer)) points = [...points, place.point];
      const held = points.findIndex(isUnderPointer);
      return {
        move({ point }) {
          points = points.map((kept, n) => (n === held ? placeOf(grid, frame.plane, point).point : kept));
        },
        release() {
          if (held === 0 && points.length >= 3 && isUnderPointer(points[0])) finish();
        },
      };
    },
    doubleClick: finish,
    removePoint: () => keep(-1),
    discard: () => keep(0),
    draw(context, frame) {
      if (points.length === 0 || !sameSlice(slice, shownSlice(grid, frame))) return;
      const colour = inkOf(editor, options.removes);
      const line = [...curve(), points[0]].map((point) => onScreen(grid, frame, point));
      drawLine(context, line, colour);
      points.forEach((point, n) => drawHandle(context, onScreen(grid, frame, point), colour, n === 0 ? 5 : 3.5));
    },
  };
}
