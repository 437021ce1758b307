import type { FollowUpSummary } from "../follow-up/summary.ts";
import { LABEL_NAMES } from "../imaging/labels.ts";
import { LABEL, REGION_NAMES, type Region } from "../labels.ts";
import * as measure from "../measure/index.ts";
import { NOTHING_FOUND } from "../notice.ts";
import { capitalised, counted, listed } from "../text.ts";
import { formatVolume, NOT_ASSESSABLE, type VolumesMl } from "../volumes.ts";
import { byImportance, type Reported } from "./reported.ts";
import type { Passages } from "./wording.ts";

/** The rest are left to the table. */
const MOST_DESCRIBED = 3;

export const SHORT_NAMES: Record<Region, string> = { ...REGION_NAMES, oedema: LABEL_NAMES.get(LABEL.oedema) ?? "" };

/** Leaves "T2" and "RANO" alone. */
const inSentence = (title: string): string => title.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());

const present = (...parts: (string | false | undefined)[]): string[] => parts.filter((part): part is string => !!part);

const sentences = (...parts: (string | false | undefined)[]): string =>
  present(...parts)
    .map((part) => `${capitalised(part).replace(/\.$/, "")}.`)
    .join(" ");

const volumesText = (volumesMl: VolumesMl, regions: readonly Region[]): string =>
  regions
    .filter((region) => volumesMl[region] !== NOT_ASSESSABLE && volumesMl[region] > 0)
    .map((region) => `${inSentence(SHORT_NAMES[region])} ${formatVolume(volumesMl[region])}`)
    .join(", ");

const ALL_PARTS = ["whole", "enhancing", "nonEnhancingCore", "oedema"] as const;

const sided = (side: measure.Side): string => (side === "midline" ? "in the midline" : `${side}-sided`);

const placeOf = (lesion: measure.MeasuredLesion): string =>
  lesion.locations.length > 0 ? measure.formatPlace(lesion) : sided(lesion.side);

function describeLesion(lesion: measure.MeasuredLesion): string {
  const { name, diameters, volumesMl, sizeOf } = lesion;
  const figures = diameters && `${measure.formatDiameters(diameters)} (${measure.formatProduct(diameters.productMm2)})`;
  return sentences(
    `${name} (${present(placeOf(lesion), measure.formatCrossing(lesion)).join("; ")}) ` +
      `${sizeOf === "core" ? "has a core of" : "measures"} ${measure.formatSize(lesion)} (${measure.SIZE_ORDER})`,
    volumesText(volumesMl, ALL_PARTS),
    present(figures && `RANO diameters ${figures}`, measure.formatMeasurable(lesion)).join(", "),
  );
}

/** It names no date, so that it can be shown while identities are hidden. */
function describeChange({ changes: { columns, rows }, newLesions }: FollowUpSummary): string[] {
  const against = columns.map(({ title }, n) => {
    const changed = rows.filter(({ earlier }) => earlier[n].change);
    const text = changed.map((row) => `${inSentence(row.title)} ${row.earlier[n].change}`).join(", ");
    return text && `against the ${listed(title.toLowerCase().split(", "))} study: ${text}`;
  });
  const added = newLesions && (newLesions.length > 0 ? `new: ${listed(newLesions)}` : "no new lesion");
  return [...against, added].map((part) => sentences(part));
}

const shiftText = ({ midlineShift }: measure.CaseMeasures): string | undefined =>
  midlineShift && `midline shift ${measure.formatShift(midlineShift)}`;

function draftFindings({ measures, followUp }: Pick<Reported, "measures" | "followUp">): string {
  const { lesions, volumesMl, cavityMl } = measures;
  const totals = volumesText(volumesMl, ALL_PARTS);
  const others = lesions.length - MOST_DESCRIBED;
  return present(
    lesions.length === 0 && NOTHING_FOUND,
    lesions.length > 1 && sentences(`${lesions.length} lesions were segmented`, totals && `in all: ${totals}`),
    ...byImportance(lesions).slice(0, MOST_DESCRIBED).map(describeLesion),
    others > 0 && `${counted(others, "further lesion is", "further lesions are")} given in the table.`,
    sentences(cavityMl > 0 && `resection cavity ${formatVolume(cavityMl)}`, shiftText(measures)),
    ...(followUp ? describeChange(followUp) : []),
  ).join("\n\n");
}

function describeAll({ lesions, volumesMl }: measure.CaseMeasures): string {
  const [main] = byImportance(lesions);
  const crossing = measure.formatCrossing(main);
  const place = placeOf(main) + (crossing ? ` (${crossing})` : "");
  const volumes = volumesText(volumesMl, ["whole", "core", "enhancing"]);
  return lesions.length > 1
    ? sentences(`${lesions.length} lesions, the main one ${place}`, volumes && `in all: ${volumes}`)
    : sentences(`one lesion, ${place}`, volumes);
}

function draftImpression({ measures, followUp }: Pick<Reported, "measures" | "followUp">): string {
  const response = followUp?.response;
  return present(
    sentences(measures.lesions.length > 0 ? describeAll(measures) : NOTHING_FOUND, shiftText(measures)),
    response &&
      sentences(
        `RANO: ${inSentence(response.category)} (${inSentence(response.standing).replace(/\.$/, "")})`,
        response.needsConfirmation && "it needs confirmation on a later scan",
      ),
  ).join("\n");
}

/** What the passages say until the reader writes their own. */
export const draftPassages = (reported: Pick<Reported, "measures" | "followUp">): Passages => ({
  findings: draftFindings(reported),
  impression: draftImpression(reported),
});
