import type { SlicePoint } from "../editing/slice.ts";

/** A shape in one slice, in squares of 1 mm: 1 inside and 0 outside, with `MARGIN` empty squares all round. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export const MARGIN = 3;

/** An end lies at least this far out from the centre of its square, so that corners and spurs are not lost. */
const LEAST_REACH = 0.2;
/** Just short of the square's edge. */
const MOST_REACH = 0.499;
const MOST_TRIM = 0.4;
const TRIM_STEP = 0.025;
const TINY = 1e-9;

export const holds = ({ width, height, data }: Raster, x: number, y: number): boolean =>
  x > 0 && y > 0 && x < width - 1 && y < height - 1 && data[Math.round(y) * width + Math.round(x)] === 1;

/** How far a ray from a point of the shape runs before it enters an empty square. `dx` and `dy` are of unit length. */
export function runLength({ width, data }: Raster, x: number, y: number, dx: number, dy: number): number {
  const column = Math.round(x);
  const row = Math.round(y);
  const perColumn = 1 / Math.abs(dx);
  const perRow = 1 / Math.abs(dy);
  let toColumn = dx === 0 ? Infinity : (column + Math.sign(dx) / 2 - x) / dx;
  let toRow = dy === 0 ? Infinity : (row + Math.sign(dy) / 2 - y) / dy;
  let run = 0;
  for (let i = row * width + column; data[i] === 1;) {
    run = Math.min(toColumn, toRow);
    if (toColumn < run + TINY) {
      i += dx > 0 ? 1 : -1;
      toColumn += perColumn;
    }
    if (toRow < run + TINY) {
      i += dy > 0 ? width : -width;
      toRow += perRow;
    }
  }
  return run;
}

/** The shape blurred over 3 × 3 squares. The outline is where this is a half, which takes the steps off a staircase. */
function blurred({ width, data }: Raster, i: number): number {
  const across = (at: number): number => data[at - 1] + 2 * data[at] + data[at + 1];
  return (across(i - width) + 2 * across(i) + across(i + width)) / 16;
}

function blurredAt(raster: Raster, x: number, y: number): number {
  const [u, v] = [x - Math.floor(x), y - Math.floor(y)];
  const first = Math.floor(y) * raster.width + Math.floor(x);
  const across = (i: number): number => (1 - u) * blurred(raster, i) + u * blurred(raster, i + 1);
  return (1 - v) * across(first) + v * across(first + raster.width);
}

/** How far a ray from a point of the shape runs to the outline: never beyond `runLength`, and at most a little less. */
export function reachOutline(raster: Raster, [x, y]: SlicePoint, [dx, dy]: SlicePoint): number {
  let reach = Math.max(0, runLength(raster, x, y, dx, dy) - 0.001);
  const least = Math.max(0, reach - MOST_TRIM);
  while (reach > least && blurredAt(raster, x + reach * dx, y + reach * dy) < 0.499) reach -= TRIM_STEP;
  return Math.max(reach, least);
}

/** Points along all the shape's outlines, 1 mm or less apart and each inside a square of the shape. */
export function outlinePoints(raster: Raster): SlicePoint[] {
  const { width, data } = raster;
  const points: SlicePoint[] = [];
  const reachTo = (i: number, step: number): number => {
    const inner = blurred(raster, i);
    const reach = inner > 0.5 ? (inner - 0.5) / Math.max(inner - blurred(raster, i + step), TINY) : 0;
    return Math.min(MOST_REACH, Math.max(LEAST_REACH, reach));
  };
  for (let i = width; i < data.length - width; i++) {
    if (data[i] === 0 || (data[i - 1] & data[i + 1] & data[i - width] & data[i + width]) === 1) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    const sideways = [-1, 1].filter((dx) => data[i + dx] === 0);
    const upright = [-1, 1].filter((dy) => data[i + dy * width] === 0);
    for (const dx of sideways) points.push([x + dx * reachTo(i, dx), y]);
    for (const dy of upright) points.push([x, y + dy * reachTo(i, dy * width)]);
    if (blurred(raster, i) > 0.6) continue;
    for (const dx of sideways) for (const dy of upright) points.push([x + dx * LEAST_REACH, y + dy * LEAST_REACH]);
  }
  return points;
}
