import { clipBox } from "../../../core/editing/patch.ts";
import { apart, axesAcross, toSlicePoint, type SlicePoint } from "../../../core/editing/slice.ts";
import { thresholdBox } from "../../../core/editing/threshold.ts";
import { boxGrid, boxVoxels, type Box } from "../../../core/geometry/box.ts";
import { gridCentre, type Plane } from "../../../core/geometry/grid.ts";
import { perAxis } from "../../../core/geometry/vector.ts";
import type { EditTool } from "../edit-tool.ts";
import type { Editor } from "../editor.svelte.ts";
import { drawLine, onScreen, placeOf, shownSlice, type Place } from "../places.ts";

/** In voxels. A shorter drag is a click. */
const LEAST_DIAGONAL = 4;
const COLOUR = "#4cc2ff";

/** A drag gives two of a box's sides. The third stays as it was where the slice cuts `earlier`, or is their mean. */
function boxBetween({ voxel: a, slice: { axis, index } }: Place, { voxel: b }: Place, earlier?: Box): Box {
  const half = Math.round(axesAcross(axis).reduce((sum: number, i) => sum + Math.abs(a[i] - b[i]), 0) / 4);
  const cutsEarlier = earlier && index >= earlier.start[axis] && index < earlier.end[axis];
  const [near, far] = cutsEarlier ? [earlier.start[axis], earlier.end[axis]] : [index - half, index + half + 1];
  return {
    start: perAxis((i) => (i === axis ? near : Math.min(a[i], b[i]))),
    end: perAxis((i) => (i === axis ? far : Math.max(a[i], b[i]) + 1)),
  };
}

export function segmentHereTool(editor: Editor): EditTool {
  const { options, shown } = editor;
  const { grid } = editor.labels;
  const kept = editor.draft.model.probabilities;
  let box = $state.raw<Box>();
  let answers = $state.raw(kept);
  let status = $state.raw<ReturnType<Required<EditTool>["status"]>>();
  let drawnPlane: Plane | undefined;
  let running = new AbortController();

  function place(next: Box | undefined): void {
    running.abort();
    [box, answers, status] = [next && boxVoxels(next) > 0 ? next : undefined, kept, undefined];
  }

  async function runNetworks(inside: Box): Promise<void> {
    const { signal } = (running = new AbortController());
    const wait = (percent: string): void => {
      if (!signal.aborted) status = { text: `Running the networks on this box${percent}`, isWaiting: true };
    };
    wait("");
    const outcome = await shown.segmentBox(inside, ({ fraction }) => wait(`: ${Math.round(100 * fraction)}%`), signal);
    if (signal.aborted) return;
    status = outcome.status === "failed" ? { text: outcome.message, isWaiting: false } : undefined;
    if (outcome.status === "done") answers = outcome.value;
  }

  return {
    hint: "Drag a box around the place. Drag in another plane to set its depth.",
    settings: [options.sensitivityPercent],
    choices: ["replaces"],
    status: () => status,
    press({ frame, point }) {
      const [from, earlier] = [placeOf(grid, frame.plane, point), frame.plane === drawnPlane ? undefined : box];
      let isDrawn = false;
      return {
        move(pointer) {
          const to = placeOf(grid, frame.plane, pointer.point);
          isDrawn ||= apart(from.point, to.point) >= LEAST_DIAGONAL;
          if (isDrawn) place(clipBox(boxBetween(from, to, earlier), grid.size));
        },
        release() {
          if (!isDrawn) return shown.navigation.moveTo(point);
          drawnPlane = frame.plane;
          if (!box) return;
          shown.navigation.moveTo(gridCentre(boxGrid(grid, box)));
          void runNetworks(box);
        },
      };
    },
    propose() {
      const thresholding = { sensitivity: options.sensitivityPercent.value / 100, replaces: options.replaces };
      return box && { name: "Segment here", wanted: thresholdBox(editor.labels, answers, box, thresholding) };
    },
    discard() {
      const hadOne = box !== undefined;
      place(undefined);
      return hadOne;
    },
    draw(context, frame) {
      if (!box) return;
      const { axis, index } = shownSlice(grid, frame);
      const [[x0, y0], [x1, y1]] = [box.start, box.end].map((corner) => toSlicePoint(axis, corner));
      const corners = [x0, x1, x1, x0, x0].map((x, n): SlicePoint => [x - 0.5, (n === 2 || n === 3 ? y1 : y0) - 0.5]);
      if (index < box.start[axis] || index >= box.end[axis]) context.setLineDash([3, 5]);
      drawLine(
        context,
        corners.map((corner) => onScreen(grid, frame, corner)),
        COLOUR,
      );
    },
  };
}
