import { chain, IDENTITY, rigidMotion, type Rigid } from "../../../core/geometry/affine.ts";
import { gridCentre } from "../../../core/geometry/grid.ts";
import { cross, dot, length, normalise, perAxis, scale, subtract, type Vec3 } from "../../../core/geometry/vector.ts";
import type { Volume } from "../../../core/image/volume.ts";
import { comparePatches, inner, type Patchwork } from "./patches.ts";

const MAX_STEPS = 30;
const SETTLED_MM = 0.02;
/** Turns are measured by how far they move a point at this distance from the centre. */
const RADIUS_MM = 80;
/** Keeps the weight of a patch that matches perfectly finite. */
const NOISE_FLOOR = 0.03;
const UNITS: readonly Vec3[] = IDENTITY.axes;

/** Solves a positive definite system, given as rows that end in their right-hand sides. */
function solve(rows: number[][]): number[] {
  rows.forEach((pivot, p) => {
    for (const row of rows) {
      const factor = row[p] / pivot[p];
      if (row !== pivot) pivot.forEach((value, i) => (row[i] -= factor * value));
    }
  });
  return rows.map((row, p) => row[rows.length] / row[p]);
}

/** One Gauss-Newton step, as three shifts and three turns, towards the highest sum of -log(1 - r²) over the patches. */
function findStep(patchwork: Patchwork, moving: Volume, toReference: Rigid): number[] {
  const centre = gridCentre(patchwork.grid);
  const rows = Array.from({ length: 6 }, (_, i) => Array.from({ length: 7 }, (_, j): number => (i === j ? 1e-3 : 0)));
  comparePatches(patchwork, moving, toReference, ({ centre: place, slopes, stiffness }, correlation, values) => {
    const arm = scale(subtract(place, centre), 1 / RADIUS_MM);
    const moves = [...UNITS, ...UNITS.map((unit) => cross(unit, arm))];
    const weight = correlation / (1 + NOISE_FLOOR - correlation ** 2);
    const pull = perAxis((i) => inner(slopes[i], values));
    for (let i = 0; i < 6; i++) {
      const resistance = perAxis((axis) => dot(stiffness[axis], moves[i]));
      for (let j = 0; j < 6; j++) rows[i][j] += weight * correlation * dot(resistance, moves[j]);
      rows[i][6] += weight * dot(pull, moves[i]);
    }
  });
  return solve(rows);
}

/** Fits a position that is right to a few mm to the brain alone: the jaw, the neck and the scalp move by themselves. */
export function refine(patchwork: Patchwork, moving: Volume, start: Rigid): Rigid {
  let toReference = start;
  for (let count = 0; count < MAX_STEPS; count++) {
    const step = findStep(patchwork, moving, toReference);
    const [shiftMm, turnMm] = [perAxis((i) => step[i]), perAxis((i) => step[3 + i])];
    if (length(turnMm) === 0) break;
    const degrees = ((length(turnMm) / RADIUS_MM) * 180) / Math.PI;
    toReference = chain(toReference, rigidMotion(normalise(turnMm), degrees, gridCentre(patchwork.grid), shiftMm));
    if (length(shiftMm) + length(turnMm) < SETTLED_MM) break;
  }
  return toReference;
}
