import { groupBy } from "../group-by.ts";
import { groupByEnding } from "./endings.ts";
import type { NiftiName } from "./names.ts";
import { CONTRAST_WORD } from "./vocabulary.ts";

interface Named {
  readonly name: NiftiName;
  /** Whether the file holds all the sequences of a case. */
  readonly isWholeCase: boolean;
}

const caseLabel = ({ name }: Named): string => name.prefix.join("_").toLowerCase();

/** Sorts the files of one folder into cases. A label file that matches no case is left out. */
export function splitIntoCases<T extends Named>(files: readonly T[]): T[][] {
  const images = files.filter(({ name }) => !name.isLabel);
  const namesItsCase = ({ name, isWholeCase }: T): boolean =>
    isWholeCase || name.sequence.length > 0 || name.channel !== undefined;
  const regrouped = groupBy(images.filter(namesItsCase), caseLabel).flatMap((group) =>
    isSettled(group) ? group : moveContrastWords(moveTimePoints(group)),
  );
  const byPrefix = groupBy(regrouped, caseLabel);
  const cases = areNumberedSeries(byPrefix)
    ? [byPrefix.flat()]
    : byPrefix.flatMap((group) => (isSettled(group) ? [group] : splitByEnding(group)));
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

const isSettled = (files: readonly Named[]): boolean => files.every(({ name }) => name.isSettled);

const renamed = <T extends Named>(file: T, prefix: readonly string[], sequence = file.name.sequence): T => ({
  ...file,
  name: { ...file.name, prefix, sequence },
});

/** Beside a `p7_T1_t2`, the "T1" of `p7_T1_flair` is a time point, or some other part of the case's name. */
function moveTimePoints<T extends Named>(files: T[]): T[] {
  const findSecond = ({ name: { sequence } }: T, kind: RegExp): number =>
    /t[12]$/i.test(sequence[0] ?? "") ? sequence.findIndex((word, i) => i > 0 && kind.test(word)) : -1;
  if (!files.some((file) => findSecond(file, /^t[12]/i) > 0)) return files;
  return files.map((file) => {
    const { prefix, sequence } = file.name;
    const start = Math.max(0, findSecond(file, /^(t[12]|flair)/i));
    return renamed(file, [...prefix, ...sequence.slice(0, start)], sequence.slice(start));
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

/** `t1_07`, `flair_07` and `t1_08` are two cases. */
const splitByEnding = <T extends Named>(files: T[]): T[][] =>
  groupByEnding(files, ({ name }) => name.sequence).map(({ members, ending }) =>
    members.map((file) =>
      renamed(
        file,
        [...file.name.prefix, ...ending],
        file.name.sequence.filter((word) => !ending.includes(word)),
      ),
    ),
  );
