import { isAssessable, REGION_NAMES, REGIONS } from "../../core/labels.ts";
import { MIN_SEQUENCES, missingRoles, ROLE_NAMES, ROLES, type ByRole, type Role } from "../../core/roles.ts";
import type { RoleDoubt, Series, Study } from "../../core/study.ts";
import { listed } from "../../core/text.ts";

/** What the reader has said about one study. It lies over the proposal, which changes while the scan runs. */
export interface Decisions {
  /** A series' id, or null for "none". */
  readonly roles: ByRole<string | null>;
  readonly withOtherStudies: boolean;
}

export const NO_DECISIONS: Decisions = { roles: {}, withOtherStudies: false };

export type Assign = (role: Role, seriesId: string | null) => void;

export interface Candidate {
  readonly series: Series;
  readonly study: Study;
}

export const otherStudiesOfPatient = (study: Study, all: readonly Study[]): Study[] =>
  all.filter(({ id, patient }) => id !== study.id && patient.key === study.patient.key);

/** Another study's series are offered only when asked for, and another patient's never. */
export function candidatesFor(study: Study, all: readonly Study[], decisions: Decisions): Candidate[] {
  return [study, ...(decisions.withOtherStudies ? otherStudiesOfPatient(study, all) : [])]
    .flatMap((from) => from.series.map((series) => ({ series, study: from })))
    .filter(({ series }) => series.unusable === undefined);
}

/** A series plays one role, so it leaves any that it had been given. */
export function withRole(decisions: Decisions, role: Role, seriesId: string | null): Decisions {
  const others = Object.entries(decisions.roles).filter(([, id]) => id === null || id !== seriesId);
  return { ...decisions, roles: { ...Object.fromEntries(others), [role]: seriesId } };
}

export function chosenSeries(study: Study, candidates: readonly Candidate[], { roles }: Decisions): ByRole<Candidate> {
  const chosen: ByRole<Candidate> = {};
  for (const role of ROLES) {
    const proposed = study.proposal.seriesIds[role];
    const id = role in roles ? roles[role] : Object.values(roles).some((id) => id === proposed) ? null : proposed;
    const candidate = candidates.find(({ series }) => series.id === id);
    if (candidate) chosen[role] = candidate;
  }
  return chosen;
}

export const openDoubts = (study: Study, { roles }: Decisions): RoleDoubt[] =>
  study.proposal.doubts.filter(({ role }) => !(role in roles));

/** A doubt without candidates is about a role whose only series is damaged. */
export const questionOf = ({ role, candidateIds }: RoleDoubt): string =>
  candidateIds.length > 0 ? `Which series is the ${ROLE_NAMES[role]}?` : `Go on without the ${ROLE_NAMES[role]}?`;

/** Why a run cannot start yet, if it cannot. */
export function obstacle(roles: readonly Role[], doubts: readonly RoleDoubt[]): string | undefined {
  if (doubts.length > 0) return `Answer the question above: ${questionOf(doubts[0])}`;
  return roles.length < MIN_SEQUENCES ? `Choose at least ${MIN_SEQUENCES} of the four sequences.` : undefined;
}

export function costOfMissing(roles: readonly Role[]): string | undefined {
  const missing = missingRoles(roles).map((role) => ROLE_NAMES[role]);
  if (missing.length === 0) return undefined;
  const lost = REGIONS.filter((region) => !isAssessable(region, roles)).map((region) => REGION_NAMES[region]);
  const cost = `Without ${listed(missing)}, the outlines may be less accurate.`;
  return lost.length === 0 ? cost : `${cost} Not assessable: ${lost.join("; ")}.`;
}
