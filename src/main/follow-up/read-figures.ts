import { currentSegmentation } from "../../core/editing/current.ts";
import { followedLesions, type Figures } from "../../core/follow-up/figures.ts";
import { spacingMm } from "../../core/geometry/grid.ts";
import { measureWholeCase, type Measurable, type Method } from "../../core/measure/index.ts";
import { mapRoles } from "../../core/roles.ts";
import type { CaseFiles } from "../store/case-files.ts";
import { FILES } from "../store/layout.ts";
import { readAlignment, readOnGrid, readOrigins } from "../store/read-case.ts";
import { readEdits } from "../store/read-edits.ts";
import type { WholeCase } from "../store/whole-case.ts";

type Outlined = Pick<WholeCase, "current" | "decisions"> & { readonly damage?: string };

/** The reader's labels, without the networks' probabilities, which are most of a result. */
export async function readOutlines(files: CaseFiles): Promise<Outlined> {
  const labels = await readOnGrid(files, FILES.labels);
  const disagreement = { grid: labels.grid, data: new Uint8Array() };
  const model = { ...files.record.result, labels, disagreement, probabilities: [] };
  const { state, decisions, damage } = await readEdits(files, model);
  return { current: currentSegmentation(model, state), decisions, damage };
}

export function figuresOf(
  whole: Measurable & Outlined & Pick<WholeCase, "subject" | "origins">,
  method: Method,
): Figures {
  const { subject, current, origins, images, damage } = whole;
  const measures = measureWholeCase(whole, method);
  return {
    grid: measures.grid,
    method: measures.method,
    volumesMl: measures.volumesMl,
    lesions: followedLesions(measures, current.labels),
    sequences: mapRoles(images, ({ grid }, role) => ({
      sliceMm: Math.max(...spacingMm(grid)),
      fieldTesla: Number(origins[role]?.attributes.MagneticFieldStrength) || undefined,
      isFromAnotherStudy: (subject.series[role]?.study.date ?? "") !== subject.study.date,
    })),
    model: current.networks.map(({ sha256 }) => sha256).join(),
    damage,
  };
}

/** It reads no image. */
export async function readFigures(files: CaseFiles, method: Method): Promise<Figures> {
  const [outlines, alignment, origins] = await Promise.all([
    readOutlines(files),
    readAlignment(files),
    readOrigins(files),
  ]);
  const { subject, images } = files.record;
  return figuresOf({ ...outlines, alignment, origins, subject, images }, method);
}
