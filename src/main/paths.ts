import envPaths, { type Paths } from "env-paths";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

// Sources lie in src/main and bundles in out/main, so the same relative paths serve both.

/** A file or folder of the installed program, from its root. */
export const programPath = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The script of a process or worker thread: each file directly in src/main/entries is one. */
export function entryPath(name: string): string {
  const isSource = extname(import.meta.url) === ".ts";
  return programPath(isSource ? `src/main/entries/${name}.ts` : `out/main/${name}.js`);
}

/** Where this system has the user's data and caches for Gliometer. */
export const userFolders = (): Paths => envPaths("gliometer", { suffix: "" });
