import type { FollowUpSummary } from "../follow-up/summary.ts";
import { REGIONS } from "../labels.ts";
import type { MeasuredLesion } from "../measure/index.ts";
import type { VolumesMl } from "../volumes.ts";
import type { Reported } from "./reported.ts";

const volumes = (volumesMl: VolumesMl): unknown[] => REGIONS.map((region) => volumesMl[region]);

const ofLesion = ({ area, diameters, ...lesion }: MeasuredLesion): unknown[] => [
  [lesion.id, lesion.side, area.side, lesion.crossesMidline, lesion.coreCrossesMidline, lesion.locations],
  [volumes(lesion.volumesMl), lesion.sizeMm, area.sizeMm],
  [diameters?.long.lengthMm, diameters?.short.lengthMm, lesion.isMeasurable],
];

const ofFollowUp = ({ changes, newLesions, response }: FollowUpSummary): unknown[] => [
  changes.columns.map(({ date }) => date),
  changes.rows.map(({ now, earlier }) => [now, earlier.map(({ figure, change }) => [figure, change])]),
  [newLesions, response?.category, response?.isConfirmed, response?.needsConfirmation !== undefined],
];

/**
 * All that a reader's text may rest on. Cases store its checksum, so it holds figures and no sentences: a release that
 * only rewords the report must not make what has been written or signed look outdated.
 */
export const quotableOf = ({ measures, followUp }: Pick<Reported, "measures" | "followUp">): unknown[] => [
  [volumes(measures.volumesMl), measures.cavityMl, measures.method],
  measures.lesions.map(ofLesion),
  [measures.midlineShift?.shiftMm, measures.midlineShift?.towards],
  followUp && ofFollowUp(followUp),
];
