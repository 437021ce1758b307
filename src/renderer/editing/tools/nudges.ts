import { BY_HAND } from "../../../core/editing/by-hand.ts";
import { sweep } from "../../../core/editing/brush.ts";
import { dragOutline, pusherAt, type Pusher } from "../../../core/editing/nudge.ts";
import { nearestOutline } from "../../../core/editing/outlines.ts";
import { painted } from "../../../core/editing/paint.ts";
import type { Patch } from "../../../core/editing/patch.ts";
import { sectionOf, toSlicePoint } from "../../../core/editing/slice.ts";
import { display } from "../../state/display.svelte.ts";
import type { EditTool } from "../edit-tool.ts";
import type { Editor } from "../editor.svelte.ts";
import { colourOf, drawHandle, drawSelection, onScreen, placeOf, type Place } from "../places.ts";

export function pushTool(editor: Editor): EditTool {
  const { grid } = editor.labels;
  const { pusherMm } = editor.options;
  const fitting = ({ slice, voxel }: Place): Pusher =>
    pusherAt(sectionOf(editor.labels, slice), toSlicePoint(slice.axis, voxel), pusherMm.value / 2);
  let held: Pusher | undefined;
  return {
    hint: "Press on one side of an outline and push it with the disc, which leaves that side's label behind it.",
    settings: [pusherMm],
    press(first) {
      let last = placeOf(grid, first.frame.plane, first.point);
      const { label, radius } = (held = fitting(last));
      let swept: Patch | undefined;
      return editor.drag(first, ({ frame, point }) => {
        const place = placeOf(grid, frame.plane, point);
        swept = sweep(grid.size, last.voxel, place.voxel, { radius, flatAlong: place.slice.axis }, swept);
        last = place;
        return { name: BY_HAND.push, wanted: painted(editor.labels, swept, { label }) };
      });
    },
    draw(context, frame, pointer) {
      if (!pointer) return;
      const place = placeOf(grid, frame.plane, pointer);
      const { label, radius } = editor.stroke && held ? held : fitting(place);
      const disc = sweep(grid.size, place.voxel, place.voxel, { radius, flatAlong: place.slice.axis });
      drawSelection(context, frame, grid, disc, { colour: colourOf(display.palette.labels, label), fillOpacity: 0.2 });
    },
  };
}

export function dragTool(editor: Editor): EditTool {
  const { grid } = editor.labels;
  const { dragMm } = editor.options;
  return {
    hint: "Take hold of an outline and pull it into place.",
    settings: [dragMm],
    press(first) {
      const from = placeOf(grid, first.frame.plane, first.point);
      const section = sectionOf(editor.labels, from.slice);
      return editor.drag(first, ({ frame, point }) => {
        const wanted = dragOutline(section, from.point, placeOf(grid, frame.plane, point).point, dragMm.value);
        return wanted && { name: BY_HAND.drag, wanted };
      });
    },
    draw(context, frame, pointer) {
      if (!pointer || editor.stroke) return;
      const { slice, point } = placeOf(grid, frame.plane, pointer);
      const grip = nearestOutline(sectionOf(editor.labels, slice), [point])?.sides[0].inner;
      if (grip) drawHandle(context, onScreen(grid, frame, grip.point), colourOf(display.palette.labels, grip.label), 5);
    },
  };
}
