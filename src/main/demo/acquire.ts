import { mapPoint, type Rigid } from "../../core/geometry/affine.ts";
import { movedGrid, spacingMm, type Grid } from "../../core/geometry/grid.ts";
import { scale } from "../../core/geometry/vector.ts";
import { resample, shrink } from "../../core/image/resample.ts";
import { mapRoles, ROLES, type ByRole, type Role } from "../../core/roles.ts";
import type { Volume } from "../../core/image/volume.ts";
import type { Phantom } from "./phantom.ts";
import { PROTOCOLS, stackGrid, type Protocol } from "./protocols.ts";
import { seededRandom } from "./random.ts";

const NOISE = 13;

/** What a scanner would see on `grid` after the head has moved: each slice is a mean over its thickness. */
export function cutSlices(volume: Volume, motion: Rigid, grid: Grid): Volume {
  const parts = Math.max(1, Math.round(spacingMm(grid)[2] / 1.25));
  const [across, down, through] = grid.voxelToPatient.axes;
  const thin: Grid = {
    size: [grid.size[0], grid.size[1], grid.size[2] * parts],
    voxelToPatient: {
      origin: mapPoint(grid.voxelToPatient, [0, 0, (1 / parts - 1) / 2]),
      axes: [across, down, scale(through, 1 / parts)],
    },
  };
  const moved = { grid: movedGrid(volume.grid, motion), data: volume.data };
  return { grid, data: shrink(resample(moved, thin), [1, 1, parts]).data };
}

/** Adds the Rician noise of a magnitude image, and a coil's gentle shading. */
function addNoise({ grid, data: clean }: Volume, seed: number): Volume<Uint16Array> {
  const random = seededRandom(seed);
  const normal = Float32Array.from(
    { length: 4096 },
    () => NOISE * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()),
  );
  const [nx, ny] = grid.size;
  const data = new Uint16Array(clean.length);
  for (let row = 0, i = 0; i < data.length; row++) {
    const shade = 0.95 + (0.1 * (row % ny)) / ny;
    for (let x = 0; x < nx; x++, i++) {
      const bits = random() * 2 ** 24;
      const real = clean[i] * shade + normal[bits & 4095];
      const imaginary = normal[bits >> 12];
      data[i] = Math.sqrt(real * real + imaginary * imaginary) + 0.5;
    }
  }
  return { grid, data };
}

/** One series of the phantom, by the demo's protocol for the role with any changes to it. */
export function scanPhantom(phantom: Phantom, role: Role, changes: Partial<Protocol> = {}): Volume<Uint16Array> {
  const protocol = { ...PROTOCOLS[role], ...changes };
  const clean = cutSlices(phantom.images[role], protocol.motion, stackGrid(protocol));
  return addNoise(clean, phantom.seed * ROLES.length + ROLES.indexOf(role));
}

/** The phantom as BraTS would publish it: aligned at 1 mm, and 0 outside the brain. */
export const strippedPhantom = ({ images, brain, seed }: Phantom): ByRole<Volume<Uint16Array>> =>
  mapRoles(images, (image, role) => {
    const { grid, data } = addNoise(image, seed * ROLES.length + ROLES.indexOf(role));
    for (let i = 0; i < data.length; i++) data[i] = brain.data[i] * Math.max(1, data[i]);
    return { grid, data };
  });
