import { BY_HAND } from "../../../core/editing/by-hand.ts";
import type { Edit } from "../../../core/editing/lesion-edits.ts";
import { cutThrough, fillPolygon } from "../../../core/editing/polygon.ts";
import { redrawOutline } from "../../../core/editing/redraw.ts";
import { apart, sectionOf, type Slice, type SlicePoint } from "../../../core/editing/slice.ts";
import type { EditTool } from "../edit-tool.ts";
import type { Editor } from "../editor.svelte.ts";
import { drawLine, onScreen, placeOf, sameSlice, shownSlice } from "../places.ts";
import { inkOf, paintEdit } from "./brushes.ts";

interface Line {
  readonly slice: Slice;
  readonly points: readonly SlicePoint[];
  readonly ctrlKey: boolean;
}

interface Lasso {
  readonly isClosed: boolean;
  readonly colour: (line: Line) => string;
  readonly edit: (line: Line) => Edit | undefined;
}

/** In voxels. A shorter line is a click, or a slip of the hand. */
const LEAST_LINE = 1.5;

/** Follows the pointer with a line, and makes an edit of it at the release. */
function lasso(editor: Editor, { isClosed, colour, edit }: Lasso): Pick<EditTool, "press" | "draw"> {
  const { grid } = editor.labels;
  let line = $state.raw<Line>();
  const isLong = ({ points }: Line): boolean => points.some((point) => apart(point, points[0]) >= LEAST_LINE);
  return {
    press(first) {
      line = undefined;
      return editor.drag(
        first,
        ({ frame, point: patient }) => {
          const { slice, point } = placeOf(grid, frame.plane, patient);
          line = { slice, points: [...(line?.points ?? []), point], ctrlKey: first.ctrlKey };
          return undefined;
        },
        () => (line && isLong(line) ? edit(line) : undefined),
      );
    },
    draw(context, frame) {
      if (!editor.stroke || !line || !sameSlice(line.slice, shownSlice(grid, frame))) return;
      const points = line.points.map((point) => onScreen(grid, frame, point));
      drawLine(context, points, colour(line));
      context.setLineDash([4, 4]);
      if (isClosed) drawLine(context, [points[0], points[points.length - 1]], colour(line));
    },
  };
}

export function freehandTool(editor: Editor): EditTool {
  const erases = ({ ctrlKey }: Line): boolean => ctrlKey !== editor.options.removes;
  return {
    hint: "Draw around an area. Hold Ctrl to swap adding and removing.",
    choices: ["removes"],
    ...lasso(editor, {
      isClosed: true,
      colour: (line) => inkOf(editor, erases(line)),
      edit: (line) =>
        paintEdit(
          editor,
          BY_HAND.freehand,
          fillPolygon(editor.labels.grid.size, line.slice, line.points),
          erases(line),
        ),
    }),
  };
}

export const scissorsTool = (editor: Editor): EditTool => ({
  hint: "Draw around an area to erase it on every slice of that plane.",
  choices: ["outside", "onlyErases"],
  ...lasso(editor, {
    isClosed: true,
    colour: () => "white",
    edit({ slice, points }) {
      const side = editor.options.cutsOutside ? "outside" : "inside";
      return paintEdit(editor, "Scissors", cutThrough(editor.labels.grid.size, slice.axis, points, side), true);
    },
  }),
});

export const redrawTool = (editor: Editor): EditTool => ({
  hint: "Start on an outline, draw where it should run, and end on it again.",
  ...lasso(editor, {
    isClosed: false,
    colour: () => "white",
    edit({ slice, points }) {
      const wanted = redrawOutline(sectionOf(editor.labels, slice), points);
      if (!wanted) editor.notice = { tone: "warning", text: "Start and end the line on the same outline." };
      return wanted && { name: BY_HAND.redraw, wanted };
    },
  }),
});
