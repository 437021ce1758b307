import { IDENTITY, mapPoint, type PatientPoint } from "../geometry/affine.ts";
import { boxGrid, joinBoxes, wholeBox } from "../geometry/box.ts";
import { patientToVoxel, spacingMm, voxelAt, type Grid, type Plane } from "../geometry/grid.ts";
import { add, scale } from "../geometry/vector.ts";
import { resampleNearest } from "../image/resample-nearest.ts";
import { occupiedBox, type Volume } from "../image/volume.ts";
import { greysOn } from "../imaging/picture.ts";
import { boundsOf, depthAxis, sliceGrid } from "../imaging/planes.ts";
import { movedSequence, toSequence } from "../imaging/sequence.ts";
import type { Line, MeasuredLesion } from "../measure/index.ts";
import { mapRoles, ROLE_NAMES } from "../roles.ts";
import { capitalised, dotted } from "../text.ts";
import { keyRoles } from "./key-roles.ts";
import { chooseViews, type View } from "./key-views.ts";
import type { Reported } from "./reported.ts";

/** A slice as it lies on the page. Its grids tell where each pixel is in the patient. */
export interface KeyImage {
  readonly plane: Plane;
  readonly title: string;
  readonly caption: string;
  readonly greys: Volume<Uint8Array>;
  readonly labels: Volume<Uint8Array>;
  readonly lines: readonly Line[];
  /** Where there are several lesions, the number of each in an axial slice, at its front edge. */
  readonly tags: readonly { readonly text: string; readonly at: PatientPoint }[];
}

const MARGIN_MM = 12;
const PIXEL_MM = { large: 0.4, small: 0.7 };

function tagsAt(grid: Grid, lesions: readonly MeasuredLesion[], point: PatientPoint): KeyImage["tags"] {
  const slice = Math.round(mapPoint(patientToVoxel(grid), point)[2]);
  return lesions.flatMap(({ id, spans }) => {
    const front = spans.find(({ start }) => voxelAt(grid.size, start)[2] === slice);
    if (!front) return [];
    return { text: id, at: mapPoint(grid.voxelToPatient, voxelAt(grid.size, (front.start + front.end - 1) >> 1)) };
  });
}

export type KeyImages = Record<keyof typeof PIXEL_MM, KeyImage[]>;

export function keyImagesOf(reported: Reported): KeyImages {
  const { images, alignment, current } = reported;
  const [{ labels }, { lesions }] = [current, reported.measures];
  const brain = occupiedBox(alignment.brain) ?? wholeBox(labels.grid.size);
  const bounds = boundsOf([boxGrid(labels.grid, joinBoxes(brain, occupiedBox(labels) ?? brain))], MARGIN_MM);
  const sequences = mapRoles(images, (image, role) =>
    keyRoles(current.roles).includes(role)
      ? movedSequence(toSequence(image), alignment.toReference[role] ?? IDENTITY)
      : undefined,
  );
  const draw = ({ role, through, lesion, ...view }: View, size: keyof KeyImages): KeyImage => {
    const tagged = lesions.length === 1 ? [] : lesions.filter((one) => size === "large" || one === lesion);
    const gridOf = (stepMm: number) => sliceGrid(view.plane, through[depthAxis(view.plane)], bounds, stepMm);
    const sequence = sequences[role];
    if (!sequence) throw new Error(`The report needs the ${ROLE_NAMES[role]}.`);
    return {
      ...view,
      title: dotted(capitalised(view.plane), ROLE_NAMES[role]),
      tags: view.plane === "axial" ? tagsAt(labels.grid, tagged, through) : [],
      greys: greysOn(sequence, gridOf(PIXEL_MM[size])),
      labels: resampleNearest(labels, gridOf(spacingMm(labels.grid)[0]), Uint8Array),
    };
  };
  const [large, small] = chooseViews(reported, scale(add(bounds.min, bounds.max), 0.5));
  return {
    large: large.map((view) => draw(view, "large")),
    small: small.map((view) => draw(view, "small")),
  };
}
