import { REGION_NAMES } from "../labels.ts";
import { formatCrossing, type CaseMeasures, type MeasuredLesion, type Side } from "../measure/index.ts";
import { NOTHING_FOUND } from "../notice.ts";
import { listed } from "../text.ts";
import { formatVolume, NOT_ASSESSABLE } from "../volumes.ts";
import { inSentence, placeText, present, sentences, shiftText, SIDED, spelt } from "./phrases.ts";
import { byImportance, type Reported } from "./reported.ts";

const WHERE: Record<Side, string> = { right: "on the right", left: "on the left", midline: "in the midline" };

/** "on the left", or "two on the right and one on the left". */
function sidesOf(lesions: readonly MeasuredLesion[]): string {
  const counts = Object.entries(WHERE)
    .map(([side, where]) => ({ where, count: lesions.filter((lesion) => lesion.side === side).length }))
    .filter(({ count }) => count > 0);
  return counts.length === 1 ? counts[0].where : listed(counts.map(({ count, where }) => `${spelt(count)} ${where}`));
}

/** The lesions of one island of whole tumour. */
function describeArea(lesions: readonly MeasuredLesion[]): string {
  const [first] = lesions;
  const { side } = first.area;
  const isAlike = lesions.every((lesion) => lesion.side === side);
  const area = present(
    (isAlike || side !== "midline") && SIDED[side],
    "area of T2/FLAIR abnormality",
    first.crossesMidline && "that crosses the midline",
  ).join(" ");
  if (lesions.length > 1) {
    return `${spelt(lesions.length)} cores${isAlike ? "" : `, ${sidesOf(lesions)},`} within one ${area}`;
  }
  // A small core at the edge must not decide the side of all the disease.
  if (!isAlike && side !== "midline") return `a ${placeText(first)} core within a ${area}`;
  const crossing = formatCrossing(first);
  return `a ${placeText(first)} lesion${crossing ? ` (${crossing})` : ""}`;
}

function describeAll({ lesions, volumesMl }: CaseMeasures): string {
  const [{ areaId }] = byImportance(lesions);
  const others = lesions.filter((lesion) => lesion.areaId !== areaId);
  const further = others.length > 0 && `${spelt(others.length)} smaller ${others.length > 1 ? "lesions" : "lesion"}`;
  const volumes = ([volumesMl.whole === NOT_ASSESSABLE ? "core" : "whole", "enhancing"] as const)
    .filter((region) => volumesMl[region] !== NOT_ASSESSABLE)
    .map((region) => {
      const name = inSentence(REGION_NAMES[region]);
      return volumesMl[region] === 0 ? `no ${name} segmented` : `${name} ${formatVolume(volumesMl[region])}`;
    });
  return sentences(
    present(
      describeArea(lesions.filter((lesion) => lesion.areaId === areaId)),
      further && `${further} (${sidesOf(others)})`,
    ).join(", and "),
    (lesions.length > 1 ? "in all: " : "") + volumes.join(", "),
  );
}

export function draftImpression({ measures, followUp }: Pick<Reported, "measures" | "followUp">): string {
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
