import { ROLE_NAMES, ROLES, type ByRole, type Role } from "../../../core/roles.ts";
import type { RoleDoubt, RoleProposal, Series } from "../../../core/study.ts";
import { classify, type Reading } from "./classify.ts";
import { sortOutContrast } from "./contrast.ts";
import type { Evidence } from "./evidence.ts";
import { areEqual, rankByQuality } from "./quality.ts";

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

/** Whether a series is unusable through a fault, such as a missing slice, and not through its kind. */
export const isFaulty = ({ unusable, problems }: Series): boolean =>
  unusable !== undefined && problems.includes(unusable);

export function proposeRoles(candidates: readonly Candidate[]): RoleProposal {
  const all = candidates.map((candidate) => ({ ...candidate, ...classify(candidate.evidence) }));
  const usable = rankByQuality(all.filter(({ series }) => !series.unusable));
  const picks = pickRoles(usable, all);
  const picksIfWhole = pickRoles([...usable, ...all.filter(({ series }) => isFaulty(series))], all);
  const seriesIds: ByRole<string> = {};
  const doubts: RoleDoubt[] = [];
  for (const role of ROLES) {
    const { best, doubt } = picks[role];
    const lost = picksIfWhole[role].best?.series;
    if (best) {
      seriesIds[role] = best.series.id;
      const fitting = usable.filter(({ weighting }) => weighting === best.weighting);
      const why = doubt ?? best.doubt ?? doubtAmongEquals(best, fitting);
      const reason = `The ${ROLE_NAMES[role]} may be ${nameOf(best.series)}, but ${why}.`;
      if (why) doubts.push({ role, candidateIds: fitting.map(({ series }) => series.id), reason });
    } else if (lost?.unusable) {
      // Going on without a sequence changes the volumes, so it is for the user to decide.
      const reason = `The ${ROLE_NAMES[role]}, ${nameOf(lost)}, cannot be used. ${lost.unusable}`;
      doubts.push({ role, candidateIds: [], reason });
    }
  }
  return { seriesIds, doubts };
}

function pickRoles(ranked: readonly ReadCandidate[], all: readonly ReadCandidate[]): Record<Role, Pick> {
  const weighted = (weighting: string): ReadCandidate[] => ranked.filter((one) => one.weighting === weighting);
  return {
    ...sortOutContrast(weighted("t1"), all),
    t2: { best: weighted("t2")[0] },
    flair: { best: weighted("flair")[0] },
  };
}

/** Two files that only their names tell apart may well be of two patients or visits. */
function doubtAmongEquals(best: ReadCandidate, fitting: readonly ReadCandidate[]): string | undefined {
  if (best.evidence.nameLength === undefined) return undefined;
  const equal = fitting.find(
    (other) => other !== best && other.contrastInText === best.contrastInText && areEqual(best, other),
  );
  return equal && `${nameOf(equal.series)} fits as well`;
}

const nameOf = ({ description, number }: Series): string =>
  description ? `"${description}"` : `series ${number ?? "without a name"}`;
