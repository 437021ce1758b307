import type { Corrections } from "../../../core/alignment.ts";
import type { Rigid } from "../../../core/geometry/affine.ts";
import type { Role } from "../../../core/roles.ts";
import { MIN_MATCH } from "./check-registration.ts";
import { guessStarts } from "./guess-starts.ts";
import type { Head } from "./locate-head.ts";
import { measureMatch } from "./measure-match.ts";
import type { Patchwork } from "./patches.ts";
import { refine } from "./refine.ts";
import { runWorkers } from "./run-workers.ts";

/** A sequence other than the reference, and where it is thought to lie. */
export interface Placed {
  readonly role: Role;
  readonly head: Head;
  readonly toReference: Rigid;
  /** The reader set the position, and it is to be used as it is. */
  readonly byReader: boolean;
  /** Further positions to start from, should this one prove wrong. */
  readonly otherStarts: readonly Rigid[];
}

export interface Registered extends Placed {
  readonly match: number;
}

/** Places whole heads to within a few mm, in worker threads. This needs no brain mask. */
export async function placeRoughly(
  fixed: Head,
  others: readonly [Role, Head][],
  { placements }: Corrections,
): Promise<Placed[]> {
  const placed = others.map(([role, head]): Placed => {
    const placement = placements?.[role];
    const [toReference, ...otherStarts] = placement ? [placement.toReference] : guessStarts(fixed, head);
    return { role, head, toReference, otherStarts, byReader: placement?.refine === false };
  });
  const free = placed.filter(({ byReader }) => !byReader);
  const found = await runWorkers(
    free.map(({ head, toReference }) => ({ fixed: fixed.rough, moving: head.rough, start: toReference })),
  );
  return placed.map((one) => ({ ...one, toReference: found[free.indexOf(one)] ?? one.toReference }));
}

function fit(patchwork: Patchwork, placed: Placed, start: Rigid): Registered {
  const toReference = placed.byReader ? start : refine(patchwork, placed.head.fine, start);
  return { ...placed, toReference, match: measureMatch(patchwork, placed.head.fine, toReference) };
}

/** Fits a roughly placed sequence to the reference's brain, and starts afresh from elsewhere if it does not match. */
export async function placeExactly(fixed: Head, patchwork: Patchwork, placed: Placed): Promise<Registered> {
  let best = fit(patchwork, placed, placed.toReference);
  for (const starts of [placed.otherStarts.slice(0, 1), placed.otherStarts.slice(1)]) {
    if (best.match >= MIN_MATCH) break;
    const found = await runWorkers(starts.map((start) => ({ fixed: fixed.rough, moving: placed.head.rough, start })));
    best = found.map((start) => fit(patchwork, placed, start)).reduce((a, b) => (b.match > a.match ? b : a), best);
  }
  return best;
}
