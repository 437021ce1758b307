import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { mapRoles, MIN_SEQUENCES, roleEntries, ROLES, type ByRole, type Role } from "../../core/roles.ts";
import type { Series, Study } from "../../core/study.ts";
import { isFaulty, seriesIdsAt, type Catalogue } from "../intake/index.ts";
import { tell } from "./output.ts";

/** Leaves a role empty. */
export const NONE = "none";

export const nameSeries = ({ id, number, description }: Series): string =>
  `${number === undefined ? "" : `series ${number} `}"${description}" (id ${id})`;

/** The series that a path, an id, a series number or a description stands for. */
function seriesNamed(name: string, among: readonly Study[], catalogue: Catalogue): Series[] {
  const atPath = existsSync(name) ? seriesIdsAt(catalogue, resolve(name)) : [];
  const tests: ((series: Series) => boolean)[] = [
    ({ id }) => id === name || atPath.includes(id),
    ({ number }) => number !== undefined && String(number) === name,
    ({ description }) => description.toLowerCase() === name.toLowerCase(),
  ];
  const all = among.flatMap((study) => study.series);
  const matches = tests.map((test) => all.filter(test)).find((found) => found.length > 0) ?? [];
  const usable = matches.filter((series) => !series.unusable);
  return usable.length > 0 ? usable : matches;
}

function oneSeries(role: Role, name: string, among: readonly Study[], catalogue: Catalogue): string {
  const matches = seriesNamed(name, among, catalogue);
  if (matches.length === 1) return matches[0].id;
  if (matches.length === 0) throw new Refusal(`--${role} ${name} matches no series. "inspect" lists them.`);
  throw new Refusal(`--${role} ${name} matches ${matches.map(nameSeries).join(" and ")}. Give one id.`);
}

function tooFew(study: Study, chosenIds: readonly string[]): Refusal {
  const free = study.series.filter(({ id, unusable }) => !unusable && !chosenIds.includes(id));
  const unusable = study.series.flatMap((series) =>
    series.unusable ? [`${nameSeries(series)}: ${series.unusable}`] : [],
  );
  return new Refusal(
    [
      `At least two of T1, contrast T1, T2 and FLAIR are needed, and ${chosenIds.length === 0 ? "none" : "only one"} was found.`,
      ...(free.length > 0 ? [`Without a role: ${free.slice(0, 8).map(nameSeries).join(", ")}.`] : []),
      ...unusable.slice(0, 4),
      '"inspect" lists the series; --t1, --t1c, --t2 and --flair name them.',
    ].join(" "),
  );
}

/** The user's choices, and for the other roles the proposal, provided that it is not in doubt. */
export function chooseRoles(names: ByRole<string>, among: readonly Study[], catalogue: Catalogue): ByRole<string> {
  const chosen = mapRoles(names, (name, role) => (name === NONE ? undefined : oneSeries(role, name, among, catalogue)));
  const taken = roleEntries(chosen).map(([, id]) => id);
  const homes = among.filter(({ series }) => taken.length === 0 || series.some(({ id }) => taken.includes(id)));
  // Series of different studies are combined only as far as the user has named them.
  if (homes.length !== 1) return chosen;
  const [study] = homes;

  const doubts = study.proposal.doubts.flatMap(({ role, candidateIds, reason }) => {
    const free = study.series.filter(({ id }) => candidateIds.includes(id) && !taken.includes(id));
    if (names[role] !== undefined) return [];
    if (candidateIds.length === 0) return [`${reason} To go on without it, give --${role} ${NONE}.`];
    if (free.length === 0) return [];
    return [`${reason} Give --${role} one of ${free.map(nameSeries).join(", ")}, or "${NONE}".`];
  });
  if (doubts.length > 0) throw new Refusal(doubts.join(" "));

  for (const role of ROLES) {
    const proposed = study.proposal.seriesIds[role];
    if (names[role] === undefined && proposed !== undefined && !taken.includes(proposed)) chosen[role] = proposed;
  }
  const chosenIds = ROLES.flatMap((role) => chosen[role] ?? []);
  if (chosenIds.length < MIN_SEQUENCES) throw tooFew(study, chosenIds);
  for (const series of study.series.filter(isFaulty)) tell(`Not used: ${nameSeries(series)}. ${series.unusable}`);
  return chosen;
}
