import { mapPoint } from "../geometry/affine.ts";
import { voxelAt } from "../geometry/grid.ts";
import { add, dot, perAxis, product, scale, type Vec3 } from "../geometry/vector.ts";
import type { Mask } from "../image/volume.ts";
import type { Midline } from "./measures.ts";
import type { Work } from "./work.ts";

const CELL_MM = 4;
/** Cells are sampled at 0 and 2 mm along y and z, and fully along x. */
const FIRST_CELL: Vec3 = [1.5, 1, 1];
const MOST_DEGREES = 50;
const SEARCH_STEP_DEGREES = 5;
const SEARCH_POINTS = 400;

/** How full of brain each cell is, from 0 to 1. */
interface Cells {
  readonly size: Vec3;
  readonly data: Float32Array;
}

/** In degrees towards the back and towards the top, and in cells from the brain's centre. */
type Pose = readonly [yaw: number, roll: number, offset: number];

function* cellsOf({ grid, data: mask }: Mask): Work<Cells> {
  const [nx, ny, nz] = grid.size;
  const size = perAxis((i) => Math.ceil(grid.size[i] / CELL_MM));
  const data = new Float32Array(product(size));
  const addRow = (row: number, cell: number): void => {
    for (let x = 0; x < nx; x++) if (mask[row + x] !== 0) data[cell + (x >> 2)] += 1 / 16;
  };
  for (let z = 0; z < nz; z += 2) {
    for (let y = 0; y < ny; y += 2) addRow((z * ny + y) * nx, ((z >> 2) * size[1] + (y >> 2)) * size[0]);
    yield;
  }
  return { size, data };
}

function fullnessAt({ size, data }: Cells, x: number, y: number, z: number): number {
  let sum = 0;
  const [i, j, k] = [Math.floor(x), Math.floor(y), Math.floor(z)];
  for (let c = Math.max(k, 0); c <= k + 1 && c < size[2]; c++) {
    for (let b = Math.max(j, 0); b <= j + 1 && b < size[1]; b++) {
      const weight = (1 - Math.abs(z - c)) * (1 - Math.abs(y - b));
      for (let a = Math.max(i, 0); a <= i + 1 && a < size[0]; a++) {
        sum += weight * (1 - Math.abs(x - a)) * data[(c * size[1] + b) * size[0] + a];
      }
    }
  }
  return sum;
}

/** The brain's centre, and the cells on its surface as x, y, z and fullness. */
function surfaceOf({ size, data }: Cells): { centre: Vec3; surface: number[][] } {
  const surface: number[][] = [];
  let [x, y, z, total] = [0, 0, 0, 0];
  for (let i = 0; i < data.length; i++) {
    if (data[i] === 0) continue;
    const at = voxelAt(size, i);
    x += at[0] * data[i];
    y += at[1] * data[i];
    z += at[2] * data[i];
    total += data[i];
    if (data[i] < 1) surface.push([at[0], at[1], at[2], data[i]]);
  }
  return { centre: total > 0 ? scale([x, y, z], 1 / total) : scale(size, 0.5), surface };
}

function normalOf([yaw, roll]: Pose): Vec3 {
  const [a, b] = [yaw, roll].map((degrees) => (degrees * Math.PI) / 180);
  return [Math.cos(a) * Math.cos(b), Math.sin(a) * Math.cos(b), Math.sin(b)];
}

/** How unlike their mirror images the points are. No point adds more than 1, so a missing lobe does not tip the plane. */
function asymmetry(cells: Cells, points: readonly number[][], centre: Vec3, pose: Pose): number {
  const [u, v, w] = normalOf(pose);
  const place = dot([u, v, w], centre) + pose[2];
  let sum = 0;
  for (const point of points) {
    const twice = 2 * (u * point[0] + v * point[1] + w * point[2] - place);
    sum += (fullnessAt(cells, point[0] - twice * u, point[1] - twice * v, point[2] - twice * w) - point[3]) ** 2;
  }
  return sum;
}

/** Steps along each of the three while that helps, and halves the step when none does. */
function* descend(cost: (pose: Pose) => number, start: Pose, fromDegrees: number, toDegrees: number): Work<Pose> {
  let [pose, least] = [start, cost(start)];
  for (let degrees = fromDegrees; degrees >= toDegrees;) {
    const before = least;
    for (let move = 0; move < 6; move++) {
      const step = (move % 2 === 0 ? degrees : -degrees) * (move < 4 ? 1 : 0.2);
      const next = perAxis((i) => pose[i] + (i === move >> 1 ? step : 0));
      const value = Math.max(Math.abs(next[0]), Math.abs(next[1])) <= MOST_DEGREES ? cost(next) : Infinity;
      if (value < least) [pose, least] = [next, value];
      yield;
    }
    if (least === before) degrees /= 2;
  }
  return pose;
}

/** The plane about which the mask is most nearly its own mirror image, for a head turned or tilted by up to 50°. */
export function* fitMidline(brain: Mask): Work<Midline> {
  const cells = yield* cellsOf(brain);
  const { centre, surface } = surfaceOf(cells);
  const few = surface.filter((_, n) => n % Math.ceil(surface.length / SEARCH_POINTS) === 0);
  const rough = (pose: Pose): number => asymmetry(cells, few, centre, pose);
  const exact = (pose: Pose): number => asymmetry(cells, surface, centre, pose);
  const tried: { pose: Pose; cost: number }[] = [{ pose: [0, 0, 0], cost: rough([0, 0, 0]) }];
  for (let yaw = -MOST_DEGREES; yaw <= MOST_DEGREES; yaw += SEARCH_STEP_DEGREES) {
    for (let roll = -MOST_DEGREES; roll <= MOST_DEGREES; roll += SEARCH_STEP_DEGREES) {
      tried.push({ pose: [yaw, roll, 0], cost: rough([yaw, roll, 0]) });
    }
    yield;
  }
  const starts: typeof tried = [];
  for (const start of tried.sort((a, b) => a.cost - b.cost).slice(0, 4)) {
    const pose = yield* descend(rough, start.pose, 2, 1);
    starts.push({ pose, cost: exact(pose) });
  }
  const pose = yield* descend(exact, starts.sort((a, b) => a.cost - b.cost)[0].pose, 1, 0.125);
  const left = normalOf(pose);
  const cell = add(centre, scale(left, pose[2]));
  return { left, point: mapPoint(brain.grid.voxelToPatient, add(scale(cell, CELL_MM), FIRST_CELL)) };
}
