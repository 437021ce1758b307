import type { ListedCase } from "../cases/summary.ts";
import { NO_PLAN, type FollowUp, type Link, type Plan } from "./follow-up.ts";
import type { FiledCase } from "./timeline.ts";

/** Intake gives a study that does not say whose it is its own id as the patient's key. */
export const isAnonymous = ({ study }: ListedCase): boolean => study.patient.key === study.id;

/** An anonymous case stands alone even among those of its key, as the next patient's files may take the same path. */
export const identityOf = (listed: ListedCase): string => (isAnonymous(listed) ? listed.id : listed.study.patient.key);

const byTime = (a: { decidedAt: string }, b: { decidedAt: string }): number => a.decidedAt.localeCompare(b.decidedAt);

/** For each pair of identities that a reader has spoken of, the last word. */
function lastLinks(library: readonly FiledCase[]): (Link & { pair: readonly string[] })[] {
  const links = library.flatMap((filed) =>
    (filed.followUp.links ?? []).map((link) => ({ ...link, pair: [identityOf(filed), link.identity].sort() })),
  );
  return [...new Map(links.sort(byTime).map((link) => [link.pair.join(), link])).values()];
}

/** The identities that a reader has joined to this one directly. */
export const joinedTo = (library: readonly FiledCase[], identity: string): string[] =>
  lastLinks(library).flatMap(({ pair, isSamePatient }) =>
    isSamePatient && pair.includes(identity) ? pair.filter((other) => other !== identity) : [],
  );

export function casesOfPatient(library: readonly FiledCase[], caseId: string): FiledCase[] {
  const identities = new Set(library.filter(({ id }) => id === caseId).map(identityOf));
  for (const identity of identities) for (const other of joinedTo(library, identity)) identities.add(other);
  return library.filter((filed) => identities.has(identityOf(filed)));
}

/** The newest among a patient's cases, but never one that was made while they were joined to someone else's. */
export function planOfPatient(library: readonly FiledCase[], cases: readonly FiledCase[]): Plan {
  const strangers = new Set(library.map(identityOf));
  for (const filed of cases) strangers.delete(identityOf(filed));
  const plans = cases.flatMap(({ followUp }) => followUp.plan ?? []).sort(byTime);
  return plans.findLast(({ identities }) => !identities.some((identity) => strangers.has(identity))) ?? NO_PLAN;
}

/** The library as it is once the case has this decision. */
export const withDecision = (library: readonly FiledCase[], caseId: string, followUp: FollowUp): FiledCase[] =>
  library.map((filed) => (filed.id === caseId ? { ...filed, followUp } : filed));
