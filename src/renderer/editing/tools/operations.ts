import { editedSlices } from "../../../core/editing/edited-slices.ts";
import { interpolate } from "../../../core/editing/interpolate.ts";
import type { Patch } from "../../../core/editing/patch.ts";
import type { Slice } from "../../../core/editing/slice.ts";
import { fillHoles, removeIslands, smooth } from "../../../core/editing/tidy.ts";
import { voxelVolumeMl } from "../../../core/geometry/grid.ts";
import { CROSSHAIR_TOOL } from "../../views/tools.ts";
import type { EditTool } from "../edit-tool.ts";
import type { Editor } from "../editor.svelte.ts";
import { placeOf } from "../places.ts";

/** Needs no drawing, so the pointer is free to look through the preview. */
const operation = (name: string, wanted: () => Patch): Omit<EditTool, "hint"> => ({
  ...CROSSHAIR_TOOL,
  isOneOff: true,
  propose: () => ({ name, wanted: wanted() }),
});

const chosenSlice = ({ labels, options: { onlyIn }, shown }: Editor): Slice | undefined =>
  onlyIn && placeOf(labels.grid, onlyIn, shown.navigation.cursor).slice;

export const interpolateTool = (editor: Editor): EditTool => ({
  hint: "Draw or erase on every few slices of one plane. This carries those changes through the slices between.",
  ...operation("Interpolate", () => {
    const { labels, draft } = editor;
    const edits = draft.history.done.map(({ voxels }) => voxels);
    return interpolate(labels, editedSlices(labels, edits));
  }),
});

export const fillHolesTool = (editor: Editor): EditTool => ({
  hint: "Gives the chosen label to unlabelled voxels that are shut in.",
  choices: ["onlyIn"],
  ...operation("Fill holes", () => fillHoles(editor.labels, editor.options.label, chosenSlice(editor))),
});

export const removeIslandsTool = (editor: Editor): EditTool => ({
  hint: "Erases each separate piece below a size, however real it is.",
  settings: [editor.options.islandMl],
  ...operation("Remove islands", () =>
    removeIslands(editor.labels, Math.round(editor.options.islandMl.value / voxelVolumeMl(editor.labels.grid))),
  ),
});

export const smoothTool = (editor: Editor): EditTool => ({
  hint: "Rounds off every outline. Small lesions and nodules are kept.",
  settings: [editor.options.smoothMm],
  choices: ["onlyIn"],
  ...operation("Smooth", () => smooth(editor.labels, editor.options.smoothMm.value, chosenSlice(editor))),
});
