import { mapPoint } from "../../src/core/geometry/affine.ts";
import { patientToVoxel } from "../../src/core/geometry/grid.ts";
import { add, type Vec3 } from "../../src/core/geometry/vector.ts";
import { LABEL } from "../../src/core/labels.ts";
import { TUMOURS } from "../../src/main/demo/paint-tumour.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { phantomCase } from "./saved-case.ts";
import { ball } from "./shapes.ts";

export const CENTRE: Vec3 = TUMOURS.typical[0].centre;
export const RADII_MM = { necrosis: 12, enhancing: 16, oedema: 23 };
/** A lesion on the other side that one network alone found, and a speck. */
export const SECOND: Vec3 = [30, -40, 15];
export const SPECK: Vec3 = [20, 40, -10];
/** An unlabelled voxel in the oedema. */
export const HOLE = add(CENTRE, [11, -11, 11]);

/** The phantom, with a result made of exact balls where its tumour is, so that a test can say which voxels must change. */
export function ringedCase() {
  const phantom = makePhantom();
  const { grid } = phantom.labels;
  const data = new Uint8Array(phantom.labels.data.length);
  const put = (centre: Vec3, radius: number, label: number) => {
    for (const i of ball(grid.size, mapPoint(patientToVoxel(grid), centre), radius)) data[i] = label;
  };
  for (const name of ["oedema", "enhancing", "necrosis"] as const) put(CENTRE, RADII_MM[name], LABEL[name]);
  put(HOLE, 0, 0);
  put(SPECK, 2, LABEL.oedema);
  const secondLabels = data.slice();
  put(SECOND, 6, LABEL.oedema);
  return { phantom, made: phantomCase(phantom, { labels: { grid, data }, secondLabels }) };
}
