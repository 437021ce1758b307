import { dot } from "../../core/geometry/vector.ts";
import type { Eye } from "./orbit.ts";
import { POINT_LENGTH, type Surface } from "./surface.ts";

export interface Coat {
  /** #rrggbb */
  readonly colour: string;
  /** Where the surface faces the reader. It rises towards the rim, as glass does. */
  readonly opacity: number;
}

/** A square image, with the depth of what each pixel shows. */
export interface Sheet {
  readonly image: Pick<ImageData, "width" | "data">;
  readonly depthsMm: Float32Array;
  readonly pixelsPerMm: number;
}

/** Dabs each point onto the sheet where it is nearer than what is there. It needs no GPU. */
export function shadeSurface({ points, stepMm }: Surface, coat: Coat, eye: Eye, sheet: Sheet): void {
  const { depthsMm, pixelsPerMm } = sheet;
  const { width: side, data } = sheet.image;
  const [[rx, ry, rz], [dx, dy, dz], [ax, ay, az]] = [eye.right, eye.down, eye.ahead];
  const [left, top] = [eye.right, eye.down].map((axis) => side / 2 - dot(eye.centre, axis) * pixelsPerMm);
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(coat.colour.slice(at, at + 2), 16));
  // Wide enough to close the gaps between voxels that are seen from a corner.
  const dab = Math.ceil(1.5 * stepMm * pixelsPerMm);
  for (let p = 0; p < points.length; p += POINT_LENGTH) {
    const x = points[p];
    const y = points[p + 1];
    const z = points[p + 2];
    const facing = -(points[p + 3] * ax + points[p + 4] * ay + points[p + 5] * az);
    if (facing < -0.3) continue;
    const column = Math.round(left + (x * rx + y * ry + z * rz) * pixelsPerMm - dab / 2);
    const row = Math.round(top + (x * dx + y * dy + z * dz) * pixelsPerMm - dab / 2);
    if (column < 0 || row < 0 || column + dab > side || row + dab > side) continue;
    const depth = x * ax + y * ay + z * az;
    const upwards = -(points[p + 3] * dx + points[p + 4] * dy + points[p + 5] * dz);
    const light = 0.35 + 0.65 * Math.max(0, 0.85 * facing + 0.5 * upwards);
    const rim = (1 - Math.max(0, facing)) ** 2;
    const alpha = 255 * (coat.opacity + 0.7 * (1 - coat.opacity) * rim);
    for (let j = row; j < row + dab; j++) {
      for (let i = j * side + column; i < j * side + column + dab; i++) {
        if (depth >= depthsMm[i]) continue;
        depthsMm[i] = depth;
        data[4 * i] = red * light;
        data[4 * i + 1] = green * light;
        data[4 * i + 2] = blue * light;
        data[4 * i + 3] = alpha;
      }
    }
  }
}
