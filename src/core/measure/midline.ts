import { add, dot, perAxis, scale, type Vec3 } from "../geometry/vector.ts";
import type { Mask } from "../image/volume.ts";
import { cellsOf, cellToPatient, fullnessAt, surfaceOf, type Cells, type Edge } from "./brain-cells.ts";
import type { Midline } from "./measures.ts";
import type { Work } from "./work.ts";

const MOST_DEGREES = 45;
const SEARCH_STEP_DEGREES = 5;
/** In cells. A large resection takes the brain's centre off the midline. */
const SEARCH_OFFSETS = [0, -0.6, 0.6, -1.2, 1.2];
const SEARCH_EDGES = 300;
const STARTS = 8;

/** In degrees towards the back and towards the top, and in cells from the brain's centre. */
type Pose = readonly [yaw: number, roll: number, offset: number];

interface Trial {
  readonly pose: Pose;
  readonly cost: number;
}

function normalOf([yaw, roll]: Pose): Vec3 {
  const [a, b] = [(yaw * Math.PI) / 180, (roll * Math.PI) / 180];
  return [Math.cos(a) * Math.cos(b), Math.sin(a) * Math.cos(b), Math.sin(b)];
}

/** How unlike their mirror images the edges are. None adds more than 1, so a missing lobe does not tip the plane. */
function asymmetry(cells: Cells, edges: readonly Edge[], centre: Vec3, pose: Pose): Trial {
  const [u, v, w] = normalOf(pose);
  const place = dot([u, v, w], centre) + pose[2];
  let cost = 0;
  for (const { x, y, z, fullness } of edges) {
    const twice = 2 * (u * x + v * y + w * z - place);
    const miss = fullnessAt(cells, x - twice * u, y - twice * v, z - twice * w) - fullness;
    cost += miss * miss;
  }
  return { pose, cost };
}

/** Steps along each of the three while that helps, and halves the step when none does. */
function* descend(attempt: (pose: Pose) => Trial, start: Pose, fromDegrees: number, toDegrees: number): Work<Trial> {
  let best = attempt(start);
  for (let degrees = fromDegrees; degrees >= toDegrees;) {
    const before = best;
    for (let move = 0; move < 6; move++) {
      const step = (move % 2 === 0 ? degrees : -degrees) * (move < 4 ? 1 : 0.2);
      const next = attempt(perAxis((i) => best.pose[i] + (i === move >> 1 ? step : 0)));
      if (next.cost < best.cost && normalOf(next.pose)[0] > 0.4) best = next;
    }
    if (best === before) degrees /= 2;
    yield;
  }
  return best;
}

const cheapestFirst = (trials: Trial[]): Trial[] => trials.sort((a, b) => a.cost - b.cost);

/** The plane about which the mask is most nearly its own mirror image, for a head turned or tilted by up to 45°. */
export function* fitMidline(brain: Mask): Work<Midline> {
  const cells = yield* cellsOf(brain);
  const { centre, edges } = surfaceOf(cells);
  const few = edges.filter((_, n) => n % Math.ceil(edges.length / SEARCH_EDGES) === 0);
  const rough = (pose: Pose): Trial => asymmetry(cells, few, centre, pose);
  const exact = (pose: Pose): Trial => asymmetry(cells, edges, centre, pose);
  // Where nothing tells the planes apart, the first is kept.
  const tried = [rough([0, 0, 0])];
  for (let yaw = -MOST_DEGREES; yaw <= MOST_DEGREES; yaw += SEARCH_STEP_DEGREES) {
    for (let roll = -MOST_DEGREES; roll <= MOST_DEGREES; roll += SEARCH_STEP_DEGREES) {
      tried.push(...SEARCH_OFFSETS.map((offset) => rough([yaw, roll, offset])));
    }
    yield;
  }
  const starts: Trial[] = [];
  for (const { pose } of cheapestFirst(tried).slice(0, STARTS)) {
    starts.push(exact((yield* descend(rough, pose, 2, 1)).pose));
  }
  const { pose } = yield* descend(exact, cheapestFirst(starts)[0].pose, 1, 0.125);
  const left = normalOf(pose);
  return { left, point: cellToPatient(brain.grid, add(centre, scale(left, pose[2]))) };
}
