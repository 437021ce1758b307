import { join } from "node:path";
import { afterAll, describe, inject } from "vitest";
import { confinedUser } from "./confine.ts";

export const built = inject("built");

export const describeBuilt = describe.skipIf(!built);

export const packagedProgram = () => join(built.unpacked, "gliometer");

/** Call at the top of a test file. Returns a maker of users, whose homes are removed after the file's tests. */
export function confinedUsers() {
  const users: ReturnType<typeof confinedUser>[] = [];
  afterAll(() => users.forEach((user) => user.remove()));
  return () => users[users.push(confinedUser()) - 1];
}
