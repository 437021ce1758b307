import { chain, invert, type Rigid } from "../geometry/affine.ts";
import { findLesion } from "../measure/find-lesion.ts";
import type { FollowedLesion, TimePoint } from "./figures.ts";
import { apartMm, overlapOf, type Sighting } from "./overlap.ts";

export interface Match {
  /** What it was when it was last seen: several lesions after a merge, and none if it is new. */
  readonly earlier: readonly FollowedLesion[];
  readonly isByReader: boolean;
}

/** A lesion has no entry while the registration that it needs is missing. */
export type Matches = ReadonlyMap<FollowedLesion, Match>;

const LEAST_OVERLAP = 0.1;
/** The brain shifts as a mass comes and goes, so a small lesion may miss its old place altogether. */
const NEAR_MM = 10;

/** A case's own registration comes first, so that its matches are the same from whichever later case they are seen. */
function motionBetween(earlier: TimePoint, later: TimePoint, last: TimePoint): Rigid | undefined {
  const motionOf = (from: TimePoint, to: TimePoint): Rigid | undefined => to.filed.followUp.motions?.[from.filed.id];
  const [first, second] = [earlier, later].map((point) => motionOf(point, last));
  return motionOf(earlier, later) ?? (first && second && chain(first, invert(second)));
}

/** What the reader has said that a lesion was, as long as all of that is still there. */
function readersMatch(lesion: FollowedLesion, own: TimePoint, before: TimePoint[]): FollowedLesion[] | undefined {
  const said = own.filed.followUp.matches?.findLast((match) => findLesion(own.figures, match.lesion) === lesion);
  const found = said?.earlier.map(({ caseId, lesion: ref }) => {
    const point = before.find(({ filed }) => filed.id === caseId);
    return point && findLesion(point.figures, ref);
  });
  return found?.every((one) => one !== undefined) ? found : undefined;
}

/** Links each lesion to the study before, or else to a lesion that had gone. `points` are oldest first. */
export function matchLesions(points: readonly TimePoint[]): Matches {
  const matches = new Map<FollowedLesion, Match>();
  const heirs = new Map<FollowedLesion, FollowedLesion[]>();
  const lastSeen = (lesion: FollowedLesion): FollowedLesion[] => heirs.get(lesion)?.flatMap(lastSeen) ?? [lesion];

  points.forEach((point, n) => {
    const { grid, lesions } = point.figures;
    const before = points.slice(0, n);
    const open = before.map((earlier) => earlier.figures.lesions.filter((lesion) => !heirs.has(lesion)));
    const found = new Map<FollowedLesion, Match>();
    for (const lesion of lesions) {
      const said = readersMatch(lesion, point, before);
      if (said) found.set(lesion, { earlier: [...new Set(said.flatMap(lastSeen))], isByReader: true });
    }

    let isSure = true;
    for (let back = n - 1; back >= 0 && isSure && found.size < lesions.length; back--) {
      const motion = motionBetween(before[back], point, points[points.length - 1]);
      const candidates = open[back].map((lesion) => ({ lesion, grid: before[back].figures.grid }));
      if (motion)
        pairUp(
          candidates,
          lesions.map((lesion) => ({ lesion, grid })),
          motion,
          found,
        );
      else isSure = candidates.length === 0;
    }
    for (const lesion of lesions) {
      const match = found.get(lesion) ?? (isSure ? { earlier: [], isByReader: false } : undefined);
      if (match) matches.set(lesion, match);
      for (const source of match?.earlier ?? []) heirs.set(source, [...(heirs.get(source) ?? []), lesion]);
    }
  });
  return matches;
}

/** Adds to `found` by overlap, and then, among those that are left on both sides, the nearest first. */
function pairUp(earlier: Sighting[], later: Sighting[], motion: Rigid, found: Map<FollowedLesion, Match>): void {
  const take = (one: Sighting, sources: Sighting[]): unknown =>
    found.set(one.lesion, { earlier: sources.map(({ lesion }) => lesion), isByReader: false });
  for (const one of later.filter(({ lesion }) => !found.has(lesion))) {
    const sources = earlier.filter((source) => overlapOf(source, one, motion) >= LEAST_OVERLAP);
    if (sources.length > 0) take(one, sources);
  }
  const near = later
    .flatMap((one) => earlier.map((source) => ({ one, source, gapMm: apartMm(source, one, motion) })))
    .filter(({ gapMm }) => gapMm <= NEAR_MM)
    .sort((a, b) => a.gapMm - b.gapMm);
  for (const { one, source } of near) {
    const isTaken = [...found.values()].some((match) => match.earlier.includes(source.lesion));
    if (!isTaken && !found.has(one.lesion)) take(one, [source]);
  }
}
