import { distance } from "../geometry/vector.ts";
import { chordLength, crossOf, longestChord, type Chord, type Cross } from "./chords.ts";
import type { Diameter, Diameters, Line } from "./measures.ts";
import { MARGIN, type Raster } from "./raster.ts";
import { toPatient, type Sheet } from "./sheets.ts";
import { MEASURABLE } from "./vocabulary.ts";
import type { Work } from "./work.ts";

export const roundMm = (lengthMm: number): number => Math.round(lengthMm * 10) / 10;

/** What rounds to 10.0 mm is long enough, as the reader sees no other figure. */
export const SHORTEST_MEASURABLE_MM = MEASURABLE.leastMm - 0.05;

export const isLargeEnough = ({ long, short }: Cross): boolean =>
  Math.min(chordLength(long), chordLength(short)) >= SHORTEST_MEASURABLE_MM;

export function diametersOf(lines: readonly [Line, Line], isDragged: boolean): Diameters {
  const [long, short] = lines
    .map((ends): Diameter => ({ ends, lengthMm: roundMm(distance(...ends)) }))
    .sort((a, b) => b.lengthMm - a.lengthMm);
  return { long, short, productMm2: Math.round(long.lengthMm * short.lengthMm), isDragged };
}

export function linesOf(sheet: Sheet, { long, short }: Cross): [Line, Line] {
  const lineOf = ([from, to]: Chord): Line => [toPatient(sheet, from), toPatient(sheet, to)];
  return [lineOf(long), lineOf(short)];
}

/** A slice's longest diameter with its perpendicular, if it is longer than `beyond`. */
export function* longestCross(raster: Raster, beyond: number): Work<Cross | undefined> {
  if (Math.hypot(raster.width - 2 * MARGIN, raster.height - 2 * MARGIN) <= beyond) return undefined;
  const long = yield* longestChord(raster, beyond);
  return long && crossOf(raster, long);
}

/** From the slice with the longest diameter. With `onlyLarge`, slices with a diameter under 10 mm are passed over. */
export function* longestDiameters(sheets: readonly Sheet[], onlyLarge: boolean): Work<Diameters | undefined> {
  let best: { sheet: Sheet; cross: Cross } | undefined;
  for (const sheet of sheets) {
    // Of equal slices the first is kept, which is the largest.
    const cross = yield* longestCross(sheet, best ? chordLength(best.cross.long) + 1e-6 : 0);
    if (cross && (!onlyLarge || isLargeEnough(cross))) best = { sheet, cross };
    yield;
  }
  return best && diametersOf(linesOf(best.sheet, best.cross), false);
}
