import type { Decisions } from "../../core/cases/decisions.ts";
import type { Signing } from "../../core/cases/event.ts";
import { summaryAfter, type Summary } from "../../core/cases/summary.ts";
import { forEachRun } from "../../core/editing/difference.ts";
import { applyStep, initialState, type EditState, type Step } from "../../core/editing/step.ts";
import type { Segmentation } from "../../core/segmentation.ts";
import { readCaseFile, type CaseFiles } from "./case-files.ts";
import { firstPlace, type JournalPlace } from "./journal.ts";
import { parseJournal } from "./journal-format.ts";
import { FILES } from "./layout.ts";

/** What the reader has done to a case. */
export interface Edits {
  /** They apply, in order, to the model's result. */
  readonly steps: readonly Step[];
  readonly state: EditState;
  readonly decisions: Decisions;
  /** Every signed version of the report, oldest first. `place.summary` tells whether the last one still stands. */
  readonly signings: readonly Signing[];
  readonly place: JournalPlace;
  /** How many entries are damaged. */
  readonly faults: number;
  /** What to tell the reader, if entries are lost. */
  readonly damage?: string;
}

/** The step with the same outcome on `state`. It is a plain edit, as the one that an undo took back may be lost. */
function refit(step: Step, { labels: { data }, lesions }: EditState): Step {
  const { before, after } = step.lesions;
  const runs: number[] = [];
  forEachRun(step.voxels, (first, end, _before, label) => {
    for (let start = first, i = first + 1; i <= Math.min(end, data.length); i++) {
      if (i < end && data[i] === data[start]) continue;
      if (data[start] !== label) runs.push(start, i - start, data[start], label);
      start = i;
    }
  });
  const touched = lesions.filter((record) => [...before, ...after].some(({ id }) => id === record.id));
  return { ...step, kind: "edit", voxels: runs, lesions: { before: touched, after } };
}

function describeDamage(faulty: readonly number[], count: number): string {
  const which = faulty.length === 1 ? `Change ${faulty[0]} of ${count} is` : `${faulty.length} of ${count} changes are`;
  return `${which} damaged in this case's journal. All the others have been restored. Check the outlines.`;
}

/** A fault in the journal never keeps a case shut. */
export async function readEdits({ folder, record }: CaseFiles, model: Segmentation): Promise<Edits> {
  const bytes = await readCaseFile(folder, FILES.journal);
  const { entries, lost, nextNumber } = parseJournal(bytes);
  const steps: Step[] = [];
  const signings: Signing[] = [];
  const faulty = [...lost];
  let firstFault = lost.at(0) ?? Infinity;
  let state = initialState(model);
  let decisions: Decisions = {};
  let summary: Summary = firstPlace(record).summary;

  function apply(step: Step): boolean {
    try {
      state = applyStep(state, step);
    } catch {
      return false;
    }
    steps.push(step);
    summary = summaryAfter(summary, { kind: "step", step });
    return true;
  }

  for (const { number, event } of entries) {
    if (event.kind === "decided") decisions = { ...decisions, ...event.decisions };
    if (event.kind === "signed") signings.push(event);
    if (event.kind !== "step") summary = summaryAfter(summary, event);
    else if (number > firstFault || !apply(event.step)) {
      if (!apply(refit(event.step, state)) || number < firstFault) faulty.push(number);
      firstFault = Math.min(firstFault, number);
    }
  }
  const damage = faulty.length > 0 ? describeDamage(faulty, nextNumber - 1) : undefined;
  // After new damage the case may no longer be the one that was signed.
  if (signings.at(-1)?.faults !== faulty.length) summary = { ...summary, isSigned: undefined };
  const place = { sizeBytes: bytes.length, nextNumber, summary };
  return { steps, state, decisions, signings, place, faults: faulty.length, damage };
}
