import { isDisease, type FollowedLesion, type TimePoint } from "./figures.ts";
import type { Matches } from "./match.ts";

/** One lesion through time: for each time point, the pieces that it has there. */
export type Track = readonly (readonly FollowedLesion[])[];

/** Lesions that ever merge or split share a track, so that a sum over tracks always sets like against like. */
export function tracksOf(points: readonly TimePoint[], matches: Matches): Track[] {
  const all = points.flatMap(({ figures }) => figures.lesions.filter(isDisease));
  const groups = new Map(all.map((lesion) => [lesion, [lesion]]));
  for (const lesion of all) {
    const joined = new Set([lesion, ...(matches.get(lesion)?.earlier ?? [])].flatMap((one) => groups.get(one) ?? []));
    const group = [...joined];
    for (const member of group) groups.set(member, group);
  }
  return [...new Set(groups.values())].map((group) =>
    points.map(({ figures }) => figures.lesions.filter((lesion) => group.includes(lesion))),
  );
}

/** What a lesion was at an earlier time point. */
export function formerSelves(lesion: FollowedLesion, point: TimePoint, matches: Matches): FollowedLesion[] {
  const seen = new Set([lesion]);
  for (const one of seen) for (const source of matches.get(one)?.earlier ?? []) seen.add(source);
  return point.figures.lesions.filter((one) => seen.has(one));
}
