import { length, perAxis, type Vec3 } from "../../core/geometry/vector.ts";
import type { Field } from "./shapes.ts";

/** Interpolates a field between the points of a cube, each worked out when first needed. It repeats beyond the cube. */
function tabulate(side: number, stepMm: number, valueAt: Field): Field {
  const row = side + 1;
  const slice = row * row;
  const table = new Float32Array(row * slice).fill(NaN);
  const fillCell = (cell: number, i: number, j: number, k: number): void => {
    for (let corner = 0; corner < 8; corner++) {
      const di = corner & 1;
      const dj = (corner >> 1) & 1;
      const dk = corner >> 2;
      const index = cell + di + dj * row + dk * slice;
      if (Number.isNaN(table[index])) table[index] = valueAt(i + di, j + dj, k + dk);
    }
  };
  const ready = new Uint8Array(table.length);
  // Whole periods are added, so that cutting off a fraction rounds down.
  const [perMm, periods, half, last] = [1 / stepMm, 64.5 * side, side / 2, side - 1];
  return (x, y, z) => {
    const u = x * perMm + periods;
    const v = y * perMm + periods;
    const w = z * perMm + periods;
    const p = (u & last) + row * (v & last) + slice * (w & last);
    if (ready[p] === 0) fillCell(p, (u & last) - half, (v & last) - half, (w & last) - half);
    ready[p] = 1;
    const q = p + slice;
    const a = u - (u | 0);
    const b = v - (v | 0);
    const p0 = table[p] + a * (table[p + 1] - table[p]);
    const p1 = table[p + row] + a * (table[p + row + 1] - table[p + row]);
    const q0 = table[q] + a * (table[q + 1] - table[q]);
    const q1 = table[q + row] + a * (table[q + row + 1] - table[q + row]);
    const near = p0 + b * (p1 - p0);
    return near + (w - (w | 0)) * (q0 + b * (q1 - q0) - near);
  };
}

/** A smooth field that is quicker to ask, within the head. */
export const remembered = (field: Field): Field => tabulate(128, 2, (i, j, k) => field(2 * i, 2 * j, 2 * k));

const SIDE = 64;
const CYCLES = 6;
const WAVES = 24;
const SINE = Float32Array.from({ length: SIDE }, (_, i) => Math.sin((2 * Math.PI * i) / SIDE));

/** A sum of waves of one length in random directions, with a standard deviation of 1. Its zeros form a maze. */
export function randomWaves(wavelengthMm: number, random: () => number): Field {
  const waves: { cycles: Vec3; phase: number }[] = [];
  while (waves.length < WAVES) {
    const cycles = perAxis(() => Math.round((2 * random() - 1) * CYCLES));
    if (Math.abs(length(cycles) - CYCLES) < 1) waves.push({ cycles, phase: Math.floor(random() * SIDE) });
  }
  return tabulate(SIDE, (wavelengthMm * CYCLES) / SIDE, (i, j, k) => {
    let sum = 0;
    for (const { cycles, phase } of waves)
      sum += SINE[(cycles[0] * i + cycles[1] * j + cycles[2] * k + phase) & (SIDE - 1)];
    return sum * Math.sqrt(2 / WAVES);
  });
}
