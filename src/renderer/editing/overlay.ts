import type { Difference } from "../../core/editing/difference.ts";
import type { Volume } from "../../core/image/volume.ts";
import { LABEL } from "../../core/labels.ts";
import type { Marking } from "../imaging/markings.ts";
import { display } from "../state/display.svelte.ts";
import { comparisonMarking } from "../transfer/comparison.ts";
import { changedVoxels } from "./preview.ts";
import type { Workbench } from "./workbench.ts";

/** What the tool in hand would change if its preview were applied. */
export function proposedBy({ editor, toolbox }: Workbench): Difference | undefined {
  const edit = toolbox.tool?.propose?.();
  return edit && editor.differenceOf(edit);
}

/** The labels with the stroke in progress or the preview. */
export function previewedLabels({ editor }: Workbench, proposed: Difference = []): Volume<Uint8Array> {
  const edit = editor.stroke?.edit;
  // Also read where nothing is previewed, so that this follows each step.
  const { grid } = editor.labels;
  return { grid, data: editor.preview.show(edit ? editor.differenceOf(edit) : proposed).data };
}

const inWhite = (volume: Volume<Uint8Array>, values: readonly number[], fillOpacity: number): Marking => ({
  volume,
  colours: new Map(values.map((value) => [value, "white"])),
  fillOpacity,
  outlineOpacity: 0.85,
});

/** Outlines: around what a preview would change, and of the model's own result or a file's labels. */
export function editMarkings({ editor, review }: Workbench, proposed?: Difference): Marking[] {
  if (display.isPeeking) return [];
  return [
    ...(proposed ? [inWhite(changedVoxels(editor.labels, proposed), [1], 0.12)] : []),
    ...(review.compares ? [inWhite(editor.draft.model.labels, Object.values(LABEL), 0)] : []),
    ...(editor.comparison ? [comparisonMarking(editor.comparison)] : []),
  ];
}
