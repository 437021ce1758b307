import { paint, type Canvas } from "./canvas.ts";
import { remembered } from "./fields.ts";
import { ball, cut, ellipsoid, grow, join, paired, roughen, tube, within, type Field, type Shape } from "./shapes.ts";
import { TISSUE } from "./tissues.ts";

/** Paints all that lies around the brain: scalp, face, neck, eyes, skull and the fluid inside it. */
export function paintHead(canvas: Canvas, brain: Shape, waves: Field): void {
  const vault = cut(grow(brain, 2), (_x, _y, z) => z + 62, 4);
  const face = ellipsoid([0, -42, -58], [58, 50, 62]);
  const neck = tube([0, 18, -45, 58], [0, 24, -130, 52]);
  const nose = tube([0, -88, -22, 4], [1, -101, -54, 9]);
  const ears = paired(ellipsoid([72, 10, -34], [6, 13, 22]));
  const head = remembered(join(5, join(16, grow(vault, 12.5), face, neck), nose, ears));
  paint(canvas, head, TISSUE.skin);
  paint(canvas, grow(head, -1.5), TISSUE.fat);
  paint(canvas, grow(head, -5), TISSUE.muscle);
  const belowSkull = remembered(cut(grow(head, -7), grow(vault, 9)));
  paint(canvas, belowSkull, TISSUE.fat, (x, y, z) => 0.8 - 2.2 * Math.abs(waves(0.6 * Math.abs(x), 0.6 * y, 0.25 * z)));

  const spine = join(
    0,
    tube([0, -20, -30, 7], [0, 2, -62, 5], [0, 6, -110, 8]),
    tube([0, 40, -80, 4], [0, 46, -84, 4]),
  );
  const skull = remembered(join(4, grow(vault, 6.5), grow(spine, 1.5)));
  paint(canvas, skull, TISSUE.bone);
  paint(canvas, grow(skull, -1.8), TISSUE.marrow, (x, y, z) => 0.7 + 0.15 * waves(x, y, z));
  paint(canvas, grow(vault, 2.2), TISSUE.bone);
  paintFace(canvas, cut(grow(head, -3), grow(vault, 1.5)), waves);
  paint(canvas, grow(brain, 2.4), TISSUE.dura);
  paint(canvas, join(6, grow(brain, 1.6), tube([0, 14, -40, 13], [0, 27, -110, 9])), TISSUE.fluid);
}

function paintFace(canvas: Canvas, room: Shape, waves: Field): void {
  const airways = join(
    0,
    paired(ellipsoid([24, -62, -58], [12, 16, 14])),
    paired(ellipsoid([6, -62, -50], [4, 28, 21])),
    ellipsoid([1, -32, -34], [11, 10, 8]),
    tube([0, -26, -60, 8], [0, -14, -110, 7]),
  );
  const sinuses = remembered(within(roughen(airways, waves, 0.7), room));
  paint(canvas, grow(sinuses, 1.5), TISSUE.mucosa);
  paint(canvas, sinuses, TISSUE.air);
  const orbits = within(paired(tube([31, -70, -27, 16], [19, -42, -24, 5])), room);
  paint(canvas, orbits, TISSUE.fat);
  paint(canvas, paired(tube([30, -66, -27, 2.2], [17, -38, -23, 2])), TISSUE.grey);
  const eyes = paired(ball([31, -74, -27], 11));
  paint(canvas, grow(eyes, 1), TISSUE.muscle);
  paint(canvas, eyes, TISSUE.vitreous);
  paint(canvas, paired(ellipsoid([31, -81, -27], [4.5, 2, 4.5])), TISSUE.lens);
}
