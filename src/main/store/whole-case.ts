import type { Decisions } from "../../core/cases/decisions.ts";
import { fromOtherStudies } from "../../core/cases/subject.ts";
import { currentSegmentation, type CurrentSegmentation } from "../../core/editing/current.ts";
import { History } from "../../core/editing/history.ts";
import { initialState, type EditState, type Step } from "../../core/editing/step.ts";
import { fromAnotherStudy } from "../../core/notice.ts";
import type { Signature } from "../../core/report/signature.ts";
import { filledRoles } from "../../core/roles.ts";
import type { CaseFiles } from "./case-files.ts";
import type { NewCase } from "./create-case.ts";
import { readAlignment, readImage, readOrigins, readSegmentation } from "./read-case.ts";
import type { Edits } from "./read-edits.ts";

export interface SavedRun extends NewCase {
  /** What segmented it, such as "Gliometer 0.1.0". A run that is not saved has none. */
  readonly software?: string;
}

/** A run with all that the reader has done to it: what the report and the exports are made from. */
export interface WholeCase extends SavedRun {
  /** The reader's labels and lesions, with every note. `segmentation` stays the model's own. */
  readonly current: CurrentSegmentation;
  /** The edits that have not been undone, oldest first. */
  readonly steps: readonly Step[];
  readonly decisions: Decisions;
  /** Every signed version of the report, oldest first. */
  readonly signatures: readonly Signature[];
  /** The last of them, unless the case has changed since. */
  readonly signature?: Signature;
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
  steps: [],
  decisions: {},
  signatures: [],
});

/** The part of a saved case that never changes. */
export async function readRun(files: CaseFiles): Promise<SavedRun> {
  const { subject, settings, outputGrid, software } = files.record;
  const [segmentation, alignment, origins, ...images] = await Promise.all([
    readSegmentation(files),
    readAlignment(files),
    readOrigins(files),
    ...filledRoles(files.record.images).map(async (role) => [role, await readImage(files, role)] as const),
  ]);
  return {
    subject,
    settings,
    outputGrid,
    software,
    segmentation,
    alignment,
    origins,
    images: Object.fromEntries(images),
  };
}

function standing(steps: readonly Step[]): Step[] {
  const history = new History();
  for (const step of steps) history.note(step);
  return history.done;
}

export const editedCase = (run: SavedRun, edits: Edits, folder: string): WholeCase => ({
  ...run,
  current: currentOf(run, edits.state, edits.damage),
  steps: standing(edits.steps),
  decisions: edits.decisions,
  signatures: edits.signings.map(({ signature }) => signature),
  signature: edits.place.summary.isSigned ? edits.signings.at(-1)?.signature : undefined,
  folder,
});
