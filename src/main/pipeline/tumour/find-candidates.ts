import { widenBox, type Box } from "../../../core/geometry/box.ts";
import { findIslands } from "../../../core/image/islands.ts";
import { slicesOf } from "../networks/run-window.ts";
import { withRange } from "./boxes.ts";
import type { Survey } from "./survey.ts";

/** In mm. Any lesion of this height is cut by a scouted slice; a ball of 0.5 mL is cut by two. */
const SCOUT_STEP = 4;

/** Of 255: well under "likely", since a false candidate costs only time. */
const SUSPICIOUS = 64;

const LEAST_PIXELS = 3;

/** Runs a slice network on every few slices, and returns a box around each suspicious place. */
export async function findCandidates(scout: Survey, onProgress: (fraction: number) => void): Promise<Box[]> {
  const slices = slicesOf(scout.brain.box).filter((_, n) => n % SCOUT_STEP === SCOUT_STEP / 2);
  await scout.scan(slices, onProgress);

  const [nx, ny] = scout.brain.mask.grid.size;
  const area = nx * ny;
  const [whole] = scout.probabilities;
  const marks = new Uint8Array(area * slices.length);
  for (const [n, z] of slices.entries()) {
    for (let i = 0; i < area; i++) if (whole[z * area + i] >= SUSPICIOUS) marks[n * area + i] = 1;
  }
  return findIslands(marks, [nx, ny, slices.length])
    .filter(({ indices }) => indices.length >= LEAST_PIXELS)
    .map(({ box }) => withRange(box, 2, slices[box.start[2]], slices[box.end[2] - 1] + 1))
    .map((box) => widenBox(box, [0, 0, SCOUT_STEP / 2]));
}
