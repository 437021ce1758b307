import { formatPlace, formatShift, type CaseMeasures, type MeasuredLesion, type Side } from "../measure/index.ts";
import { capitalised } from "../text.ts";

type Part = string | false | undefined;

export const present = (...parts: Part[]): string[] => parts.filter((part): part is string => !!part);

export const sentences = (...parts: Part[]): string =>
  present(...parts)
    .map((part) => `${capitalised(part).replace(/\.$/, "")}.`)
    .join(" ");

/** Leaves "T2" and "RANO" alone. */
export const inSentence = (title: string): string => title.replace(/^\p{Lu}(?=\p{Ll})/u, (one) => one.toLowerCase());

export const spelt = (count: number): string =>
  ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count - 1] ?? String(count);

export const SIDED: Record<Side, string> = { left: "left-sided", right: "right-sided", midline: "midline" };

/** "left frontal", or "left-sided" until a location has been picked. */
export const placeText = (lesion: MeasuredLesion): string =>
  lesion.locations.length > 0 ? formatPlace(lesion) : SIDED[lesion.side];

export const shiftText = ({ midlineShift }: CaseMeasures): string | undefined =>
  midlineShift && `midline shift ${formatShift(midlineShift)}`;
