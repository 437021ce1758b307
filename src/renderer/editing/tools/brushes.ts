import { sweep, withinRange, type Tip } from "../../../core/editing/brush.ts";
import { growRegion } from "../../../core/editing/grow.ts";
import type { Edit } from "../../../core/editing/lesion-edits.ts";
import { painted } from "../../../core/editing/paint.ts";
import type { Patch } from "../../../core/editing/patch.ts";
import type { PatientPoint } from "../../../core/geometry/affine.ts";
import { depthAxis } from "../../../core/imaging/planes.ts";
import { display } from "../../state/display.svelte.ts";
import type { Frame, Pointer } from "../../views/view-tool.ts";
import type { EditTool } from "../edit-tool.ts";
import type { Editor } from "../editor.svelte.ts";
import type { Intensities } from "../intensities.ts";
import { colourOf, drawSelection, placeOf } from "../places.ts";

/** Gives a selection the chosen label, or erases it. */
export const paintEdit = ({ labels, options }: Editor, name: string, selection: Patch, erases: boolean): Edit => ({
  name,
  wanted: painted(labels, selection, erases ? { label: 0, onlyOver: options.onlyErases } : options),
});

export const inkOf = ({ options }: Editor, erases: boolean): string =>
  colourOf(display.palette.labels, erases ? 0 : options.label);

const tipOf = ({ options }: Editor, { plane }: Frame, radius: number): Tip => ({
  radius,
  flatAlong: options.isBall ? undefined : depthAxis(plane),
});

/** In the layout of all sequences, the options are those of the one last drawn on. */
function takeUpImage({ shown }: Editor, { frame: { picture } }: Pointer): void {
  shown.show(picture.role);
  shown.navigation.showsSubtraction = picture.minus !== undefined;
}

/** A brush, an eraser or, given `intensities`, a brush that keeps to a range of brightness. */
export function brushTool(editor: Editor, name: string, erases: boolean, intensities?: Intensities): EditTool {
  const { options } = editor;
  const { grid } = editor.labels;
  const limited = (selection: Patch, { picture }: Frame): Patch => {
    if (!intensities) return selection;
    const [low, high] = intensities.rangeOf(picture);
    const [least, most] = intensities.extentOf(picture);
    const range = [low > least ? low : -Infinity, high < most ? high : Infinity] as const;
    return withinRange(grid.size, selection, intensities.imageOf(picture).data, range);
  };
  return {
    hint: erases
      ? "Click or drag."
      : `Paints${intensities ? " within a range of brightness" : ""}. Hold Ctrl to erase.`,
    settings: [options.brushMm],
    choices: ["ball", erases ? "onlyErases" : "onlyOver", ...(intensities ? (["range"] as const) : [])],
    press(first) {
      if (intensities) takeUpImage(editor, first);
      const { frame, ctrlKey } = first;
      const tip = tipOf(editor, frame, options.brushMm.value / 2);
      let last = placeOf(grid, frame.plane, first.point).voxel;
      let swept: Patch | undefined;
      return editor.drag(first, ({ point }) => {
        const { voxel } = placeOf(grid, frame.plane, point);
        swept = sweep(grid.size, last, voxel, tip, swept);
        last = voxel;
        return paintEdit(editor, ctrlKey ? "Eraser" : name, limited(swept, frame), erases || ctrlKey);
      });
    },
    draw(context, frame, pointer) {
      if (!pointer) return;
      const { voxel } = placeOf(grid, frame.plane, pointer);
      const tip = sweep(grid.size, voxel, voxel, {
        radius: options.brushMm.value / 2,
        flatAlong: depthAxis(frame.plane),
      });
      const colour = inkOf(editor, erases);
      if (intensities) drawSelection(context, frame, grid, limited(tip, frame), { colour, fillOpacity: 0.35 });
      drawSelection(context, frame, grid, tip, { colour: intensities ? "white" : colour, fillOpacity: 0.1 });
    },
  };
}

const PIXELS_PER_PERCENT = 6;

export function growTool(editor: Editor, intensities: Intensities): EditTool {
  const { options } = editor;
  const { grid } = editor.labels;
  const grown = (frame: Frame, point: PatientPoint): Patch => {
    const [{ black, white }] = frame.picture.sequences;
    const tolerance = (options.tolerancePercent.value / 100) * (white - black);
    const { voxel } = placeOf(grid, frame.plane, point);
    return growRegion(intensities.imageOf(frame.picture), voxel, tolerance, tipOf(editor, frame, options.growMm.value));
  };
  return {
    hint: "Click to take in what is about as bright. Drag sideways to change the tolerance. Hold Ctrl to erase.",
    settings: [options.tolerancePercent, options.growMm],
    choices: ["ball", "onlyOver"],
    press(first) {
      let percent = options.tolerancePercent.value;
      return editor.drag(first, ({ movedPixels: [x] }) => {
        options.tolerancePercent.set((percent += x / PIXELS_PER_PERCENT));
        return paintEdit(editor, "Grow a region", grown(first.frame, first.point), first.ctrlKey);
      });
    },
    draw(context, frame, pointer) {
      if (!pointer || editor.stroke) return;
      drawSelection(context, frame, grid, grown(frame, pointer), { colour: "white", fillOpacity: 0.15 });
    },
  };
}
