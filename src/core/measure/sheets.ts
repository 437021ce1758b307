import { boxAround } from "../editing/pieces.ts";
import type { SlicePoint } from "../editing/slice.ts";
import { spansWith, type Span } from "../editing/spans.ts";
import { mapPoint, type PatientPoint } from "../geometry/affine.ts";
import type { Volume } from "../image/volume.ts";
import { LABEL, REGION_LABELS } from "../labels.ts";
import { MARGIN, type Raster } from "./raster.ts";
import type { Method } from "./vocabulary.ts";
import type { Work } from "./work.ts";

/** What a method measures of a lesion, in one axial slice of the case's grid. */
export interface Sheet extends Raster {
  /** The centre of its first square. */
  readonly corner: PatientPoint;
  readonly voxels: number;
  /** Of the indices of those voxels. */
  readonly contourSum: number;
}

/** Necrosis counts as enclosed where this much of its edge in the slice is enhancing tumour: rims have small gaps. */
const ENCLOSED_SHARE = 0.75;

export const toPatient = ({ corner }: Sheet, [x, y]: SlicePoint): PatientPoint => [
  corner[0] + x,
  corner[1] + y,
  corner[2],
];

export const toSheet = ({ corner }: Sheet, [x, y]: PatientPoint): SlicePoint => [x - corner[0], y - corner[1]];

export const sheetAt = (sheets: readonly Sheet[], depthMm: number): Sheet | undefined =>
  sheets.find(({ corner }) => Math.abs(corner[2] - depthMm) < 0.5);

/** Clears each patch of necrosis that is not enclosed, in a slice of labels. */
function clearOpenNecrosis(data: Uint8Array, width: number): void {
  const seen = new Uint8Array(data.length);
  const steps = [-1, 1, -width, width];
  for (let seed = 0; seed < data.length; seed++) {
    if (data[seed] !== LABEL.necrosis || seen[seed] === 1) continue;
    const patch = [seed];
    let [edges, enhancing] = [0, 0];
    seen[seed] = 1;
    for (const i of patch) {
      for (const step of steps) {
        if (data[i + step] !== LABEL.necrosis) edges++;
        else if (seen[i + step] === 0) patch.push(i + step);
        if (data[i + step] === LABEL.enhancing) enhancing++;
        seen[i + step] = 1;
      }
    }
    if (enhancing < ENCLOSED_SHARE * edges) for (const i of patch) data[i] = 0;
  }
}

function sheetOf({ grid, data: labels }: Volume<Uint8Array>, spans: readonly Span[], method: Method): Sheet {
  const { start, end } = boxAround(spans, grid.size);
  const box = { start: [start[0] - MARGIN, start[1] - MARGIN, start[2]] as const, end };
  const [width, height] = [end[0] - start[0] + 2 * MARGIN, end[1] - start[1] + 2 * MARGIN];
  const [nx, ny] = grid.size;
  const offsetOf = (i: number): number => (i % nx) - box.start[0] + width * ((Math.floor(i / nx) % ny) - box.start[1]);
  const data = new Uint8Array(width * height);
  for (const span of spans) data.set(labels.subarray(span.start, span.end), offsetOf(span.start));
  if (method === "withNecrosis") clearOpenNecrosis(data, width);
  let [voxels, contourSum] = [0, 0];
  for (const span of spans) {
    for (let i = span.start, at = offsetOf(i); i < span.end; i++, at++) {
      if (data[at] === 0) continue;
      data[at] = 1;
      voxels++;
      contourSum += i;
    }
  }
  return { width, height, data, voxels, contourSum, corner: mapPoint(grid.voxelToPatient, box.start) };
}

/** Those that are not empty, the largest first. */
export function* sheetsOf(labels: Volume<Uint8Array>, spans: readonly Span[], method: Method): Work<Sheet[]> {
  const wanted = REGION_LABELS[method === "withNecrosis" ? "core" : method];
  const area = labels.grid.size[0] * labels.grid.size[1];
  const sheets: Sheet[] = [];
  for (let first = 0, next = 0; first < spans.length; first = next) {
    const sliceEnd = (Math.floor(spans[first].start / area) + 1) * area;
    while (next < spans.length && spans[next].start < sliceEnd) next++;
    const parts = spansWith(labels.data, spans.slice(first, next), wanted);
    if (parts.length > 0) sheets.push(sheetOf(labels, parts, method));
    yield;
  }
  return sheets.filter(({ voxels }) => voxels > 0).sort((a, b) => b.voxels - a.voxels);
}
