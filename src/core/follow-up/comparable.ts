import type { Method } from "../measure/vocabulary.ts";
import { ROLE_NAMES, type Role } from "../roles.ts";
import type { Figures } from "./figures.ts";

/** The sequences on which each method's tissue has its edge. */
export const METHOD_ROLES: Record<Method, readonly Role[]> = {
  enhancing: ["t1c"],
  withNecrosis: ["t1c"],
  whole: ["flair", "t2"],
};

const ownRoles = ({ sequences }: Figures, method: Method): Role[] =>
  METHOD_ROLES[method].filter((role) => sequences[role]?.isFromAnotherStudy === false);

export const canMeasure = (figures: Figures, method: Method): boolean =>
  figures.method === method && ownRoles(figures, method).length > 0;

/** Why an earlier study cannot be set against the current one, if it cannot. `name` begins a sentence about it. */
export function whyIncomparable(earlier: Figures, current: Figures, method: Method, name: string): string | undefined {
  const named = (roles: readonly Role[]): string => roles.map((role) => ROLE_NAMES[role]).join(" or ");
  if (!canMeasure(current, method)) return `This study has no ${named(METHOD_ROLES[method])} of its own.`;
  const wanted = ownRoles(current, method);
  if (canMeasure(earlier, method) && ownRoles(earlier, method).some((role) => wanted.includes(role))) return undefined;
  return `${name} has no ${named(wanted)} of its own to compare with this study's.`;
}
