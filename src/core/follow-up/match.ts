import { chain, invert, type Rigid } from "../geometry/affine.ts";
import { findLesion } from "../measure/find-lesion.ts";
import { isDisease, type FollowedLesion, type TimePoint } from "./figures.ts";
import { pairUp } from "./pair-up.ts";

export interface Match {
  /** What it was when it was last seen: several lesions after a merge, and none if it is new. */
  readonly earlier: readonly FollowedLesion[];
  readonly isByReader: boolean;
}

/** A lesion has no entry while the registration that it needs is missing. */
export type Matches = ReadonlyMap<FollowedLesion, Match>;

/** A case's own registration comes first, so that its matches are the same from whichever later case they are seen. */
function motionBetween(earlier: TimePoint, later: TimePoint, last: TimePoint): Rigid | undefined {
  const motionOf = (from: TimePoint, to: TimePoint): Rigid | undefined =>
    to.filed.followUp.motions?.[from.filed.id] ?? undefined;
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

    const own = lesions.map((lesion) => ({ lesion, grid }));
    let isSure = true;
    for (let back = n - 1; back >= 0 && isSure && found.size < lesions.length; back--) {
      const motion = motionBetween(before[back], point, points[points.length - 1]);
      const candidates = open[back].map((lesion) => ({ lesion, grid: before[back].figures.grid }));
      if (motion) pairUp(candidates, own, motion, found);
      else isSure = candidates.length === 0;
    }
    for (const lesion of lesions) {
      const match = found.get(lesion) ?? (isSure ? { earlier: [], isByReader: false } : undefined);
      if (match) matches.set(lesion, match);
      // Enhancement that leaves only oedema has gone, and may come back.
      const sources = match?.earlier.filter((source) => isDisease(source) === isDisease(lesion)) ?? [];
      for (const source of sources) heirs.set(source, [...(heirs.get(source) ?? []), lesion]);
    }
  });
  return matches;
}
