import type { Decisions } from "../../core/cases/decisions.ts";
import { fromOtherStudies } from "../../core/cases/subject.ts";
import { currentSegmentation, type CurrentSegmentation } from "../../core/editing/current.ts";
import { initialState, type EditState } from "../../core/editing/step.ts";
import { fromAnotherStudy } from "../../core/notice.ts";
import { filledRoles } from "../../core/roles.ts";
import { openCaseFiles } from "./case-files.ts";
import type { NewCase } from "./create-case.ts";
import { readAlignment, readImage, readOrigins, readSegmentation } from "./read-case.ts";
import { readEdits } from "./read-edits.ts";

/** A run with all that the reader has done to it: what the report and the exports are made from. */
export interface WholeCase extends NewCase {
  /** The reader's labels and lesions, with every note. `segmentation` stays the model's own. */
  readonly current: CurrentSegmentation;
  readonly decisions: Decisions;
  /** Where it is saved. A run of the command line has none. */
  readonly folder?: string;
}

function currentOf({ segmentation, subject }: NewCase, state: EditState, damage?: string): CurrentSegmentation {
  const current = currentSegmentation(segmentation, state);
  const borrowed = fromOtherStudies(subject).map(([role]) => fromAnotherStudy(role));
  return { ...current, notes: [...current.notes, ...borrowed, ...(damage ? [damage] : [])] };
}

export const uneditedCase = (run: NewCase): WholeCase => ({
  ...run,
  current: currentOf(run, initialState(run.segmentation)),
  decisions: {},
});

/** It takes no lock, and gives the case as far as it has been saved. */
export async function readWholeCase(folder: string): Promise<WholeCase> {
  const files = await openCaseFiles(folder);
  const { subject, settings, outputGrid } = files.record;
  const [segmentation, alignment, origins, ...images] = await Promise.all([
    readSegmentation(files),
    readAlignment(files),
    readOrigins(files),
    ...filledRoles(files.record.images).map(async (role) => [role, await readImage(files, role)] as const),
  ]);
  const run = { subject, settings, outputGrid, segmentation, alignment, origins, images: Object.fromEntries(images) };
  const { state, decisions, damage } = await readEdits(files, segmentation);
  return { ...run, current: currentOf(run, state, damage), decisions, folder };
}
