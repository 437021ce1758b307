import { z } from "zod";

const id = z.int().positive();
const coordinate = z.int().nonnegative();

/** What is known of a lesion besides its shape. Part of the stored format. */
export const LESION_RECORD = z
  .strictObject({
    /** The networks' lesions are 1, 2, ... in the order of `Segmentation.lesions`. The reader's follow. */
    id,
    /** A voxel of the case's grid that is inside the lesion, or was when the lesion last existed. */
    seed: z.tuple([coordinate, coordinate, coordinate]).readonly(),
    /** Only unreviewed and accepted lesions have voxels. */
    status: z.enum(["unreviewed", "accepted", "rejected", "erased", "merged"]),
    splitFrom: id.optional(),
    mergedInto: id.optional(),
  })
  .readonly();

export type LesionRecord = z.infer<typeof LESION_RECORD>;

export const isPresent = ({ status }: LesionRecord): boolean => status === "unreviewed" || status === "accepted";
