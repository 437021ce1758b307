import { uprightGrid } from "../../../core/geometry/grid.ts";
import { makeId, shapeOf, type Entry, type SeriesSource } from "../catalogue.ts";

import { tooFewSlices, whyNotAnatomical } from "../roles/fitness.ts";
import { dropCopies } from "./copies.ts";
import { describeDamage, withoutSoundCopy, type SkippedFile } from "./damage.ts";
import type { SeriesIdentity } from "./identity.ts";
import type { Image } from "./image.ts";
import { whyNotMr } from "./kinds.ts";
import { isPlaced } from "./positions.ts";
import { splitSeries } from "./split.ts";
import { buildStack, type Stack } from "./stack.ts";

/** The files that claim to be one series. */
export interface FiledSeries extends SeriesIdentity {
  readonly key: string;
  readonly images: Image[];
  /** Files that are no greyscale images. */
  readonly others: SkippedFile[];
  readonly damaged: SkippedFile[];
}

/** A series that splits into more volumes than this is a dynamic or diffusion scan, and is listed once. */
const MAX_LISTED_PARTS = 8;

/** One entry for each stack in the series. */
export function describeSeries(filed: FiledSeries, notes: readonly string[]): Entry[] {
  const images = dropCopies(filed.images);
  const damage = describeDamage(withoutSoundCopy(filed.damaged, images));
  const placed = images.filter(isPlaced);
  if (placed.length === 0) return [describeUnplaced(filed, images, damage, notes)];

  const { parts, setAside } = splitSeries(placed);
  const asideCount = setAside + images.length - placed.length + filed.others.length;
  const aside = `Set aside: ${asideCount} ${asideCount === 1 ? "image" : "images"} outside its stack, such as a localiser.`;
  const split = `The series holds ${parts.length} stacks that differ in plane, echo, type or time.`;
  const remarks = [...notes, ...(asideCount > 0 ? [aside] : [])];
  const bValue = images.reduce((most, { evidence }) => Math.max(most, evidence.bValue ?? 0), 0);

  const entries = parts.map(({ images: members, labels }, index): Entry => {
    const stack = buildStack(members);
    const faults = [...damage, ...stack.faults];
    const evidence = { ...stack.images[stack.images.length >> 1].evidence, bValue };
    const unfit = whyNotMr(filed.sopClass, filed.modality) ?? whyNotAnatomical(evidence);
    const { title, ...series } = nameSeries(filed, labels);
    return {
      series: {
        ...series,
        imageCount: members.length,
        shape: shapeOf(stack.grid),
        unusable: unfit ?? faults.at(0) ?? tooFewSlices(stack.images.length),
        problems: [...faults, ...remarks, ...(parts.length > 1 && index === 0 ? [split] : [])],
      },
      source: sourceOf(title, stack, faults.join(" ") || undefined),
      evidence,
    };
  });
  const isScattered = parts.length > 3 && parts.length === placed.length && parts[0].labels[0].startsWith("stack");
  if (isScattered)
    return [describeUnplaced(filed, images, damage, notes, "Its images are not parallel, so they make no stack.")];
  return entries.length > MAX_LISTED_PARTS ? [listOnce(filed, entries)] : entries;
}

function nameSeries({ key, number, description, modality }: FiledSeries, labels: readonly string[] = []) {
  const full = labels.length > 0 ? `${description} (${labels.join(", ")})`.trim() : description;
  const title = ["Series", number, full && `"${full}"`].filter((part) => part !== undefined && part !== "").join(" ");
  return { id: makeId(key, labels), number, description: full, modality, title };
}

const sourceOf = (title: string, { grid, images }: Omit<Stack, "faults">, fault?: string): SeriesSource => ({
  format: "dicom",
  title,
  fault,
  grid,
  slices: images.map(({ stored }) => stored),
});

function describeUnplaced(
  filed: FiledSeries,
  images: readonly Image[],
  damage: readonly string[],
  notes: readonly string[],
  reason = "Its images have no position, orientation or pixel size. Export the original series.",
): Entry {
  const { title, ...series } = nameSeries(filed);
  const middle = images.at(images.length >> 1);
  const evidence = middle?.evidence ?? { description: filed.description };
  const unusable = middle
    ? (whyNotMr(filed.sopClass, filed.modality) ?? whyNotAnatomical(evidence) ?? reason)
    : (filed.others.at(0)?.reason ?? damage[0]);
  const problems = [...damage, ...notes, ...(middle ? [reason] : [])];
  return {
    series: { ...series, imageCount: images.length + filed.others.length, unusable, problems },
    source: middle
      ? sourceOf(title, { grid: uprightGrid([middle.columns, middle.rows, 1], [0, 0, 0], 1), images: [middle] }, reason)
      : { format: "none", title, fault: unusable, paths: [...filed.others, ...filed.damaged].map(({ path }) => path) },
    evidence,
  };
}

function listOnce(filed: FiledSeries, [first, ...later]: readonly Entry[]): Entry {
  const all = [first, ...later];
  const unfit = whyNotMr(filed.sopClass, filed.modality) ?? whyNotAnatomical(first.evidence);
  return {
    series: {
      ...first.series,
      description: filed.description,
      imageCount: all.reduce((sum, { series }) => sum + series.imageCount, 0),
      unusable: unfit ?? `It holds ${all.length} volumes, as a perfusion, diffusion or functional scan does.`,
      problems: [...new Set(all.flatMap(({ series }) => series.problems))],
    },
    source: { ...first.source, laterVolumes: later.map(({ source }) => source) },
    evidence: first.evidence,
  };
}
