import { isAssessable } from "../labels.ts";
import type { Role } from "../roles.ts";
import { METHODS, type Method } from "./vocabulary.ts";

/** Those that the sequences can show. The first is the default. */
export const methodsFor = (roles: readonly Role[]): Method[] =>
  METHODS.filter((method) => isAssessable(method === "whole" ? "whole" : "core", roles));

/** The one that is wanted if the sequences can show it, and else the default. */
export function methodOf(wanted: Method | undefined, roles: readonly Role[]): Method {
  const methods = methodsFor(roles);
  return methods.find((one) => one === wanted) ?? methods[0];
}
