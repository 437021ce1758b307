import { boxHolds, boxVoxels, intersectBoxes, widenBox, type Box } from "../../../core/geometry/box.ts";
import { AXES, type Vec3 } from "../../../core/geometry/vector.ts";
import { mergeBoxes, withRange } from "./boxes.ts";
import { LIKELY } from "../../../core/probabilities.ts";
import type { Survey } from "./survey.ts";

/** In mm, by the network's dimensions. A slice network takes no context from the slices above and below. */
const MARGIN: Record<2 | 3, Vec3> = { 2: [12, 12, 2], 3: [8, 8, 8] };

/** In mm, by the network's dimensions. */
const GROWTH: Record<2 | 3, Vec3> = { 2: [16, 16, 4], 3: [16, 16, 16] };

/** A network grows unsure at the very edge of its window, so "touching" includes the voxels next to it. */
const EDGE_DEPTH = 2;

export const withMargin = (box: Box, { model }: Survey): Box => widenBox(box, MARGIN[model.dimensions]);

function holdsTumour(survey: Survey, { start, end }: Box): boolean {
  const [nx, ny] = survey.brain.mask.grid.size;
  const [whole] = survey.probabilities;
  for (let z = start[2]; z < end[2]; z++) {
    for (let y = start[1]; y < end[1]; y++) {
      for (let x = start[0]; x < end[0]; x++) if (whole[(z * ny + y) * nx + x] >= LIKELY) return true;
    }
  }
  return false;
}

/** Moves out each side that the tumour touches, unless the brain ends there. */
function grow(survey: Survey, box: Box): Box {
  const bounds = survey.brain.box;
  const inner = intersectBoxes(box, bounds);
  return AXES.reduce((grown, axis) => {
    const [start, end] = [inner.start[axis], inner.end[axis]];
    const step = GROWTH[survey.model.dimensions][axis];
    const touches = (from: number): boolean => holdsTumour(survey, withRange(inner, axis, from, from + EDGE_DEPTH));
    const before = start > bounds.start[axis] && touches(start) ? step : 0;
    const after = end < bounds.end[axis] && touches(end - EDGE_DEPTH) ? step : 0;
    return withRange(grown, axis, start - before, end + after);
  }, inner);
}

/** Runs a network on a box around each candidate, and again on a larger box wherever the tumour goes on. */
export async function coverCandidates(
  survey: Survey,
  candidates: readonly Box[],
  onProgress: (fraction: number) => void,
): Promise<void> {
  let wanted = mergeBoxes(candidates.map((box) => withMargin(box, survey)));
  for (let isFirst = true, isSettled = false; !isSettled; isFirst = false) {
    const boxes = wanted.map((box) => survey.fit(box)).sort((a, b) => boxVoxels(a) - boxVoxels(b));
    const total = boxes.reduce((sum, box) => sum + boxVoxels(box), 0);
    let done = 0;
    // Where fitted boxes overlap, the larger one comes later and so has the last word.
    for (const box of boxes) {
      await survey.cover(box, (fraction) => onProgress(isFirst ? (done + fraction * boxVoxels(box)) / total : 1));
      done += boxVoxels(box);
    }
    const grown = boxes.map((box) => grow(survey, box));
    isSettled = grown.every((box, n) => boxHolds(boxes[n], box));
    wanted = mergeBoxes(grown);
  }
}
