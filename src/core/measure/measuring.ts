import { z } from "zod";
import { LOCATIONS, METHODS } from "./vocabulary.ts";

/** LPS millimetres in the case's patient coordinates. */
const point = z.tuple([z.number(), z.number(), z.number()]).readonly();
const line = z.tuple([point, point]).readonly();

/** How a decision names a measured lesion, so that `findLesion` finds it after edits. Part of the stored format. */
export const LESION_REF = z
  .strictObject({
    /** The id of its island of whole tumour. One of several cores has none, lest it pass for its neighbour. */
    areaId: z.int().positive().optional(),
    /** A voxel in the middle of the lesion. */
    atMm: point,
  })
  .readonly();

const LOCATED = z.strictObject({ lesion: LESION_REF, locations: z.array(z.enum(LOCATIONS)).readonly() }).readonly();

const DRAGGED = z
  .strictObject({
    lesion: LESION_REF,
    method: z.enum(METHODS),
    longMm: line,
    shortMm: line,
    /** The sum of the indices of the voxels that were measured. Another sum means other contours. */
    contourSum: z.number(),
  })
  .readonly();

/** Two points on the ideal midline, and the structure that has left it. All lie in one slice. */
const SHIFT = z.strictObject({ plane: z.enum(["axial", "coronal"]), lineMm: line, displacedMm: point }).readonly();

const RULER = z.strictObject({ plane: z.enum(["axial", "coronal", "sagittal"]), endsMm: line }).readonly();

/** What the reader has decided about the measurements. Part of the stored format. */
export const MEASURING = z
  .strictObject({
    method: z.enum(METHODS),
    located: z.array(LOCATED).readonly(),
    dragged: z.array(DRAGGED).readonly(),
    midlineShift: SHIFT,
    rulers: z.array(RULER).readonly(),
  })
  .partial()
  .readonly();

export type LesionRef = z.infer<typeof LESION_REF>;
export type ShiftPoints = z.infer<typeof SHIFT>;
export type Ruler = z.infer<typeof RULER>;
export type Measuring = z.infer<typeof MEASURING>;
