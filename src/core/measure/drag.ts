import { apart, type SlicePoint } from "../editing/slice.ts";
import type { PatientPoint } from "../geometry/affine.ts";
import { along, chordLength, crossOf, directionOf, perpendicularAt, type Chord } from "./chords.ts";
import { diametersOf, linesOf } from "./diameters.ts";
import type { Diameters, Line } from "./measures.ts";
import { holds, reachOutline, runLength } from "./raster.ts";
import { toSheet, type Sheet } from "./sheets.ts";

const SEARCH_STEP_MM = 0.1;
const SHORTEST_MM = 1;

const chordOf = (sheet: Sheet, [from, to]: Line): Chord => [toSheet(sheet, from), toSheet(sheet, to)];

/** The longest part of a line that stays inside the shape. */
function partWithin(sheet: Sheet, line: Chord): Chord | undefined {
  const length = chordLength(line);
  const [dx, dy] = directionOf(line);
  let longest: Chord | undefined;
  for (let done = 0; done < length; done += SEARCH_STEP_MM) {
    const at = along(line[0], [dx, dy], done);
    if (!holds(sheet, ...at)) continue;
    const run = runLength(sheet, ...at, dx, dy);
    const half = Math.min(run, length - done) / 2;
    const middle = along(at, [dx, dy], half);
    const part: Chord = [
      along(middle, [-dx, -dy], Math.min(done + half, reachOutline(sheet, middle, [-dx, -dy]))),
      along(middle, [dx, dy], Math.min(length - done - half, reachOutline(sheet, middle, [dx, dy]))),
    ];
    if (chordLength(part) > (longest ? chordLength(longest) : SHORTEST_MM)) longest = part;
    done += run;
  }
  return longest;
}

/** As much of the line as stays inside, with its longest perpendicular. Nothing where the line misses the shape. */
export function diametersAlong(sheet: Sheet, line: Line): Diameters | undefined {
  const long = partWithin(sheet, chordOf(sheet, line));
  return long && diametersOf(linesOf(sheet, crossOf(sheet, long)), true);
}

/** Takes one end of the perpendicular towards a point. It goes on crossing at right angles, and stays inside. */
export function dragPerpendicular(sheet: Sheet, before: Diameters, end: number, to: PatientPoint): Diameters {
  const [long, short] = [chordOf(sheet, before.long.ends), chordOf(sheet, before.short.ends)];
  const [dx, dy] = directionOf(long);
  const placeOf = ([x, y]: SlicePoint): number => (x - long[0][0]) * dx + (y - long[0][1]) * dy;
  /** Positive on the side of `perpendicularAt`'s first end. */
  const offsetOf = ([x, y]: SlicePoint): number => (x - long[0][0]) * dy - (y - long[0][1]) * dx;
  const [held, other, pointer] = [short[end], short[1 - end], toSheet(sheet, to)];
  const side = offsetOf(held) > offsetOf(other) ? 0 : 1;
  // The other end follows the outline, unless the reader has taken it off.
  const isOnOutline = apart(other, perpendicularAt(sheet, long, placeOf(other))[1 - side]) < 0.5;
  const limits = [
    Math.max(0, side === 0 ? offsetOf(pointer) : -offsetOf(pointer)),
    isOnOutline ? Infinity : Math.abs(offsetOf(other)),
  ];
  const place = Math.min(Math.max(placeOf(pointer), 0), chordLength(long));
  const moved = perpendicularAt(sheet, long, place, side === 0 ? limits : limits.reverse());
  return diametersOf(linesOf(sheet, { long, short: moved }), true);
}
