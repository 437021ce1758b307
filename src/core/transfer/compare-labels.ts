import { occupiedSpans, type Span } from "../editing/spans.ts";
import { voxelCount, voxelVolumeMl, type Grid } from "../geometry/grid.ts";
import type { Volume } from "../image/volume.ts";
import { LABEL } from "../labels.ts";
import { roundMl } from "../volumes.ts";
import { MEANING_LABELS, paintSegments } from "./paint-segments.ts";
import type { ImportedSegment, Meaning } from "./segments.ts";

/** A region is compared only if the file has one of these sets of segments, and so says where the region ends. */
const DEFINED_BY = {
  enhancing: [["enhancing"], ["necrosis", "oedema"]],
  core: [["core"], ["necrosis"], ["enhancing", "oedema"]],
  whole: [["whole"], ["oedema"]],
  cavity: [["cavity"]],
} as const satisfies Partial<Record<Meaning, readonly (readonly Meaning[])[]>>;

type Compared = keyof typeof DEFINED_BY;

/** A file's labels, ready to be set against the case's after each edit. */
export interface OtherLabels {
  readonly labels: Volume<Uint8Array>;
  readonly spans: readonly Span[];
  readonly regions: readonly Compared[];
}

export interface Agreement {
  readonly region: Compared;
  readonly fileMl: number;
  readonly caseMl: number;
  /** Undefined where neither has the region. */
  readonly dice?: number;
}

export function otherLabelsOf(segments: readonly ImportedSegment[], grid: Grid): OtherLabels {
  const data = paintSegments(segments, new Uint8Array(voxelCount(grid)));
  const has = (wanted: Meaning): boolean => segments.some(({ meaning }) => meaning === wanted);
  const regions = (Object.keys(DEFINED_BY) as Compared[]).filter((region) =>
    DEFINED_BY[region].some((set: readonly Meaning[]) => set.every(has)),
  );
  return { labels: { grid, data }, spans: occupiedSpans(data), regions };
}

/** `caseMl` gives the case's own volumes, so that only the file's voxels need be visited. */
export function compareLabels(
  { labels: other, spans, regions }: OtherLabels,
  { grid, data }: Volume<Uint8Array>,
  caseMl: (region: Compared) => number,
): Agreement[] {
  const kinds = LABEL.cavity + 1;
  const counts = new Int32Array(kinds * kinds);
  for (const { start, end } of spans) for (let i = start; i < end; i++) counts[kinds * other.data[i] + data[i]]++;
  const volumeMl = (theirs: readonly number[], ours: readonly number[]): number =>
    theirs.flatMap((a) => ours.map((b) => counts[kinds * a + b])).reduce((a, b) => a + b) * voxelVolumeMl(grid);
  return regions.map((region) => {
    const labels = MEANING_LABELS[region];
    const fileMl = roundMl(volumeMl(labels, [0, ...Object.values(LABEL)]));
    const sumMl = fileMl + caseMl(region);
    const dice = sumMl > 0 ? (2 * roundMl(volumeMl(labels, labels))) / sumMl : undefined;
    return { region, fileMl, caseMl: caseMl(region), dice };
  });
}
