import type { PatientPoint } from "../geometry/affine.ts";
import { gridCorners, spacingMm, uprightGridAround, type Grid } from "../geometry/grid.ts";
import { add, AXES, cross, dot, normalise, scale, type Vec3 } from "../geometry/vector.ts";
import { isLargeEnough, longestCross, SHORTEST_MEASURABLE_MM } from "./diameters.ts";
import { holds, MARGIN, type Raster } from "./raster.ts";
import { toPatient, type Sheet } from "./sheets.ts";
import { MEASURABLE } from "./vocabulary.ts";
import type { Work } from "./work.ts";

/** The planes in which a series was acquired: where `dot(normal, point)` is `firstMm + n * stepMm`. */
export interface Stack {
  readonly across: readonly [Vec3, Vec3];
  readonly normal: Vec3;
  readonly firstMm: number;
  readonly stepMm: number;
  readonly count: number;
}

/** Slices follow the third axis, but a reoriented NIfTI file can have them along another, which its spacing betrays. */
export function stackOf(grid: Grid): Stack {
  const { axes, origin } = grid.voxelToPatient;
  const spacing = spacingMm(grid);
  const axis = AXES.find((i) => AXES.every((other) => other === i || spacing[i] > 1.2 * spacing[other])) ?? 2;
  const [rows, columns] = axes.filter((_, i) => i !== axis);
  const either = normalise(cross(rows, columns));
  const normal = scale(either, Math.sign(dot(either, axes[axis])));
  return {
    across: [normalise(rows), normalise(cross(normal, rows))],
    normal,
    firstMm: dot(normal, origin),
    stepMm: dot(normal, axes[axis]),
    count: grid.size[axis],
  };
}

/** A lesion's sheets as a solid, on a grid that has the case's lattice. */
interface Solid {
  readonly grid: Grid;
  readonly bySlice: readonly (Sheet | undefined)[];
}

function solidOf(sheets: readonly Sheet[]): Solid {
  const corners = sheets.flatMap((sheet) => [
    toPatient(sheet, [MARGIN - 1, MARGIN - 1]),
    toPatient(sheet, [sheet.width - MARGIN, sheet.height - MARGIN]),
  ]);
  const [lowest, highest] = [Math.min, Math.max].map((pick) => pick(...corners.map(([, , z]) => z)));
  const [[x, y]] = corners;
  const grid = uprightGridAround([...corners, [x, y, lowest - 1], [x, y, highest + 1]], 1, corners[0]);
  const bySlice: (Sheet | undefined)[] = [];
  for (const sheet of sheets) bySlice[Math.round(sheet.corner[2] - grid.voxelToPatient.origin[2])] = sheet;
  return { grid, bySlice };
}

/** The least and the greatest place of a grid along a direction, from a point. */
function extent(grid: Grid, direction: Vec3, from: PatientPoint): [number, number] {
  const places = gridCorners(grid).map((corner) => dot(direction, corner) - dot(direction, from));
  return [Math.floor(Math.min(...places)), Math.ceil(Math.max(...places))];
}

function sectionAt({ grid, bySlice }: Solid, { across, normal }: Stack, depthMm: number): Raster {
  const anchor = grid.voxelToPatient.origin;
  const inPlane = add(anchor, scale(normal, depthMm - dot(normal, anchor)));
  const [[left, right], [top, bottom]] = across.map((direction) => extent(grid, direction, anchor));
  const [width, height] = [right - left + 1 + 2 * MARGIN, bottom - top + 1 + 2 * MARGIN];
  const data = new Uint8Array(width * height);
  const [dx, dy, dz] = across[0];
  for (let v = top; v <= bottom; v++) {
    const [x, y, z] = add(inPlane, scale(across[1], v));
    for (let u = left, i = (v - top + MARGIN) * width + MARGIN; u <= right; u++, i++) {
      const sheet = bySlice[Math.round(z + u * dz - anchor[2])];
      if (sheet && holds(sheet, x + u * dx - sheet.corner[0], y + u * dy - sheet.corner[1])) data[i] = 1;
    }
  }
  return { width, height, data };
}

/** Whether enough acquired slices, each measured in its own plane, show both diameters at 10 mm or more. */
export function* showsOnEnoughSlices(sheets: readonly Sheet[], stack: Stack): Work<boolean> {
  const solid = solidOf(sheets);
  const [low, high] = extent(solid.grid, stack.normal, [0, 0, 0]);
  const depthsMm = Array.from({ length: stack.count }, (_, n) => stack.firstMm + n * stack.stepMm)
    .filter((depthMm) => depthMm >= low && depthMm <= high)
    .sort((a, b) => Math.abs(2 * a - low - high) - Math.abs(2 * b - low - high));
  let found = 0;
  for (const depthMm of depthsMm) {
    const longest = yield* longestCross(sectionAt(solid, stack, depthMm), SHORTEST_MEASURABLE_MM);
    if (longest && isLargeEnough(longest) && ++found === MEASURABLE.leastSlices) return true;
    yield;
  }
  return false;
}
