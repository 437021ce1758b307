import { groupBy } from "../group-by.ts";
import type { NiftiName } from "./names.ts";

interface Named {
  readonly name: NiftiName;
  /** Whether the file holds all the sequences of a case. */
  readonly isWholeCase: boolean;
}

const CONTRAST_WORD = /^(pre|post|gd|gad|ce|c|contrast|km|\+)$/i;

const caseLabel = ({ name }: Named): string => name.prefix.join("_").toLowerCase();

/** Sorts the files of one folder into cases. A label file that matches no case is left out. */
export function splitIntoCases<T extends Named>(files: readonly T[]): T[][] {
  const images = files.filter(({ name }) => !name.isLabel);
  const namesItsCase = ({ name, isWholeCase }: T): boolean =>
    isWholeCase || name.sequence.length > 0 || name.channel !== undefined;
  const regrouped = groupBy(images.filter(namesItsCase), caseLabel).flatMap((group) =>
    moveContrastWords(moveTimePoints(group)),
  );
  const byPrefix = groupBy(regrouped, caseLabel);
  const cases = areNumberedSeries(byPrefix) ? [byPrefix.flat()] : byPrefix.flatMap(splitByLastNumber);
  if (byPrefix.length === 0) return images.length === 0 ? [] : [[...files]];

  const byLabel = new Map(cases.map((members) => [caseLabel(members[0]), members]));
  const unplaced: T[] = [];
  for (const file of files.filter((one) => one.name.isLabel || !namesItsCase(one))) {
    const starts = file.name.prefix.map((_, i, words) =>
      words
        .slice(0, words.length - i)
        .join("_")
        .toLowerCase(),
    );
    const home = cases.length === 1 ? cases[0] : starts.map((start) => byLabel.get(start)).find(Boolean);
    if (home) home.push(file);
    else if (!file.name.isLabel) unplaced.push(file);
  }
  return [...cases, ...groupBy(unplaced, caseLabel)];
}

const renamed = <T extends Named>(file: T, prefix: readonly string[], sequence = file.name.sequence): T => ({
  ...file,
  name: { ...file.name, prefix, sequence },
});

/** Beside a `p7_T1_t2`, the "T1" of `p7_T1_flair` is a time point. */
function moveTimePoints<T extends Named>(files: T[]): T[] {
  const timed = ({ name }: T, rest: RegExp): boolean =>
    /^t[12]$/i.test(name.sequence[0] ?? "") && rest.test(name.sequence[1] ?? "");
  if (!files.some((file) => timed(file, /^t[12]/i))) return files;
  return files.map((file) => {
    const [first, ...rest] = file.name.sequence;
    return timed(file, /^(t[12]|flair)/i) ? renamed(file, [...file.name.prefix, first], rest) : file;
  });
}

/** In `post_t1` the first word is about contrast, unless there is also, say, a `post_flair`: then it names a visit. */
function moveContrastWords<T extends Named>(files: T[]): T[] {
  const { prefix } = files[0].name;
  const kept = prefix.findLastIndex((word) => !CONTRAST_WORD.test(word)) + 1;
  const onlyT1 = files.length <= 2 && files.every(({ name }) => /^(t1w?|mprage)$/i.test(name.sequence[0] ?? ""));
  if (!onlyT1 || kept === prefix.length) return files;
  return files.map((file) => renamed(file, prefix.slice(0, kept), [...prefix.slice(kept), ...file.name.sequence]));
}

/** Converters write `5_t1_mprage` and `7_t2_tse`, where the number is the series' and not a case's. */
const areNumberedSeries = (groups: readonly Named[][]): boolean =>
  groups.every(([file, another]) => !another && !file.isWholeCase && /^\d{0,5}$/.test(caseLabel(file)));

/** `t1_07`, `flair_07`, `t1_08` and `flair_08` are two cases. */
function splitByLastNumber<T extends Named>(files: T[]): T[][] {
  const ending = ({ name }: T): string =>
    /_(\p{L}*_?\d{2,}|\p{L}{3,}_?\d|\d)$/u.exec(name.sequence.join("_"))?.[1] ?? "";
  const groups = groupBy(files, ending);
  if (groups.length < 2 || groups.some((group) => group.length < 2 || ending(group[0]) === "")) return [files];
  return groups.map((group) =>
    group.map((file) =>
      renamed(file, [...file.name.prefix, ending(file)], file.name.sequence.slice(0, -ending(file).split("_").length)),
    ),
  );
}
