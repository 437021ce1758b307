import { ROLE_NAMES, type ByRole, type Role } from "../../../core/roles.ts";
import type { RoleDoubt, RoleProposal, Series } from "../../../core/study.ts";
import { classify, type Reading } from "./classify.ts";
import { sortOutContrast } from "./contrast.ts";
import type { Evidence } from "./evidence.ts";
import { rankByQuality } from "./quality.ts";

export interface Candidate {
  readonly series: Series;
  readonly evidence: Evidence;
}

export interface ReadCandidate extends Candidate, Reading {}

/** The best series for a role, and why it is only a guess, where it is. */
export interface Pick {
  readonly best?: ReadCandidate;
  readonly doubt?: string;
}

export function proposeRoles(candidates: readonly Candidate[]): RoleProposal {
  const all = candidates.map((candidate) => ({ ...candidate, ...classify(candidate.evidence) }));
  const usable = rankByQuality(all.filter(({ series }) => !series.unusable));
  const weighted = (weighting: string): ReadCandidate[] => usable.filter((one) => one.weighting === weighting);
  const picks: Record<Role, Pick> = {
    ...sortOutContrast(weighted("t1"), all),
    t2: { best: weighted("t2")[0] },
    flair: { best: weighted("flair")[0] },
  };
  const seriesIds: ByRole<string> = {};
  const doubts: RoleDoubt[] = [];
  for (const [role, { best, doubt }] of Object.entries(picks) as [Role, Pick][]) {
    const weighting = role === "t1c" ? "t1" : role;
    if (best) {
      seriesIds[role] = best.series.id;
      const why = doubt ?? best.doubt;
      const { description, number } = best.series;
      const reason = `The ${ROLE_NAMES[role]} may be ${description ? `"${description}"` : `series ${number ?? "without a name"}`}, but ${why}.`;
      if (why) doubts.push({ role, candidateIds: weighted(weighting).map(({ series }) => series.id), reason });
    }
  }
  return { seriesIds, doubts };
}
