import { DEPTH, nearestOutline, OUTLINE_REACH, type Sides } from "./outlines.ts";
import type { Patch } from "./patch.ts";
import { forEachCrossing } from "./polygon.ts";
import { apart, type Section, type SlicePoint } from "./slice.ts";

/** For each voxel, whether a line passes between it and the next along the first axis (1) or the second (2). */
function cutLinks({ data, width, height }: Section, line: readonly SlicePoint[]): Uint8Array {
  const cuts = new Uint8Array(data.length);
  const cut = (x: number, y: number, link: number): void => {
    if (x >= 0 && x < width && y >= 0 && y < height) cuts[y * width + x] |= link;
  };
  // Off the lattice, so that the line never runs through a voxel's centre.
  const points = line.map(([x, y]): SlicePoint => [x + 1.3e-4, y + 0.7e-4]);
  points.slice(1).forEach((to, n) => {
    forEachCrossing(points[n], to, 1, (y, x) => cut(Math.floor(x), y, 1));
    forEachCrossing(points[n], to, 0, (x, y) => cut(x, Math.floor(y), 2));
  });
  return cuts;
}

/** Names each voxel's piece by its first voxel. Neighbours on the same side are of one piece unless a cut parts them. */
function piecesOf(inside: Uint8Array, width: number, cuts: Uint8Array): Int32Array {
  const pieces = new Int32Array(inside.length).fill(-1);
  for (let first = 0; first < inside.length; first++) {
    if (pieces[first] >= 0) continue;
    const waiting: number[] = [];
    const reach = (i: number, cut: number): void => {
      if (cut !== 0 || pieces[i] !== -1 || inside[i] !== inside[first]) return;
      pieces[i] = first;
      waiting.push(i);
    };
    reach(first, 0);
    for (let i = waiting.pop(); i !== undefined; i = waiting.pop()) {
      if (i % width > 0) reach(i - 1, cuts[i - 1] & 1);
      if (i % width < width - 1) reach(i + 1, cuts[i] & 1);
      if (i >= width) reach(i - width, cuts[i - width] & 2);
      if (i + width < inside.length) reach(i + width, cuts[i] & 2);
    }
  }
  return pieces;
}

/** A line that starts short of the outline is taken on to it. One that soon crosses it needs no help. */
function leadIn(line: readonly SlicePoint[], sides: Sides, isInside: (point: SlicePoint) => boolean): SlicePoint[] {
  const startsInside = isInside(line[0]);
  const left = line.findIndex((point) => apart(point, line[0]) > OUTLINE_REACH);
  const crosses = line.slice(0, left < 0 ? undefined : left).some((point) => isInside(point) !== startsInside);
  return crosses ? [] : [(startsInside ? sides.outer : sides.inner).point];
}

/** The same line, with points no more than half a voxel apart. */
const finely = (line: readonly SlicePoint[]): SlicePoint[] =>
  line.flatMap((to, n) => {
    const from = line[Math.max(0, n - 1)];
    const length = Math.max(1, Math.ceil(2 * apart(from, to)));
    const at = (i: 0 | 1, step: number): number => from[i] + ((to[i] - from[i]) * (step + 1)) / length;
    return Array.from({ length }, (_, step): SlicePoint => [at(0, step), at(1, step)]);
  });

/**
 * Makes a line that meets an outline twice part of that outline: the smaller pieces that it cuts off,
 * inside or outside, change sides. Gives nothing where its ends meet different outlines, or none.
 */
export function redrawOutline(section: Section, drawn: readonly SlicePoint[]): Patch | undefined {
  const line = finely(drawn);
  const ways = [line, [...line].reverse()];
  const nearEnds = ways.map((way) => way.find((point) => nearestOutline(section, [point])) ?? way[0]);
  const outline = nearestOutline(section, nearEnds);
  if (!outline) return undefined;
  const { box, data, width } = section;
  const [start] = outline.sides;
  const inside = data.map((label) => Number(DEPTH[label] > outline.depth));
  const isInside = ([x, y]: SlicePoint): boolean => inside[Math.round(y) * width + Math.round(x)] === 1;
  const [before, after] = ways.map((way, n) => (way[0] === nearEnds[n] ? leadIn(way, outline.sides[n], isInside) : []));
  const joined = [...before, ...line, ...after];

  const wholes = piecesOf(inside, width, new Uint8Array(data.length));
  const pieces = piecesOf(inside, width, cutLinks(section, joined));
  const [areas, largest] = [new Int32Array(data.length), wholes.slice()];
  for (const piece of pieces) areas[piece]++;
  pieces.forEach((piece, i) => {
    if (areas[piece] > areas[largest[wholes[i]]]) largest[wholes[i]] = piece;
  });
  const changed = (i: number): number => (inside[i] === 1 ? start.outer : start.inner).label;
  return { box, data: data.map((label, i) => (pieces[i] === largest[wholes[i]] ? label : changed(i))) };
}
