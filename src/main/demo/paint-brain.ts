import { paint, type Canvas } from "./canvas.ts";
import { remembered } from "./fields.ts";
import { cut, ellipsoid, grow, join, paired, softMax, tube, within, type Field, type Shape } from "./shapes.ts";
import { TISSUE } from "./tissues.ts";

const CORTEX_MM = 2.8;

/** The outer surfaces of the parts of the brain. */
export interface BrainShapes {
  readonly cerebrum: Shape;
  readonly cerebellum: Shape;
  readonly stem: Shape;
  readonly whole: Shape;
}

export function shapeBrain(): BrainShapes {
  const dome = ellipsoid([0, 0, 14], [65, 83, 59]);
  // Narrower at the front, and a little twisted, as real brains are.
  const egg: Shape = (x, y, z) => dome(x * (1 - y / 900), y + x / 30, z);
  const floor: Shape = (_x, y, z) => z + 14 + Math.min(0, y + 35) / 6;
  const temporal = paired(tube([36, -24, -24, 15], [44, 4, -14, 21], [36, 42, -2, 20]));
  const cerebellum = remembered(
    join(8, paired(ellipsoid([21, 44, -33], [29, 29, 20])), ellipsoid([0, 42, -24], [16, 22, 21])),
  );
  const cerebrum = remembered(cut(join(8, cut(egg, floor, 10), temporal), grow(cerebellum, 1.5), 4));
  const pons = ellipsoid([0, 8, -32], [15, 13, 14]);
  const stem = remembered(join(4, tube([0, 6, -2, 13], [0, 13, -30, 10], [0, 23, -62, 6.5]), pons));
  return { cerebrum, cerebellum, stem, whole: remembered(join(8, cerebrum, cerebellum, stem)) };
}

/** The surface of the cortex: two hemispheres with lateral fissures, and sulci where `waves` cross zero. */
function foldCortex(cerebrum: Shape, waves: Field): Shape {
  const middle = ellipsoid([0, 0, 4], [40, 38, 26]);
  const midline: Shape = (x, y, z) => Math.max(Math.abs(x) - 0.6, -middle(x, y, z));
  const flatInsula = paired(ellipsoid([41, -6, 2], [1, 22, 12]));
  const insula: Shape = (x, y, z) => flatInsula(Math.abs(x) + ((y + 6) ** 2 + 2 * z * z) / 90, y, z);
  const lateralFissure: Shape = (x, y, z) =>
    Math.max(Math.abs(z - 2 - y / 3 + Math.sin(x / 5 + y / 9)) - 0.6, 41 - Math.abs(x), y - 24);
  const hemispheres = cut(cut(cerebrum, midline, 3), join(2, insula, lateralFissure), 2);
  return (x, y, z) => {
    const depth = -cerebrum(x, y, z);
    if (depth < -2) return -depth;
    // Reading the waves near the surface above a point makes the sulci run inwards.
    const outwards = 1 + (0.75 * depth) / (Math.sqrt(x * x + y * y + (z - 10) ** 2) + 10);
    const across = 3.8 * Math.abs(waves(x * outwards, y * outwards, 10 + (z - 10) * outwards)) - 0.45;
    const reach = 17 + 3 * waves(y / 2, z / 2, x / 2);
    const fromSurface = Math.min(depth, 6 + 1.2 * Math.abs(x));
    const sulcus = softMax(across, Math.max(fromSurface - reach, 7 - middle(x, y, z)), 2);
    return softMax(hemispheres(x, y, z), -sulcus, 2.5);
  };
}

/** Paints the healthy brain, with its deep parts moved by `displace`, and returns the white matter's shape. */
export function paintBrain(canvas: Canvas, brain: BrainShapes, waves: Field, displace: (shape: Shape) => Shape): Shape {
  const cortex = displace(foldCortex(brain.cerebrum, waves));
  const white = grow(cortex, -CORTEX_MM);
  paint(canvas, cortex, TISSUE.grey);
  paint(canvas, white, TISSUE.white);

  const folia: Field = (x, y, z) =>
    Math.sin(1.1 * Math.sqrt((x * x) / 4 + (y - 20) ** 2 + (z + 30) ** 2) + waves(x, y, z));
  paint(
    canvas,
    brain.cerebellum,
    TISSUE.grey,
    (x, y, z) => 1.25 + 0.5 * folia(x, y, z) - brain.cerebellum(x, y, z) / 40,
  );
  const branches: Field = (x, y, z) => 0.4 * folia(x, y, z) - (brain.cerebellum(x, y, z) + 6) / 8;
  paint(canvas, grow(brain.cerebellum, -3), TISSUE.white, branches);
  const peduncles = paired(tube([9, 12, -32, 7], [19, 36, -33, 7]));
  paint(canvas, join(0, brain.stem, peduncles, tube([0, 23, -62, 6], [0, 27, -110, 4.5])), TISSUE.white);

  const thalamus = ellipsoid([11, 9, 5], [9, 15, 9]);
  const putamen = ellipsoid([26, -10, 2], [6, 16, 10]);
  const caudate = tube([13, -24, 7, 6], [16, -6, 18, 3.5]);
  paint(canvas, displace(paired(join(0, thalamus, putamen, caudate))), TISSUE.deepGrey);

  const lateral = tube(
    [14, -33, 11, 3],
    [6.5, -21, 13, 6],
    [8, 0, 19, 6],
    [16, 20, 17, 6],
    [24, 30, 7, 6],
    [22, 50, 3, 1.5],
  );
  const temporalHorn = tube([24, 30, 7, 4], [31, 10, -11, 1.8], [29, -6, -19, 1.2]);
  const third = ellipsoid([0, 0, 1], [2, 14, 9]);
  const fourth = join(3, ellipsoid([0, 26, -32], [7, 4, 8]), tube([0, 12, -2, 1], [0, 24, -26, 1.2]));
  const ventricles = displace(remembered(join(0, paired(join(3, lateral, temporalHorn)), third, fourth)));
  paint(canvas, ventricles, TISSUE.fluid);
  paint(canvas, displace(paired(tube([15, 18, 17, 1], [24, 28, 7, 2.2]))), TISSUE.choroid);

  const sinus: Shape = (x, y, z) =>
    Math.max(Math.sqrt(x * x + (brain.cerebrum(x, y, z) - 0.5) ** 2) - 3, -z - 5 - y / 8);
  paint(canvas, within(sinus, grow(brain.whole, 3)), TISSUE.vein);
  return cut(white, ventricles);
}
