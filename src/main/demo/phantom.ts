import { voxelCount } from "../../core/geometry/grid.ts";
import type { Mask, Volume } from "../../core/image/volume.ts";
import type { Role } from "../../core/roles.ts";
import { blankCanvas, mark, PHANTOM_GRID } from "./canvas.ts";
import { randomWaves } from "./fields.ts";
import { paintBrain, shapeBrain } from "./paint-brain.ts";
import { paintHead } from "./paint-head.ts";
import { displacedBy, paintTumour, TUMOURS, type Tumour } from "./paint-tumour.ts";
import { seededRandom } from "./random.ts";

export interface PhantomOptions {
  /** Changes the folds of the brain, the lobes of the tumours and the noise. */
  readonly seed?: number;
  readonly tumours?: readonly Tumour[];
}

/** A made-up head and the truth about it, on one upright 1 mm grid. */
export interface Phantom {
  readonly seed: number;
  readonly tumours: readonly Tumour[];
  /** Free of noise. */
  readonly images: Record<Role, Volume<Uint16Array>>;
  readonly labels: Volume<Uint8Array>;
  readonly brain: Mask;
}

const GYRUS_PAIR_MM = 27;

export function makePhantom({ seed = 1, tumours = TUMOURS.typical }: PhantomOptions = {}): Phantom {
  const waves = randomWaves(GYRUS_PAIR_MM, seededRandom(seed));
  const canvas = blankCanvas();
  const shapes = shapeBrain();
  paintHead(canvas, shapes.whole, waves);
  const white = paintBrain(canvas, shapes, waves, (shape) => displacedBy(tumours, shapes.whole, shape));

  const grid = PHANTOM_GRID;
  const labels = new Uint8Array(voxelCount(grid));
  for (const tumour of tumours) paintTumour(canvas, labels, tumour, { brain: shapes.whole, white, waves });
  const brain = new Uint8Array(voxelCount(grid));
  mark(brain, shapes.whole, 1);
  const [t1, t1c, t2, flair] = canvas.map((data) => ({ grid, data }));
  return {
    seed,
    tumours,
    images: { t1, t1c, t2, flair },
    labels: { grid, data: labels },
    brain: { grid, data: brain },
  };
}
