import { count } from "../limits.ts";
import { shortName } from "./input-file.ts";

const FOREIGN: readonly [RegExp, string][] = [
  [
    /\.(zip|7z|rar|tar|tgz|gz|bz2|xz|iso)$/i,
    "An archive is read only if it is a zip file and not inside another one. Unpack it first.",
  ],
  [/\.(nrrd|nhdr|mha|mhd|mgz|mgh|mnc|hdr|par)$/i, "Only DICOM and single-file NIfTI are read. Convert it first."],
];

/** Names the stray files that may well hold images, in one sentence for each kind. Other strays are of no interest. */
export function describeForeignFiles(paths: readonly string[]): string[] {
  return FOREIGN.flatMap(([ending, advice]) => {
    const found = paths.filter((path) => ending.test(path));
    const others = found.length > 1 ? ` and ${count(found.length - 1)} more of its kind` : "";
    return found.length === 0 ? [] : [`Not opened: ${shortName(found[0])}${others}. ${advice}`];
  });
}
