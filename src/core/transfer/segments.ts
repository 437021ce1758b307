import { z } from "zod";

/** What a segment can stand for, in the order of painting: where segments overlap, the later one wins. */
export const MEANINGS = ["whole", "oedema", "core", "enhancing", "necrosis", "cavity"] as const;
export type Meaning = (typeof MEANINGS)[number];

/** One segment, structure or label value of a file. Segments may overlap. */
export interface ImportedSegment {
  readonly name: string;
  /** Undefined where the file leaves it open, so that the reader must say. */
  readonly meaning?: Meaning;
  /** Its voxels on the case's grid, in order. */
  readonly indices: Int32Array;
  /** The part of it that lies beyond the case's grid. */
  readonly outsideMl: number;
}

/** Where a step's labels came from. Part of the stored format. */
export const IMPORT = z
  .strictObject({ format: z.enum(["SEG", "RTSTRUCT", "NIfTI"]), outsideMl: z.number().nonnegative() })
  .readonly();

export type Import = z.infer<typeof IMPORT>;

export interface ImportedFile {
  readonly kind: Import["format"];
  readonly segments: readonly ImportedSegment[];
  readonly notes: readonly string[];
}
