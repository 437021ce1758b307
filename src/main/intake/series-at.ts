import { sep } from "node:path";
import type { Catalogue, SeriesSource } from "./catalogue.ts";

function pathsOf(source: SeriesSource): readonly string[] {
  if (source.format === "dicom") return source.slices.map(({ pixels }) => pixels.file.path);
  return source.format === "nifti" ? [source.file.path] : source.paths;
}

/** The series that have a file at or under an absolute path. */
export function seriesIdsAt({ sources }: Catalogue, path: string): string[] {
  const isAt = (file: string): boolean => file === path || file.startsWith(path + sep);
  return Object.keys(sources).filter((id) => pathsOf(sources[id]).some(isAt));
}
