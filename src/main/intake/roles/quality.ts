import type { ReadCandidate } from "./propose.ts";

/** A brain is about 120 mm high, and wider and longer than that. */
const WHOLE_BRAIN_MM = 110;
const OTHER_ANATOMY =
  /spine|spinal|cervical|thoracic|lumbar|[hbl]ws|neck|orbit|pituit|sella|hypoph|hippoc|\b(iac|iam)s?\b/i;

/** Best first: of the brain, surely of its weighting, covering all of it, original, and then with the finest voxels. */
export function rankByQuality(candidates: readonly ReadCandidate[]): ReadCandidate[] {
  const ranked = candidates.map((candidate) => ({ candidate, flaws: listFlaws(candidate) }));
  ranked.sort((a, b) => a.flaws.map((flaw, i) => flaw - b.flaws[i]).find((difference) => difference !== 0) ?? 0);
  return ranked.map(({ candidate }) => candidate);
}

export const areEqual = (a: ReadCandidate, b: ReadCandidate): boolean => String(listFlaws(a)) === String(listFlaws(b));

function listFlaws({ series: { shape }, evidence, doubt }: ReadCandidate): number[] {
  const spacingMm = shape?.spacingMm ?? [];
  const coverageMm = Math.min(WHOLE_BRAIN_MM, ...spacingMm.map((stepMm, i) => stepMm * (shape?.size[i] ?? 0)));
  const isDerived =
    /^DERIVED|REFORMAT/i.test(evidence.imageType ?? "") ||
    /reformat|rfmt|mpr.(ax|tra|cor|sag)/i.test(evidence.description);
  return [
    Number(OTHER_ANATOMY.test(evidence.description.replaceAll("_", " "))),
    Number(doubt !== undefined),
    -Math.floor(coverageMm / 10),
    Number(isDerived),
    Math.round(4 * Math.max(1, ...spacingMm)),
    Number(shape?.plane !== "axial"),
    // Programs add to the names of the files that they derive.
    evidence.nameLength ?? 0,
    // Of two alike, the later is the repeat that was needed, or the one with more enhancement.
    -(evidence.seconds ?? 0),
    -(evidence.seriesNumber ?? 0),
  ];
}
