import { summaryAfter, type Summary } from "../../core/cases/summary.ts";
import { forEachRun } from "../../core/editing/difference.ts";
import { applyStep, initialState, type EditState, type Step } from "../../core/editing/step.ts";
import type { Segmentation } from "../../core/segmentation.ts";
import { damaged, readCaseFile, type CaseFiles } from "./case-files.ts";
import { firstPlace, type JournalPlace } from "./journal.ts";
import { parseJournal } from "./journal-format.ts";
import { FILES } from "./layout.ts";

/** What the reader has done to a case. */
export interface Edits {
  /** They apply, in order, to the model's result. */
  readonly steps: readonly Step[];
  readonly state: EditState;
  readonly place: JournalPlace;
  /** What to tell the reader, if entries are lost. */
  readonly damage?: string;
}

/** The step with the same outcome on `state`. It is a plain edit, as the one that an undo took back may be lost. */
function refit({ name, voxels, lesions: { before, after } }: Step, { labels: { data }, lesions }: EditState): Step {
  const runs: number[] = [];
  forEachRun(voxels, (first, end, _before, label) => {
    for (let start = first, i = first + 1; i <= end; i++) {
      if (i < end && data[i] === data[start]) continue;
      if (data[start] !== label) runs.push(start, i - start, data[start], label);
      start = i;
    }
  });
  const touched = lesions.filter((record) => [...before, ...after].some(({ id }) => id === record.id));
  return { kind: "edit", name, voxels: runs, lesions: { before: touched, after } };
}

function describeDamage(lost: readonly number[], count: number): string {
  const which = lost.length === 1 ? `Change ${lost[0]} of ${count} is` : `${lost.length} of ${count} changes are`;
  return `${which} damaged in this case's journal and could not be restored. All the others were. Check the outlines.`;
}

export async function readEdits({ folder, record }: CaseFiles, model: Segmentation): Promise<Edits> {
  const bytes = await readCaseFile(folder, FILES.journal);
  const { entries, lost, nextNumber } = parseJournal(bytes);
  const steps: Step[] = [];
  let state = initialState(model);
  let summary: Summary = firstPlace(record).summary;
  for (const { number, event } of entries) {
    if (event.kind === "checked") {
      summary = summaryAfter(summary, event);
      continue;
    }
    const step = number > (lost.at(0) ?? Infinity) ? refit(event.step, state) : event.step;
    try {
      state = applyStep(state, step);
    } catch {
      throw damaged(FILES.journal);
    }
    steps.push(step);
    summary = summaryAfter(summary, { kind: "step", step });
  }
  const damage = lost.length > 0 ? describeDamage(lost, nextNumber - 1) : undefined;
  return { steps, state, place: { sizeBytes: bytes.length, nextNumber, summary }, damage };
}
