export const ROLES = ["t1", "t1c", "t2", "flair"] as const;

/** The part that a series plays for the networks. */
export type Role = (typeof ROLES)[number];

export type ByRole<T> = Partial<Record<Role, T>>;

export const ROLE_NAMES: Record<Role, string> = { t1: "T1", t1c: "contrast T1", t2: "T2", flair: "FLAIR" };

export const MIN_SEQUENCES = 2;

/** The roles that are filled, with their values, in the order of `ROLES`. */
export const roleEntries = <T>(byRole: ByRole<T>): [Role, T][] =>
  ROLES.flatMap((role): [Role, T][] => (byRole[role] === undefined ? [] : [[role, byRole[role]]]));

export const filledRoles = (byRole: ByRole<unknown>): Role[] => roleEntries(byRole).map(([role]) => role);

export const missingRoles = (roles: readonly Role[]): Role[] => ROLES.filter((role) => !roles.includes(role));

export const onlyRoles = <T>(byRole: ByRole<T>, roles: readonly Role[]): ByRole<T> =>
  Object.fromEntries(roleEntries(byRole).filter(([role]) => roles.includes(role)));

export const mapRoles = <T, U>(byRole: ByRole<T>, change: (value: T, role: Role) => U): ByRole<U> =>
  Object.fromEntries(roleEntries(byRole).map(([role, value]) => [role, change(value, role)]));

/** The sequence in whose patient coordinates a case lies. */
export const referenceRole = (roles: readonly Role[]): Role =>
  (["t1c", "t1", "flair"] as const).find((role) => roles.includes(role)) ?? "t2";

/** The sequence on which the T2/FLAIR abnormality is best seen. */
export const fluidRole = (roles: readonly Role[]): Role | undefined =>
  (["flair", "t2"] as const).find((role) => roles.includes(role));
