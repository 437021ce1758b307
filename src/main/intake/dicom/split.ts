import { distance } from "../../../core/geometry/vector.ts";
import { groupBy } from "../group-by.ts";
import { MIN_SLICES } from "../roles/fitness.ts";
import { dropRenamedCopies } from "./copies.ts";
import { groupByPosition, repeatsPositions, type PlacedImage } from "./positions.ts";
import { splitTimePoints } from "./time-points.ts";

/** Parallel images of one size and kind, with the words that tell them from the rest of their series. */
export interface Part {
  readonly images: PlacedImage[];
  readonly labels: readonly string[];
}

type Step = (images: PlacedImage[]) => PlacedImage[][];
type Label = (image: PlacedImage, index: number) => string;

/** Direction cosines that were rounded to three places differ by less than this. */
const SAME_DIRECTION = 0.003;
/** More orientations than this are a rotating projection or a radial scan, not a set of stacks. */
const MAX_ORIENTATIONS = 64;

function byGeometry(images: PlacedImage[]): PlacedImage[][] {
  const groups: PlacedImage[][] = [];
  for (const image of images) {
    const group = groups.find(([first]) => isAlike(first, image));
    if (group) group.push(image);
    else if (groups.push([image]) > MAX_ORIENTATIONS) return images.map((one) => [one]);
  }
  return groups;
}

const isAlike = ({ placement: a, columns, rows }: PlacedImage, other: PlacedImage): boolean =>
  columns === other.columns &&
  rows === other.rows &&
  distance(a.across, other.placement.across) < SAME_DIRECTION &&
  distance(a.down, other.placement.down) < SAME_DIRECTION &&
  a.spacingMm.every((spacing, i) => Math.abs(spacing / other.placement.spacingMm[i] - 1) < 0.002);

const isDerivedPicture = ({ evidence }: PlacedImage): boolean =>
  /LOCALIZER|PROJECTION|MIP|SCREEN/.test(evidence.imageType ?? "");

/** Settings may drift from slice to slice, so they split only images that share positions. */
const whereRepeated =
  (keyOf: (image: PlacedImage) => unknown): Step =>
  (images) =>
    repeatsPositions(images)
      ? groupBy(images, keyOf).sort(
          ([a], [b]) => Number(keyOf(a)) - Number(keyOf(b)) || String(keyOf(a)).localeCompare(String(keyOf(b))),
        )
      : [images];

const STEPS: readonly [Step, Label][] = [
  [
    whereRepeated(({ evidence }) => evidence.imageType),
    ({ evidence }) => evidence.imageType?.split("\\").slice(2).join(" ") ?? "",
  ],
  [
    whereRepeated(({ evidence, echoNumber }) => evidence.echoMs?.toFixed(1) ?? echoNumber),
    ({ evidence: { echoMs } }, i) => (echoMs ? `TE ${Number(echoMs.toFixed(1))} ms` : `echo ${i + 1}`),
  ],
  [whereRepeated(({ echoNumber }) => echoNumber), (_, i) => `echo ${i + 1}`],
  [
    whereRepeated(({ evidence }) => Math.round(evidence.inversionMs ?? 0)),
    ({ evidence }) => `TI ${Math.round(evidence.inversionMs ?? 0)} ms`,
  ],
  [(images) => splitTimePoints(dropRenamedCopies(images)), (_, i) => `volume ${i + 1}`],
];

/** Splits a series into stacks, and sets aside the few localiser pictures that may come with them. */
export function splitSeries(images: PlacedImage[]): { parts: Part[]; setAside: number } {
  const groups = groupBy(images, isDerivedPicture).flatMap(byGeometry);
  const isStack = (group: PlacedImage[]): boolean => groupByPosition(group).length >= MIN_SLICES;
  const stacks = groups.filter(isStack);
  const scans = stacks.filter(([first]) => !isDerivedPicture(first));
  const kept = [scans, stacks, groups].find((some) => some.length > 0) ?? [];
  let parts = kept.map((group, i): Part => ({ images: group, labels: kept.length > 1 ? [`stack ${i + 1}`] : [] }));
  for (const [step, label] of STEPS) {
    parts = parts.flatMap((part) =>
      step(part.images).map((piece, i, pieces) => ({
        images: piece,
        labels: pieces.length > 1 ? [...part.labels, label(piece[0], i)] : part.labels,
      })),
    );
  }
  return { parts, setAside: images.length - kept.flat().length };
}
