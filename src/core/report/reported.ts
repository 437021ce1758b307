import type { Alignment } from "../alignment.ts";
import type { Decisions } from "../cases/decisions.ts";
import type { CaseSubject } from "../cases/subject.ts";
import type { CurrentSegmentation } from "../editing/current.ts";
import { countVoxels } from "../editing/spans.ts";
import type { FollowUpSummary } from "../follow-up/summary.ts";
import type { Volume } from "../image/volume.ts";
import type { CaseMeasures, MeasuredLesion } from "../measure/index.ts";
import type { ByRole } from "../roles.ts";
import type { Segmentation } from "../segmentation.ts";
import type { Signature } from "./signature.ts";

/** All that a report is made from. */
export interface Reported {
  readonly subject: CaseSubject;
  readonly origins: ByRole<{ readonly attributes: Readonly<Record<string, string | undefined>> }>;
  readonly settings: { readonly model: string };
  /** What segmented a saved case. */
  readonly software?: string;
  /** As acquired. Those of `keyRoles` are enough. */
  readonly images: ByRole<Volume>;
  readonly alignment: Alignment;
  /** The model's own result. */
  readonly segmentation: Segmentation;
  readonly current: CurrentSegmentation;
  readonly decisions: Decisions;
  readonly signatures: readonly Signature[];
  readonly measures: CaseMeasures;
  readonly followUp?: FollowUpSummary;
}

const voxelsOf = ({ spans }: MeasuredLesion): number => countVoxels(spans);

/** The main lesion, which is the first of the largest area; then those that are measurable, then the rest, by volume. */
export function byImportance(lesions: readonly MeasuredLesion[]): MeasuredLesion[] {
  const areas = new Map<number, number>();
  for (const lesion of lesions) areas.set(lesion.areaId, (areas.get(lesion.areaId) ?? 0) + voxelsOf(lesion));
  const largest = Math.max(...areas.values());
  const main = lesions.find(({ areaId }) => areas.get(areaId) === largest);
  const rank = (lesion: MeasuredLesion): number => (lesion === main ? 2 : Number(lesion.isMeasurable));
  return lesions.toSorted((a, b) => rank(b) - rank(a) || voxelsOf(b) - voxelsOf(a));
}

export const unreviewedOf = ({ lesions }: CaseMeasures): MeasuredLesion[] =>
  lesions.filter(({ status }) => status === "unreviewed");
