import { fluidRole, referenceRole, type Role } from "../roles.ts";

/** The sequences of the key images: first the one that the diameters are best seen on. */
export function keyRoles(roles: readonly Role[]): Role[] {
  const fluid = fluidRole(roles);
  const first = roles.includes("t1c") ? "t1c" : (fluid ?? referenceRole(roles));
  const second = [fluid, ...roles.toReversed()].find((role) => role && role !== first);
  return second ? [first, second] : [first];
}
