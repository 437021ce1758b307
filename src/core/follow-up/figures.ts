import { boxAround } from "../editing/pieces.ts";
import { spansWith, type Span } from "../editing/spans.ts";
import { boxSize } from "../geometry/box.ts";
import type { Grid } from "../geometry/grid.ts";
import { length } from "../geometry/vector.ts";
import type { Volume } from "../image/volume.ts";
import { REGION_LABELS } from "../labels.ts";
import type { CaseMeasures, MeasuredLesion } from "../measure/measures.ts";
import type { Method } from "../measure/vocabulary.ts";
import type { ByRole } from "../roles.ts";
import type { VolumesMl } from "../volumes.ts";
import type { Criterion } from "./rano.ts";
import type { Visit } from "./timeline.ts";

export interface FollowedLesion extends MeasuredLesion {
  /** In mm² and mL. Both are 0 only where it has nothing that the method measures. */
  readonly sizes: Record<Criterion, number>;
  /** Empty under the method of whole tumour. */
  readonly coreSpans: readonly Span[];
  /** No voxel of it lies further from its centre. */
  readonly reachMm: number;
}

/** Under the methods of enhancement, a lesion that does not enhance is listed, but is no disease for RANO. */
export const isDisease = ({ sizes }: FollowedLesion): boolean => sizes.volume > 0;

interface Acquisition {
  readonly sliceMm: number;
  readonly fieldTesla?: number;
  readonly isFromAnotherStudy: boolean;
}

/** All that follow-up keeps of a case. It holds no volume, so that many priors take little memory. */
export interface Figures {
  readonly grid: Grid;
  /** The one that was used, which is not the one asked for where the sequences cannot show that. */
  readonly method: Method;
  readonly volumesMl: VolumesMl;
  readonly lesions: readonly FollowedLesion[];
  readonly sequences: ByRole<Acquisition>;
  /** The networks' checksums. */
  readonly model: string;
  readonly damage?: string;
}

export interface TimePoint extends Visit {
  readonly figures: Figures;
}

export const followedLesions = ({ lesions, method }: CaseMeasures, labels: Volume<Uint8Array>): FollowedLesion[] =>
  lesions.map((lesion) => ({
    ...lesion,
    // The diameters of a sliver can multiply to 0, which would read as a complete response.
    sizes: {
      products: lesion.measuredMl > 0 ? Math.max(1, lesion.diameters?.productMm2 ?? 0) : 0,
      volume: lesion.measuredMl,
    },
    coreSpans: method === "whole" ? [] : spansWith(labels.data, lesion.spans, REGION_LABELS.core),
    reachMm: length(boxSize(boxAround(lesion.spans, labels.grid.size))),
  }));
