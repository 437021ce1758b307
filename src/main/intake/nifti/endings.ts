import { groupBy } from "../group-by.ts";
import { contrastInText, weightingInText } from "../roles/words.ts";
import { ANATOMICAL, CONTRAST_WORD, DETAIL_WORD, TECHNIQUE_WORD } from "./vocabulary.ts";

const VISIT_WORD = /^(pre|post)$/i;

const isAboutScan = (word: string): boolean =>
  [ANATOMICAL, CONTRAST_WORD, TECHNIQUE_WORD, DETAIL_WORD].some((kind) => kind.test(word));

/**
 * Sorts files by the words after their sequence's name that name a patient or a visit. An unknown word is taken for
 * such a name if several sequences share it. Returns one group, with no ending, if the files are of one case.
 */
export function groupByEnding<T>(
  files: readonly T[],
  sequenceOf: (file: T) => readonly string[],
): { members: T[]; ending: readonly string[] }[] {
  const weightingOf = (file: T): string | undefined => weightingInText(sequenceOf(file).join(" "));
  // Contrast is not what tells a `flair_pre` from a `flair_post`.
  const visitWords = files
    .filter((file) => weightingOf(file) !== "t1")
    .flatMap((file) => sequenceOf(file).filter((word) => VISIT_WORD.test(word)));
  const hasVisits = new Set(visitWords.map((word) => word.toLowerCase())).size > 1;
  const endingOf = (file: T): string[] =>
    sequenceOf(file).filter((word, i) => i > 0 && (!isAboutScan(word) || (hasVisits && VISIT_WORD.test(word))));
  const groups = groupBy(files, (file) => endingOf(file).join().toLowerCase()).map((members) => {
    const kinds = members.flatMap((file) => {
      const weighting = weightingOf(file);
      if (!weighting || weighting === "other") return [];
      return weighting === "t1" && contrastInText(sequenceOf(file).join(" ")) ? "t1c" : weighting;
    });
    return { members, ending: endingOf(members[0]), kinds: [...new Set(kinds)] };
  });
  const scans = groups.filter(({ kinds }) => kinds.length > 0);
  const shared = scans.find(({ ending, kinds }) => ending.length > 0 && kinds.length > 1);
  // The two T1s of one case often share the name of their protocol.
  const isTelling = shared?.kinds.some((kind) => !kind.startsWith("t1")) || /\d/.test(shared?.ending.join() ?? "");
  const isRival = (other: (typeof groups)[number]): boolean =>
    other !== shared &&
    ((isTelling && other.ending.length > 0) || other.kinds.some((kind) => shared?.kinds.includes(kind)));
  return shared && scans.some(isRival) ? groups : [{ members: [...files], ending: [] }];
}
