import { referenceRole, type Role } from "../roles.ts";

/** The sequences of the key images: first the one that the diameters are best seen on. */
export function keyRoles(roles: readonly Role[]): Role[] {
  const fluid = (["flair", "t2"] as const).find((role) => roles.includes(role));
  const first = roles.includes("t1c") ? "t1c" : (fluid ?? referenceRole(roles));
  const second = [fluid, ...roles.toReversed()].find((role) => role && role !== first);
  return second ? [first, second] : [first];
}
