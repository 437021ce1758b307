import type { Alignment } from "../alignment.ts";
import type { Decisions } from "../cases/decisions.ts";
import type { CaseSubject } from "../cases/subject.ts";
import type { CurrentSegmentation } from "../editing/current.ts";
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

const weightOf = ({ diameters, isMeasurable, spans }: MeasuredLesion): [number, number] => [
  isMeasurable && diameters ? diameters.productMm2 : 0,
  spans.reduce((sum, { start, end }) => sum + end - start, 0),
];

/** Measurable lesions first, by their product; then the others, by their volume. */
export const byImportance = (lesions: readonly MeasuredLesion[]): MeasuredLesion[] =>
  lesions
    .map((lesion) => ({ lesion, weight: weightOf(lesion) }))
    .sort((a, b) => b.weight[0] - a.weight[0] || b.weight[1] - a.weight[1])
    .map(({ lesion }) => lesion);

export const unreviewedOf = ({ lesions }: CaseMeasures): MeasuredLesion[] =>
  lesions.filter(({ status }) => status === "unreviewed");
