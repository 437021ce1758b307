import type { PatientPoint } from "../geometry/affine.ts";
import { spacingMm, type Grid, type Plane } from "../geometry/grid.ts";
import { mainAxis, subtract } from "../geometry/vector.ts";
import { resample } from "../image/resample.ts";
import type { Volume } from "../image/volume.ts";
import type { Role } from "../roles.ts";
import { boundsOf, sliceGrid } from "./planes.ts";
import type { Sequence } from "./sequence.ts";
import { valueAt } from "./value-at.ts";

/** What a view shows: one sequence, or two as a checkerboard. */
export interface Picture {
  /** The first sequence's. */
  readonly role: Role;
  readonly title: string;
  /** Already moved into the reference's patient coordinates. */
  readonly sequences: readonly Sequence[];
  /** Taken away from the sequence, for a subtraction. */
  readonly minus?: { readonly volume: Volume; readonly gain: number };
}

/** The ends of the grey scale, where 0 is a sequence's own black and 1 its white. */
export interface GreyWindow {
  readonly lower: number;
  readonly upper: number;
}

export const FIRST_WINDOW: GreyWindow = { lower: 0, upper: 1 };

/** A slice holds whole numbers, which reach from one window below black to six above white. */
export const toLevel = (brightness: number): number => Math.max(0, Math.min(8, brightness + 1)) * 2048;

const SQUARE_MM = 28;
const MAX_SIDE_PIXELS = 1024;

/** At least as fine as the sequences were acquired. An overview has room for 1 mm only. */
function pictureGrid({ sequences }: Picture, plane: Plane, depthMm: number, overview: boolean): Grid {
  const grids = sequences.map(({ grid }) => grid);
  const stepsMm = grids.flatMap(spacingMm);
  const bounds = boundsOf(grids, Math.max(...stepsMm) / 2);
  const wantedMm = overview ? 1 : Math.min(0.5, ...stepsMm);
  const affordableMm = Math.max(...subtract(bounds.max, bounds.min)) / MAX_SIDE_PIXELS;
  return sliceGrid(plane, depthMm, bounds, Math.max(wantedMm, affordableMm));
}

/** The square of each column or row. They are counted in the patient, so they stay put while a sequence is nudged. */
function squaresAlong({ size, voxelToPatient: { origin, axes } }: Grid, side: 0 | 1): Int32Array {
  const axis = mainAxis(axes[side]);
  return Int32Array.from({ length: size[side] }, (_, i) =>
    Math.floor((origin[axis] + i * axes[side][axis]) / SQUARE_MM),
  );
}

function fillEverySecondSquare(levels: Uint16Array, others: Uint16Array, grid: Grid): void {
  const [columns, rows] = [squaresAlong(grid, 0), squaresAlong(grid, 1)];
  for (let y = 0, i = 0; y < rows.length; y++) {
    for (let x = 0; x < columns.length; x++, i++) if ((columns[x] + rows[y]) & 1) levels[i] = others[i];
  }
}

function toLevels(values: Float32Array, { black, white }: Sequence): Uint16Array {
  const levels = new Uint16Array(values.length);
  const gain = 1 / (white - black);
  // NaN, where the sequence has no data, fails the test.
  for (let i = 0; i < values.length; i++) if (values[i] > -Infinity) levels[i] = toLevel((values[i] - black) * gain);
  return levels;
}

function takeAway(values: Float32Array, others: Float32Array, gain: number): void {
  for (let i = 0; i < values.length; i++) values[i] -= gain * others[i];
}

export function pictureValueAt({ sequences, minus }: Picture, point: PatientPoint): number | undefined {
  const value =
    (valueAt(sequences[0], point) ?? NaN) - (minus ? minus.gain * (valueAt(minus.volume, point) ?? NaN) : 0);
  return Number.isNaN(value) ? undefined : value;
}

/** Samples the voxels as acquired, once, so that an oblique, sheared or left-handed grid needs no special care. */
export function slicePicture(picture: Picture, plane: Plane, depthMm: number, overview = false): Volume<Uint16Array> {
  const grid = pictureGrid(picture, plane, depthMm, overview);
  const [data, others] = picture.sequences.map((sequence) => {
    const values = resample(sequence, grid, NaN).data;
    if (picture.minus) takeAway(values, resample(picture.minus.volume, grid, NaN).data, picture.minus.gain);
    return toLevels(values, sequence);
  });
  if (others) fillEverySecondSquare(data, others, grid);
  return { grid, data };
}

/** A slice in the first window, from 0 to 255, for paper. */
export function greysOn(sequence: Sequence, grid: Grid): Volume<Uint8Array> {
  const levels = toLevels(resample(sequence, grid, NaN).data, sequence);
  const [black, white] = [toLevel(FIRST_WINDOW.lower), toLevel(FIRST_WINDOW.upper)];
  const greys = new Uint8ClampedArray(levels.length);
  for (let i = 0; i < levels.length; i++) greys[i] = (255 * (levels[i] - black)) / (white - black);
  return { grid, data: new Uint8Array(greys.buffer) };
}
