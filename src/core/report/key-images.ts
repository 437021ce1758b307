import { IDENTITY, mapPoint, type PatientPoint } from "../geometry/affine.ts";
import { boxGrid, joinBoxes, wholeBox } from "../geometry/box.ts";
import { spacingMm, voxelAt, type Plane } from "../geometry/grid.ts";
import { add, AXES, perAxis, scale } from "../geometry/vector.ts";
import { resampleNearest } from "../image/resample-nearest.ts";
import { occupiedBox, type Volume } from "../image/volume.ts";
import { greysOn } from "../imaging/picture.ts";
import { boundsOf, depthAxis, PLANES, sliceGrid } from "../imaging/planes.ts";
import { movedSequence, toSequence } from "../imaging/sequence.ts";
import { REGION_LABELS } from "../labels.ts";
import { formatDiameters, formatShift, type Line, type MeasuredLesion, type MidlineShift } from "../measure/index.ts";
import { mapRoles, ROLE_NAMES, type Role } from "../roles.ts";
import { capitalised, dotted } from "../text.ts";
import { keyRoles } from "./key-roles.ts";
import { byImportance, type Reported } from "./reported.ts";

/** A slice as it lies on the page. Its grids tell where each pixel is in the patient. */
export interface KeyImage {
  readonly plane: Plane;
  readonly title: string;
  readonly caption: string;
  readonly greys: Volume<Uint8Array>;
  readonly labels: Volume<Uint8Array>;
  readonly lines: readonly Line[];
}

interface View extends Pick<KeyImage, "plane" | "caption" | "lines"> {
  readonly role: Role;
  readonly through: PatientPoint;
}

const MARGIN_MM = 12;
const PIXEL_MM = { large: 0.4, small: 0.7 };
export const SMALL_IMAGES = 3;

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
    if (plane !== "axial" || !isMeasured || !diameters) return { role, plane, through, caption: name, lines: [] };
    const lines = [diameters.long.ends, diameters.short.ends];
    return { role, plane, through: lines[0][0], caption: dotted(name, formatDiameters(diameters)), lines };
  });
}

function shiftView(shift: MidlineShift, role: Role): View {
  const { plane, lineMm, displacedMm, footMm } = shift;
  const lines: Line[] = [lineMm, [displacedMm, footMm]];
  return { role, plane, through: displacedMm, caption: `Shift ${formatShift(shift)}`, lines };
}

/** The chief lesion in three planes; then, smaller, the other sequence, the midline shift and further lesions. */
function chooseViews({ measures, current: { labels, roles } }: Reported, middle: PatientPoint): [View[], View[]] {
  const [role, other = role] = keyRoles(roles);
  // A lesion without a core hardly shows on a contrast T1.
  const roleFor = ({ sizeOf }: MeasuredLesion): Role => (role === "t1c" && sizeOf === "whole" ? other : role);
  const [chief, ...others] = byImportance(measures.lesions);
  const isFluidFirst = measures.lesions.length > 0 && roleFor(chief) !== role;
  const [large, second] = (isFluidFirst ? [other, role] : [role, other]).map((one, n) =>
    measures.lesions.length > 0
      ? lesionViews(chief, labels, one, n === 0)
      : PLANES.map((plane): View => ({ role: one, plane, through: middle, caption: "", lines: [] })),
  );
  const further = others.slice(0, SMALL_IMAGES).map((lesion) => lesionViews(lesion, labels, roleFor(lesion), true)[0]);
  const shift = measures.midlineShift ? [shiftView(measures.midlineShift, other)] : [];
  return [large, [second[0], ...shift, ...further, ...second.slice(1)].slice(0, SMALL_IMAGES)];
}

export function keyImagesOf(reported: Reported): Record<keyof typeof PIXEL_MM, KeyImage[]> {
  const { images, alignment, current } = reported;
  const { labels } = current;
  const brain = occupiedBox(alignment.brain) ?? wholeBox(labels.grid.size);
  const bounds = boundsOf([boxGrid(labels.grid, joinBoxes(brain, occupiedBox(labels) ?? brain))], MARGIN_MM);
  const sequences = mapRoles(images, (image, role) =>
    movedSequence(toSequence(image), alignment.toReference[role] ?? IDENTITY),
  );
  const draw = ({ role, through, ...view }: View, pixelMm: number): KeyImage => {
    const gridOf = (stepMm: number) => sliceGrid(view.plane, through[depthAxis(view.plane)], bounds, stepMm);
    const sequence = sequences[role];
    if (!sequence) throw new Error(`The report needs the ${ROLE_NAMES[role]}.`);
    return {
      ...view,
      title: dotted(capitalised(view.plane), ROLE_NAMES[role]),
      greys: greysOn(sequence, gridOf(pixelMm)),
      labels: resampleNearest(labels, gridOf(spacingMm(labels.grid)[0]), Uint8Array),
    };
  };
  const [large, small] = chooseViews(reported, scale(add(bounds.min, bounds.max), 0.5));
  return {
    large: large.map((view) => draw(view, PIXEL_MM.large)),
    small: small.map((view) => draw(view, PIXEL_MM.small)),
  };
}
