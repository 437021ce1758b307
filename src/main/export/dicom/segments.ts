import { voxelVolumeMl } from "../../../core/geometry/grid.ts";
import { STANDARD_PALETTE } from "../../../core/imaging/palettes.ts";
import { isAssessable, LABEL } from "../../../core/labels.ts";
import { measureWholeCase, type CaseMeasures, type MeasuredLesion } from "../../../core/measure/index.ts";
import { NOTHING_FOUND } from "../../../core/notice.ts";
import { listed, listSome } from "../../../core/text.ts";
import { formatVolume } from "../../../core/volumes.ts";
import { TISSUE_NAMES, type Tissue } from "./codes.ts";
import { ontoSlices, type SliceLabels } from "./onto-slices.ts";
import { countEdits, provenanceOf, type Provenance } from "./provenance.ts";
import { sourceOf, type DicomCase } from "./source.ts";
import { volumeChangeOf, type VolumeChange } from "./volume-changes.ts";

export interface Segment extends VolumeChange {
  /** From 1, without gaps. */
  readonly number: number;
  readonly label: number;
  readonly tissue: Tissue;
  readonly name: string;
  readonly description: string;
  readonly rgb: readonly number[];
  readonly provenance: Provenance;
}

/** What the SEG and the RTSTRUCT both show. */
export interface Drawing {
  readonly labels: SliceLabels;
  readonly segments: readonly Segment[];
  readonly notes: readonly string[];
}

const TISSUES = ["enhancing", "necrosis", "oedema", "cavity"] as const;

const CONTENTS: Partial<Record<Tissue, string>> = {
  necrosis: "Necrosis and non-enhancing core.",
  oedema: "T2/FLAIR abnormality: oedema or infiltration.",
};

const lesionChanges = (changes: VolumeChange["inLesions"]): string =>
  listSome(changes.map(({ id, difference }) => `lesion ${id} (${difference})`));

/** One for each label that has voxels. An object needs at least one, so an empty result has an empty one. */
function listSegments(whole: DicomCase, onSlices: SliceLabels, lesions: readonly MeasuredLesion[]): Segment[] {
  const { labels, roles } = whole.current;
  const edits = countEdits(whole);
  const present = TISSUES.filter((tissue) => edits.kept[LABEL[tissue]] + edits.added[LABEL[tissue]] > 0);
  const isEmpty = present.length === 0;
  // Without a contrast T1, the one label that the networks give stands for the whole tumour.
  const isUndivided = !isAssessable("core", roles) && !present.includes("enhancing") && !present.includes("necrosis");
  return (isEmpty ? (["oedema"] as const) : present).map((own, n) => {
    const label = LABEL[own];
    const tissue = own === "oedema" && (isUndivided || isEmpty) ? "whole" : own;
    const isGuide = tissue !== "cavity" && !isAssessable(tissue === "necrosis" ? "core" : tissue, roles);
    const volumes = volumeChangeOf(label, labels, onSlices, lesions);
    const inLesions = lesionChanges(volumes.inLesions);
    const description = [
      isEmpty ? NOTHING_FOUND : (CONTENTS[tissue] ?? `${TISSUE_NAMES[tissue]}.`),
      isGuide && "Not assessable from this study's sequences: the outline is only a guide.",
      volumes.difference && `On these slices it has ${volumes.difference} as measured.`,
      inLesions && `It differs from the measured volume in ${inLesions}.`,
      onSlices.voxelsOutside > 0 && "Some of the labels lie beyond these slices.",
    ];
    return {
      number: n + 1,
      label,
      tissue,
      name: TISSUE_NAMES[tissue] + (isEmpty ? " (none found)" : isGuide ? " (not assessable)" : ""),
      description: description.filter(Boolean).join(" "),
      rgb: [...Buffer.from(STANDARD_PALETTE.labels.get(label)?.slice(1) ?? "", "hex")],
      provenance: provenanceOf(whole, isEmpty ? Object.values(LABEL) : [label], edits),
      ...volumes,
    };
  });
}

function draw(whole: DicomCase, { lesions } = measureWholeCase(whole)): Drawing {
  const { grid, name } = sourceOf(whole);
  const labels = ontoSlices(whole.current.labels, grid, lesions);
  const segments = listSegments(whole, labels, lesions);
  const said = (say: (segment: Segment, tissue: string) => string | undefined): string[] =>
    segments.flatMap((segment) => say(segment, TISSUE_NAMES[segment.tissue].toLowerCase()) || []);
  const changes = said(({ difference }, tissue) => difference && `${tissue} has ${difference}`);
  const outsideMl = labels.voxelsOutside * voxelVolumeMl(whole.current.labels.grid);
  const notes = [
    segments[0].measuredMl === 0 && "Nothing is labelled, so the SEG and RTSTRUCT hold one empty segment.",
    outsideMl > 0 &&
      `${formatVolume(outsideMl)} of the labels lies beyond the slices of the ${name}, and is missing from the SEG and RTSTRUCT. The report and the SR count it.`,
    labels.isAnyMoved &&
      `Small pieces that lie between the slices of the ${name} are drawn on the nearest slice in the SEG and RTSTRUCT.`,
    changes.length > 0 &&
      `In the SEG and RTSTRUCT, which lie on the slices of the ${name}, ${listed(changes)}. The report and the SR give the measured volumes.`,
    ...said(({ inLesions }, tissue) => {
      const where = lesionChanges(inLesions);
      return where && `In the SEG and RTSTRUCT, ${tissue} differs from the measured volume in ${where}.`;
    }),
  ];
  return { labels, segments, notes: notes.filter((note) => typeof note === "string") };
}

/** So that a case's SEG and RTSTRUCT share one resampling. */
const drawings = new WeakMap<DicomCase, Drawing>();

export function drawingOf(whole: DicomCase, measures?: CaseMeasures): Drawing {
  const drawing = drawings.get(whole) ?? draw(whole, measures);
  drawings.set(whole, drawing);
  return drawing;
}
