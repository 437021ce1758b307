import { mapPoint, type PatientPoint } from "../geometry/affine.ts";
import { voxelAt, type Plane } from "../geometry/grid.ts";
import { AXES, perAxis } from "../geometry/vector.ts";
import type { Volume } from "../image/volume.ts";
import { PLANES } from "../imaging/planes.ts";
import { REGION_LABELS } from "../labels.ts";
import { formatDiameters, formatShift, type Line, type MeasuredLesion, type MidlineShift } from "../measure/index.ts";
import { fluidRole, type Role } from "../roles.ts";
import { dotted } from "../text.ts";
import { keyRoles } from "./key-roles.ts";
import { byImportance, type Reported } from "./reported.ts";

/** What a key image is to show. */
export interface View {
  readonly plane: Plane;
  readonly caption: string;
  readonly lines: readonly Line[];
  readonly role: Role;
  readonly lesion?: MeasuredLesion;
  readonly through: PatientPoint;
}

const SMALL_IMAGES = 3;

/** Where the three slices cross that hold the most of one part of a lesion. */
function widestPoint(lesion: MeasuredLesion, { grid, data }: Volume<Uint8Array>, part: "core" | "whole"): PatientPoint {
  const areas = perAxis((axis) => new Uint32Array(grid.size[axis]));
  for (const { start, end } of lesion.spans) {
    for (let i = start; i < end; i++) {
      if (!REGION_LABELS[part].includes(data[i])) continue;
      const voxel = voxelAt(grid.size, i);
      for (const axis of AXES) areas[axis][voxel[axis]]++;
    }
  }
  const widest = perAxis((axis) => areas[axis].indexOf(Math.max(...areas[axis])));
  return mapPoint(grid.voxelToPatient, widest);
}

function lesionViews(lesion: MeasuredLesion, labels: Volume<Uint8Array>, role: Role, isMeasured: boolean): View[] {
  const through = widestPoint(lesion, labels, isMeasured ? lesion.sizeOf : "whole");
  const { name, diameters } = lesion;
  return PLANES.map((plane): View => {
    if (plane !== "axial" || !isMeasured || !diameters)
      return { role, lesion, plane, through, caption: name, lines: [] };
    const lines = [diameters.long.ends, diameters.short.ends];
    return { role, lesion, plane, through: lines[0][0], caption: dotted(name, formatDiameters(diameters)), lines };
  });
}

function shiftView(shift: MidlineShift, role: Role): View {
  const { plane, lineMm, displacedMm, footMm } = shift;
  const lines: Line[] = [lineMm, [displacedMm, footMm]];
  return { role, plane, through: displacedMm, caption: `Shift ${formatShift(shift)}`, lines };
}

/** The main lesion in three planes; then, smaller, the other sequence, the midline shift and further lesions. */
export function chooseViews(
  { measures, current: { labels, roles } }: Pick<Reported, "measures" | "current">,
  middle: PatientPoint,
): [View[], View[]] {
  const [role, other = role] = keyRoles(roles);
  // What does not enhance hardly shows on a contrast T1.
  const roleFor = ({ volumesMl }: MeasuredLesion): Role =>
    ((volumesMl.enhancing === 0 || measures.method === "whole") && fluidRole(roles)) || role;
  const [main, ...others] = byImportance(measures.lesions);
  const isFluidFirst = measures.lesions.length > 0 && roleFor(main) !== role;
  const [large, second] = (isFluidFirst ? [other, role] : [role, other]).map((one, n) =>
    measures.lesions.length > 0
      ? lesionViews(main, labels, one, n === 0)
      : PLANES.map((plane): View => ({ role: one, plane, through: middle, caption: "", lines: [] })),
  );
  const further = others.slice(0, SMALL_IMAGES).map((lesion) => lesionViews(lesion, labels, roleFor(lesion), true)[0]);
  const shift = measures.midlineShift ? [shiftView(measures.midlineShift, other)] : [];
  const extras = [...shift, ...further].slice(0, SMALL_IMAGES - 1);
  return [large, [...second.slice(0, SMALL_IMAGES - extras.length), ...extras]];
}
