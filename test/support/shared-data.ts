import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";
import { programPath } from "../../src/main/paths.ts";

export const sharedData = (...parts: string[]) => join(programPath("../shared/data"), ...parts);

/** A suite that needs the public data. Without it, the suite is skipped and says why. */
export function describeWithData(name: string, suite: () => void) {
  if (existsSync(sharedData())) return describe(name, suite);
  console.warn(`Skipped "${name}": it needs the public data in ../shared/data.`);
  return describe.todo(`${name} (needs ../shared/data)`);
}
