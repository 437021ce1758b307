import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import { Refusal } from "../../../core/refusal.ts";
import { checkFileCount } from "../limits.ts";
import { explain } from "./explain.ts";
import { isSystemLitter, shortName } from "./input-file.ts";

/** The regular files at and under the paths, each once, with whether the user named it. Follows links. */
export function walk(paths: readonly string[], problems: string[]): Map<string, boolean> {
  const files = new Map<string, boolean>();
  const visited = new Set<string>();
  const folders: string[] = [];
  let entryCount = 0;

  const add = (path: string, named: boolean): void => {
    const stats = statSync(path);
    if (stats.isDirectory()) folders.push(path);
    else if (stats.isFile()) files.set(path, named);
  };
  const attempt = (path: string, step: () => void): void => {
    try {
      step();
    } catch (error) {
      problems.push(`${shortName(path)} cannot be read. ${explain(error)}`);
    }
  };
  const list = (folder: string): void => {
    const real = realpathSync.native(folder);
    if (visited.has(real)) return;
    visited.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      entryCount++;
      const path = folder + sep + entry.name;
      if (isSystemLitter(entry.name) || files.has(path)) continue;
      if (entry.isFile()) files.set(path, false);
      else attempt(path, () => add(path, false));
    }
  };

  for (const given of paths) {
    const path = resolve(given);
    try {
      statSync(path);
      add(basename(path).toUpperCase() === "DICOMDIR" ? dirname(path) : path, true);
    } catch (error) {
      throw new Refusal(`${given} cannot be opened. ${explain(error)}`);
    }
  }
  for (const folder of folders) {
    attempt(folder, () => list(folder));
    checkFileCount(entryCount);
  }
  return files;
}
