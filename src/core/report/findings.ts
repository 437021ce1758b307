import type { FollowUpSummary } from "../follow-up/summary.ts";
import * as measure from "../measure/index.ts";
import { NOTHING_FOUND } from "../notice.ts";
import { counted, listed } from "../text.ts";
import { formatVolume, NOT_ASSESSABLE } from "../volumes.ts";
import { inSentence, placeText, present, sentences, shiftText } from "./phrases.ts";
import { byImportance, type Reported } from "./reported.ts";

/** The rest are left to the table, as are the volumes of each label. */
const MOST_DESCRIBED = 3;

/** `all` are those that are described, in order. An area's size is given once. */
function describeLesion(lesion: measure.MeasuredLesion, n: number, all: readonly measure.MeasuredLesion[]): string {
  const { name, diameters, sizeOf, volumesMl } = lesion;
  const isNewArea = all.findIndex(({ areaId }) => areaId === lesion.areaId) === n;
  const areaSize = measure.formatAreaSize(lesion);
  const size = present(
    measure.formatSize(lesion),
    volumesMl[sizeOf] !== NOT_ASSESSABLE && formatVolume(volumesMl[sizeOf]),
    isNewArea ? areaSize && `within T2/FLAIR abnormality of ${areaSize}` : "within the same abnormality",
  );
  const figures = diameters && `${measure.formatDiameters(diameters)} (${measure.formatProduct(diameters.productMm2)})`;
  return sentences(
    `${name} (${present(placeText(lesion), measure.formatCrossing(lesion)).join("; ")}) ` +
      `${sizeOf === "core" ? "has a core of" : "measures"} ${size.join(", ")}`,
    present(figures && `RANO diameters ${figures}`, measure.formatMeasurable(lesion)).join(", "),
  );
}

/** It names no date, so that it can be shown while identities are hidden. */
function describeChange({ changes: { columns, rows }, newLesions, points }: FollowUpSummary): string[] {
  const against = columns.map(({ title, date }, n) => {
    const changed = rows.filter(({ earlier }) => earlier[n].change);
    const text = changed.map((row) => `${inSentence(row.title)} ${row.earlier[n].change}`).join(", ");
    const doubt = points.some((point) => point.date === date && !point.isReviewed) ? " (contours not reviewed)" : "";
    return text && `against the ${listed(title.toLowerCase().split(", "))} study${doubt}: ${text}`;
  });
  const added = newLesions && (newLesions.length > 0 ? `new: ${listed(newLesions)}` : "no new lesion");
  return [...against, added].map((part) => sentences(part));
}

export function draftFindings({ measures, followUp }: Pick<Reported, "measures" | "followUp">): string {
  const { lesions, cavityMl } = measures;
  const described = byImportance(lesions).slice(0, MOST_DESCRIBED);
  const others = lesions.length - described.length;
  return present(
    lesions.length === 0 && NOTHING_FOUND,
    ...lesions.filter((lesion) => described.includes(lesion)).map(describeLesion),
    sentences(
      lesions.length > 0 && `sizes are ${measure.SIZE_ORDER}`,
      lesions.some(({ diameters }) => diameters) && measure.formatMethod(measures.method),
      others > 0 && `${counted(others, "further lesion is", "further lesions are")} given in the table`,
    ),
    sentences(cavityMl > 0 && `resection cavity ${formatVolume(cavityMl)}`, shiftText(measures)),
    ...(followUp ? describeChange(followUp) : []),
  ).join("\n\n");
}
