import type { Edit } from "../editing/lesion-edits.ts";
import { wholeBox } from "../geometry/box.ts";
import type { Volume } from "../image/volume.ts";
import { LABEL, REGION_LABELS } from "../labels.ts";
import { roundMl } from "../volumes.ts";
import { MEANINGS, type ImportedFile, type ImportedSegment, type Meaning } from "./segments.ts";

/** The labels that a segment's voxels may have. Those that have none of them get the first. */
export const MEANING_LABELS: Record<Meaning, readonly number[]> = {
  whole: [LABEL.oedema, ...REGION_LABELS.core],
  oedema: [LABEL.oedema],
  core: [LABEL.necrosis, LABEL.enhancing],
  enhancing: [LABEL.enhancing],
  necrosis: [LABEL.necrosis],
  cavity: [LABEL.cavity],
};

/** Changes `data`, and returns it. Segments without a meaning are left out. */
export function paintSegments(segments: readonly ImportedSegment[], data: Uint8Array): Uint8Array {
  for (const meaning of MEANINGS) {
    const labels = MEANING_LABELS[meaning];
    const fits = Uint8Array.from({ length: LABEL.cavity + 1 }, (_, label) => Number(labels.includes(label)));
    for (const { indices } of segments.filter((segment) => segment.meaning === meaning)) {
      for (let n = 0; n < indices.length; n++) if (!fits[data[indices[n]]]) data[indices[n]] = labels[0];
    }
  }
  return data;
}

/** What the segments that are used have beyond the case's grid. */
export const outsideMlOf = (segments: readonly ImportedSegment[]): number =>
  roundMl(segments.reduce((sum, { meaning, outsideMl }) => sum + (meaning ? outsideMl : 0), 0));

/** Puts a file's labels in the place of the present ones, or over them. Nobody here has reviewed what results. */
export function importEdit({ kind, segments }: ImportedFile, present: Volume<Uint8Array>, keeps: boolean): Edit {
  const data = paintSegments(segments, keeps ? present.data.slice() : new Uint8Array(present.data.length));
  return {
    name: `Import ${kind} labels`,
    wanted: { box: wholeBox(present.grid.size), data },
    decide: (records) => records.map((one) => (one.status === "accepted" ? { ...one, status: "unreviewed" } : one)),
    imported: { format: kind, outsideMl: outsideMlOf(segments) },
  };
}
