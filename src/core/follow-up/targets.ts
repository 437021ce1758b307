import { findLesion } from "../measure/find-lesion.ts";
import { listed } from "../text.ts";
import { sumOf, type Course } from "./burden.ts";
import type { Figures, FollowedLesion } from "./figures.ts";
import type { Baseline } from "./follow-up.ts";
import { RANO, type Criterion } from "./rano.ts";
import type { Track } from "./tracks.ts";

/** The baseline's measurable lesions, largest first. */
export const possibleTargets = ({ lesions }: Figures): FollowedLesion[] =>
  lesions.filter(({ isMeasurable }) => isMeasurable).sort((a, b) => b.sizes.products - a.sizes.products);

/** `areWhole` is false where an edit or another method has left a chosen lesion gone or non-measurable. */
export function targetsOf(baseline: Figures, { targets }: Baseline): { targets: FollowedLesion[]; areWhole: boolean } {
  const possible = possibleTargets(baseline);
  if (!targets) return { targets: possible.slice(0, RANO.mostTargets), areWhole: true };
  const found = targets.map((ref) => findLesion(baseline, ref));
  return {
    targets: possible.filter((lesion) => found.includes(lesion)),
    areWhole: possible.length === 0 || (found.length > 0 && found.every((lesion) => lesion?.isMeasurable)),
  };
}

export const courseOf = (track: Track, targets: readonly FollowedLesion[], criterion: Criterion): Course => ({
  name: nameOf(track[track.length - 1]),
  isTarget: track[0].some((lesion) => targets.includes(lesion)),
  states: track.map((pieces) => ({
    size: sumOf(pieces.map(({ sizes }) => sizes[criterion])),
    isMeasurable: pieces.some(({ isMeasurable }) => isMeasurable),
  })),
});

/** "Lesion 1", or "Lesion 1 (with 4 and 5)" for pieces of one. */
function nameOf(pieces: readonly FollowedLesion[]): string {
  const others = pieces.slice(1).map(({ id }) => id);
  return `${pieces.at(0)?.name ?? ""}${others.length > 0 ? ` (with ${listed(others)})` : ""}`;
}
