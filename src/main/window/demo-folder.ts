import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** For a generated study. The main process makes and removes it, as an engine can be ended at any moment. */
export const makeDemoFolder = (): string => mkdtempSync(join(tmpdir(), "gliometer-demo-"));

export function removeDemoFolder(folder: string | undefined): void {
  if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
