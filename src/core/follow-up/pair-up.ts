import type { Rigid } from "../geometry/affine.ts";
import { isDisease, type FollowedLesion } from "./figures.ts";
import type { Match } from "./match.ts";
import { apartMm, overlapOf, type Sighting } from "./overlap.ts";

const LEAST_OVERLAP = 0.1;
/** The brain shifts as a mass comes and goes, so a small lesion may miss its old place altogether. */
const NEAR_MM = 10;

/** Adds to `found` by overlap, and then, among those that are left on both sides, the nearest first. */
export function pairUp(earlier: Sighting[], later: Sighting[], motion: Rigid, found: Map<FollowedLesion, Match>): void {
  const take = (one: Sighting, sources: Sighting[]): unknown =>
    found.set(one.lesion, { earlier: sources.map(({ lesion }) => lesion), isByReader: false });
  // Enhancement within old oedema is new.
  const sourcesFor = (one: Sighting): Sighting[] =>
    earlier.filter(({ lesion }) => isDisease(lesion) || !isDisease(one.lesion));
  for (const one of later.filter(({ lesion }) => !found.has(lesion))) {
    const sources = sourcesFor(one).filter((source) => overlapOf(source, one, motion) >= LEAST_OVERLAP);
    if (sources.length > 0) take(one, sources);
  }
  const near = later
    .flatMap((one) => sourcesFor(one).map((source) => ({ one, source, gapMm: apartMm(source, one, motion) })))
    .filter(({ gapMm }) => gapMm <= NEAR_MM)
    .sort((a, b) => a.gapMm - b.gapMm);
  for (const { one, source } of near) {
    const isTaken = [...found].some(
      ([heir, { earlier }]) => earlier.includes(source.lesion) && isDisease(heir) === isDisease(source.lesion),
    );
    if (!isTaken && !found.has(one.lesion)) take(one, [source]);
  }
}
