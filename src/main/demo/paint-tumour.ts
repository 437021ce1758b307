import type { PatientPoint } from "../../core/geometry/affine.ts";
import { LABEL } from "../../core/labels.ts";
import { mark, paint, type Canvas } from "./canvas.ts";
import { ball, grow, roughen, within, type Field, type Shape } from "./shapes.ts";
import { TISSUE } from "./tissues.ts";

export interface Tumour {
  readonly centre: PatientPoint;
  readonly coreRadiusMm: number;
  /** How far the oedema reaches beyond the core. */
  readonly oedemaMm: number;
}

/** The first tumour of each set lies on the patient's right, where x is negative. */
export const TUMOURS = {
  none: [],
  small: [{ centre: [-28, -30, 30], coreRadiusMm: 6, oedemaMm: 4 }],
  typical: [{ centre: [-33, 16, 32], coreRadiusMm: 17, oedemaMm: 13 }],
  large: [{ centre: [-24, 4, 24], coreRadiusMm: 32, oedemaMm: 17.3 }],
  multifocal: [
    { centre: [-33, 24, 32], coreRadiusMm: 14, oedemaMm: 8 },
    { centre: [24, -44, 24], coreRadiusMm: 9, oedemaMm: 6 },
    { centre: [42, 14, -8], coreRadiusMm: 6, oedemaMm: 3 },
  ],
} as const satisfies Record<string, readonly Tumour[]>;

/** Pushes a shape away from the tumours, less and less towards the skull. */
export function displacedBy(tumours: readonly Tumour[], brain: Shape, shape: Shape): Shape {
  return tumours.reduce<Shape>(
    (inner, { centre: [cx, cy, cz], coreRadiusMm }) =>
      (x, y, z) => {
        const squared = ((x - cx) ** 2 + (y - cy) ** 2 + (z - cz) ** 2) / (3 * coreRadiusMm) ** 2;
        if (squared >= 1) return inner(x, y, z);
        const push = 0.3 * (1 - squared) ** 2 * Math.min(1, Math.max(0, -brain(x, y, z) / 25));
        return inner(x - push * (x - cx), y - push * (y - cy), z - push * (z - cz));
      },
    shape,
  );
}

/** Paints oedema that follows the white matter, and a lobed, enhancing ring around necrosis. */
export function paintTumour(
  canvas: Canvas,
  labels: Uint8Array,
  { centre, coreRadiusMm, oedemaMm }: Tumour,
  { brain, white, waves }: { brain: Shape; white: Shape; waves: Field },
): void {
  const lobes: Field = (x, y, z) => waves(0.7 * z, 0.7 * x, 0.7 * y) + 0.25 * waves(2 * x, 2 * y, 2 * z);
  const grain: Field = (x, y, z) => waves(3 * y, 3 * z, 3 * x) + waves(1.3 * z, 1.3 * y, 1.3 * x);
  const core = within(roughen(ball(centre, coreRadiusMm), lobes, Math.min(2, coreRadiusMm / 10)), grow(brain, -1));
  const necrosis = roughen(grow(core, -2.5 - coreRadiusMm / 8), grain, Math.min(0.7, coreRadiusMm / 20));
  const spread = roughen(
    ball(centre, coreRadiusMm + oedemaMm),
    (x, y, z) => waves(y / 2, x / 2, z / 2) + 0.6 * waves(1.2 * z, 1.2 * x, 1.2 * y),
    oedemaMm / 5,
  );
  const fingers: Shape = (x, y, z) => Math.min(white(x, y, z) + 0.3, core(x, y, z) - 2);
  const oedema = within(within(spread, fingers), grow(brain, -1));

  paint(
    canvas,
    grow(oedema, 1),
    TISSUE.oedema,
    (x, y, z) => Math.min(0.9, 0.5 - oedema(x, y, z) / 2.5) + 0.04 * grain(x, y, z),
  );
  paint(canvas, core, TISSUE.enhancing, (x, y, z) => 0.85 + 0.09 * grain(x, y, z));
  paint(canvas, necrosis, TISSUE.necrosis, (x, y, z) => 0.92 + 0.06 * grain(y, z, x));
  mark(labels, oedema, LABEL.oedema);
  mark(labels, core, LABEL.enhancing);
  mark(labels, necrosis, LABEL.necrosis);
}
