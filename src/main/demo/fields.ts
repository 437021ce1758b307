import { length, perAxis, type Vec3 } from "../../core/geometry/vector.ts";
import type { Field } from "./shapes.ts";

/** Tabulates a field once on a cube of `side` points, a power of 2, and interpolates it. It repeats beyond the cube. */
function tabulate(side: number, stepMm: number, valueAt: Field): Field {
  const table = new Float32Array(side ** 3).fill(NaN);
  const last = side - 1;
  const at = (i: number, j: number, k: number): number => {
    const index = (i & last) + side * ((j & last) + side * (k & last));
    const value = table[index];
    return value === value ? value : (table[index] = valueAt(i, j, k));
  };
  return (x, y, z) => {
    const i = Math.floor(x / stepMm);
    const j = Math.floor(y / stepMm);
    const k = Math.floor(z / stepMm);
    const a = x / stepMm - i;
    const b = y / stepMm - j;
    const c = z / stepMm - k;
    const near =
      (1 - b) * ((1 - a) * at(i, j, k) + a * at(i + 1, j, k)) +
      b * ((1 - a) * at(i, j + 1, k) + a * at(i + 1, j + 1, k));
    const far =
      (1 - b) * ((1 - a) * at(i, j, k + 1) + a * at(i + 1, j, k + 1)) +
      b * ((1 - a) * at(i, j + 1, k + 1) + a * at(i + 1, j + 1, k + 1));
    return near + c * (far - near);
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
