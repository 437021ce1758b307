import type { Alignment, Corrections } from "../../../core/alignment.ts";
import type { Volume } from "../../../core/image/volume.ts";
import type { Progress } from "../../../core/progress.ts";
import type { ByRole } from "../../../core/roles.ts";

/** How far the case's grid reaches beyond the brain. */
export const CASE_MARGIN_MM = 12;

/** From a head on an upright 2 mm grid to the distance in mm from the brain's edge, positive inside. */
export type BrainNetwork = (head: Volume<Float32Array>) => Promise<Volume<Float32Array>>;

export interface AlignOptions {
  readonly runBrainNetwork: BrainNetwork;
  readonly corrections?: Corrections;
  readonly onProgress: (progress: Progress) => void;
}

export interface AlignedStudy {
  readonly alignment: Alignment;
  /** On the grid of `alignment.brain`, and NaN where a series has no data. */
  readonly sequences: ByRole<Volume<Float32Array>>;
}
