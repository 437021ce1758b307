import { mapPoint } from "../../src/core/geometry/affine.ts";
import { patientToVoxel, uprightGrid, voxelAt, voxelCount } from "../../src/core/geometry/grid.ts";
import type { Vec3 } from "../../src/core/geometry/vector.ts";
import { LABEL } from "../../src/core/labels.ts";
import type { Letterhead } from "../../src/core/letterhead.ts";
import type { Role } from "../../src/core/roles.ts";
import { caseOf } from "./saved-case.ts";
import { ball } from "./shapes.ts";

export const PLAIN: Letterhead = { institution: "", reader: "", paper: "A4" };

const GRID = uprightGrid([100, 120, 90], [-49.5, -59.5, -44.5], 1);

/** An enhancing ball in 3 mm of oedema. Its centre is in LPS millimetres from the middle of the brain. */
export type Ball = readonly [centre: Vec3, radiusMm: number];

/** A quick case: an ellipsoid for a brain, in which only the enhancing tumour is white. */
export function ballCase(balls: readonly Ball[], roles: readonly Role[] = ["t1", "t1c", "t2", "flair"]) {
  const brain = new Uint8Array(voxelCount(GRID)).map((_, i) => {
    const [x, y, z] = voxelAt(GRID.size, i);
    return Number(((x - 49.5) / 48) ** 2 + ((y - 59.5) / 58) ** 2 + ((z - 44.5) / 43) ** 2 < 1);
  });
  const labels = new Uint8Array(brain.length);
  const paint = (marginMm: number, label: number) => {
    for (const [centre, radiusMm] of balls) {
      for (const i of ball(GRID.size, mapPoint(patientToVoxel(GRID), centre), radiusMm + marginMm)) labels[i] = label;
    }
  };
  paint(3, LABEL.oedema);
  if (roles.includes("t1c")) paint(0, LABEL.enhancing);
  const image = { grid: GRID, data: brain.map((inside, i) => (labels[i] === LABEL.enhancing ? 250 : 60 * inside)) };
  return caseOf({
    images: Object.fromEntries(roles.map((role) => [role, image])),
    brain: { grid: GRID, data: brain },
    labels: { grid: GRID, data: labels },
  });
}

/** On the patient's left, in front, and high. */
export const LEFT_FRONTAL: Ball = [[22, -24, 14], 11];

export const THIRTY_BALLS = Array.from({ length: 30 }, (_, n): Ball => {
  const centre: Vec3 = [-30 + 15 * (n % 5), -24 + 22 * (Math.floor(n / 5) % 3), n < 15 ? -12 : 12];
  return [centre, 2 + (n % 7) / 4];
});
