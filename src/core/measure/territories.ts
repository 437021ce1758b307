import { boxAround, type Piece } from "../editing/pieces.ts";
import type { Span } from "../editing/spans.ts";
import { boxSize, boxVoxels, widenBox } from "../geometry/box.ts";
import { voxelAt, voxelIndex } from "../geometry/grid.ts";
import { subtract, type Vec3 } from "../geometry/vector.ts";
import type { Work } from "./work.ts";

const WAITING = -1;
const VOXELS_BETWEEN_PAUSES = 16_384;

/** The offsets of the neighbours that touch by a face, and of all 26. */
function neighbours([nx, ny]: Vec3): [faces: Int32Array, all: Int32Array] {
  const all = Array.from({ length: 27 }, (_, n) => voxelIndex([nx, ny, 3], subtract(voxelAt([3, 3, 3], n), [1, 1, 1])));
  return [Int32Array.of(-1, 1, -nx, nx, -nx * ny, nx * ny), Int32Array.from(all.filter((offset) => offset !== 0))];
}

/** Hands each waiting neighbour of the queue's voxels `from` to `to` to their owner. Gives the queue's new length. */
function claim(
  owners: Int32Array,
  queue: Int32Array,
  steps: Int32Array,
  from: number,
  to: number,
  end: number,
): number {
  for (let n = from; n < to; n++) {
    const i = queue[n];
    for (let s = 0; s < steps.length; s++) {
      if (owners[i + steps[s]] !== WAITING) continue;
      owners[i + steps[s]] = owners[i];
      queue[end++] = i + steps[s];
    }
  }
  return end;
}

/**
 * Shares out an island among the cores in it: each voxel goes to the core that is nearest by a path inside the island.
 * The cores grow in turn by faces and by all 26 neighbours, which comes close to growing as balls.
 */
export function* territoriesOf(island: Piece, cores: readonly Piece[], size: Vec3): Work<Span[][]> {
  const box = widenBox(boxAround(island.spans, size), [1, 1, 1]);
  const inner = boxSize(box);
  const offsetOf = (i: number): number => voxelIndex(inner, subtract(voxelAt(size, i), box.start));
  const owners = new Int32Array(boxVoxels(box));
  const offsets = island.spans.map(({ start }) => offsetOf(start));
  island.spans.forEach(({ start, end }, n) => owners.fill(WAITING, offsets[n], offsets[n] + end - start));
  yield;
  const queue = new Int32Array(island.voxels);
  let queued = 0;
  for (const [core, { spans }] of cores.entries()) {
    for (const { start, end } of spans) {
      for (let i = start, at = offsetOf(start); i < end; i++) owners[(queue[queued++] = at++)] = core + 1;
    }
  }
  const rounds = neighbours(inner);
  const done = [0, 0];
  for (let round = 0; queued < queue.length; round ^= 1) {
    for (const last = queued; done[round] < last;) {
      const to = Math.min(last, done[round] + VOXELS_BETWEEN_PAUSES);
      queued = claim(owners, queue, rounds[round], done[round], to, queued);
      done[round] = to;
      yield;
    }
  }
  const territories = cores.map((): Span[] => []);
  island.spans.forEach(({ start, end }, n) => {
    const shift = offsets[n] - start;
    for (let i = start; i < end;) {
      const first = i;
      while (i < end && owners[i + shift] === owners[first + shift]) i++;
      territories[owners[first + shift] - 1].push({ start: first, end: i });
    }
  });
  return territories;
}
