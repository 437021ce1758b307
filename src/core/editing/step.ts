import { z } from "zod";
import { mapPoint } from "../geometry/affine.ts";
import { patientToVoxel } from "../geometry/grid.ts";
import { perAxis } from "../geometry/vector.ts";
import type { Volume } from "../image/volume.ts";
import type { Segmentation } from "../segmentation.ts";
import { IMPORT, type Import } from "../transfer/segments.ts";
import { applyDifference, invertDifference, type Difference } from "./difference.ts";
import { LESION_RECORD, type LesionRecord } from "./lesion-record.ts";

const records = z.array(LESION_RECORD).readonly();

/** One finished operation, as plain JSON. Part of the stored format. */
export const STEP = z
  .strictObject({
    /** An undo or a redo is a step of its own, which carries the name of the edit that it concerns. */
    kind: z.enum(["edit", "undo", "redo"]),
    name: z.string().min(1).max(200),
    voxels: z.custom<Difference>(
      (runs) => Array.isArray(runs) && runs.length % 4 === 0 && runs.every((n) => Number.isInteger(n) && n >= 0),
    ),
    /** The records that the step touches, as it found and as it left them. */
    lesions: z.strictObject({ before: records, after: records }).readonly(),
    /** Where the labels came from a file. */
    imported: IMPORT.optional(),
  })
  .readonly();

export type Step = z.infer<typeof STEP>;

/** The name of the step that returns to the networks' result. Part of the stored format. */
export const REVERT_ALL = "Revert everything";

/** All of a case that steps change. */
export interface EditState {
  readonly labels: Volume<Uint8Array>;
  /** In order of id. */
  readonly lesions: readonly LesionRecord[];
  /** The imports that stand, oldest first, with a gap for each return to the networks' result. */
  readonly imports?: readonly (Import | undefined)[];
}

export function importsAfter({ imports = [] }: EditState, { kind, name, imported }: Step): EditState["imports"] {
  if (!imported && name !== REVERT_ALL) return imports;
  return kind === "undo" ? imports.slice(0, -1) : [...imports, imported];
}

/** The state before the first step, with a copy of the networks' labels. */
export function initialState({ labels, lesions }: Pick<Segmentation, "labels" | "lesions">): EditState {
  const toVoxel = patientToVoxel(labels.grid);
  return {
    labels: { grid: labels.grid, data: labels.data.slice() },
    lesions: lesions.map(({ centre }, n) => {
      const voxel = mapPoint(toVoxel, centre);
      return { id: n + 1, seed: perAxis((i) => Math.max(0, Math.round(voxel[i]))), status: "unreviewed" };
    }),
  };
}

/** Changes the labels in place. Throws, and changes nothing, unless the voxels are as the step found them. */
export function applyStep(state: EditState, step: Step): EditState {
  const { labels } = state;
  applyDifference(labels.data, step.voxels);
  const { before, after } = step.lesions;
  const touched = new Set([...before, ...after].map(({ id }) => id));
  const lesions = [...state.lesions.filter(({ id }) => !touched.has(id)), ...after].sort((a, b) => a.id - b.id);
  return { labels, lesions, imports: importsAfter(state, step) };
}

/** The step that takes `step` back. */
export const reverseStep = ({ voxels, lesions, ...rest }: Step, kind: "undo" | "redo"): Step => ({
  ...rest,
  kind,
  voxels: invertDifference(voxels),
  lesions: { before: lesions.after, after: lesions.before },
});
