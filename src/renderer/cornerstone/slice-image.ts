import { cache, imageLoader, type Types } from "@cornerstonejs/core";
import { mapPoint } from "../../core/geometry/affine.ts";
import { spacingMm } from "../../core/geometry/grid.ts";
import { normalise, type Vec3 } from "../../core/geometry/vector.ts";
import type { Volume } from "../../core/image/volume.ts";

export const toPoint3 = ([x, y, z]: Vec3): Types.Point3 => [x, y, z];

/** A slice as a Cornerstone image. It stays out of Cornerstone's cache, so no patient's pixels outlive their view. */
export function sliceImage(imageId: string, { grid, data }: Volume<Uint16Array>): Types.IImage {
  const [right, down, normal] = grid.voxelToPatient.axes.map(normalise);
  const [columnStepMm, rowStepMm] = spacingMm(grid);
  const image = imageLoader.createAndCacheLocalImage(imageId, {
    scalarData: data,
    dimensions: [grid.size[0], grid.size[1]],
    spacing: [columnStepMm, rowStepMm],
    // The CPU renderer puts the origin at the first pixel's outer corner, not at its centre.
    origin: toPoint3(mapPoint(grid.voxelToPatient, [-0.5, -0.5, 0])),
    direction: [...right, ...down, ...normal],
  });
  cache.removeImageLoadObject(imageId, { force: true });
  return image;
}
