import { determinant } from "../../../core/geometry/affine.ts";
import { islandsOf } from "../../../core/image/islands.ts";
import { indicesWhere, markedIndices, type Volume } from "../../../core/image/volume.ts";
import { fitSurface, type Mesh } from "./fit-surface.ts";

/** STL has no units or axes. 3D Slicer reads the axes from these words. */
const HEADER = "Gliometer surface in millimetres. SPACE=LPS";
const HEADER_BYTES = 80;
const FACET_BYTES = 50;

function inPatient({ grid, points }: Mesh): Float32Array {
  const { origin, axes } = grid.voxelToPatient;
  const placed = new Float32Array(points.length);
  for (let n = 0; n < points.length; n += 3) {
    for (let i = 0; i < 3; i++) {
      placed[n + i] = origin[i] + axes[0][i] * points[n] + axes[1][i] * points[n + 1] + axes[2][i] * points[n + 2];
    }
  }
  return placed;
}

function encodeFacets(mesh: Mesh): Uint8Array {
  const { triangles } = mesh;
  const p = inPatient(mesh);
  const turn = Math.sign(determinant(mesh.grid.voxelToPatient));
  const bytes = new Uint8Array((triangles.length / 3) * FACET_BYTES);
  const view = new DataView(bytes.buffer);
  const normal = [0, 0, 0];
  for (let n = 0, at = 0; n < triangles.length; n += 3, at += FACET_BYTES) {
    const a = 3 * triangles[n + 1 - turn];
    const b = 3 * triangles[n + 1];
    const c = 3 * triangles[n + 1 + turn];
    for (let i = 0; i < 3; i++) {
      const j = (i + 1) % 3;
      const k = (i + 2) % 3;
      normal[i] = (p[b + j] - p[a + j]) * (p[c + k] - p[a + k]) - (p[b + k] - p[a + k]) * (p[c + j] - p[a + j]);
    }
    const length = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2);
    for (let i = 0; i < 3; i++) {
      view.setFloat32(at + 4 * i, normal[i] / length, true);
      view.setFloat32(at + 4 * i + 12, p[a + i], true);
      view.setFloat32(at + 4 * i + 24, p[b + i], true);
      view.setFloat32(at + 4 * i + 36, p[c + i], true);
    }
  }
  return bytes;
}

/** The surface of the voxels with these labels as binary STL in patient coordinates, unless there are none. */
export function encodeStl({ grid, data }: Volume<Uint8Array>, labels: readonly number[]): Uint8Array | undefined {
  const indices = indicesWhere(markedIndices(data), (i) => labels.includes(data[i]));
  if (indices.length === 0) return undefined;
  const parts = islandsOf(indices, grid.size).map((island) => encodeFacets(fitSurface(island, grid)));
  const head = Buffer.alloc(HEADER_BYTES + 4);
  head.write(HEADER.padEnd(HEADER_BYTES));
  head.writeUInt32LE(parts.reduce((sum, part) => sum + part.length, 0) / FACET_BYTES, HEADER_BYTES);
  return Buffer.concat([head, ...parts]);
}
