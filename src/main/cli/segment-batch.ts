import { join } from "node:path";
import { messageOf } from "../../core/refusal.ts";
import type { ByRole } from "../../core/roles.ts";
import type { Study } from "../../core/study.ts";
import { prepareResultsFolder } from "../export/prepare-folder.ts";
import { writeSummary, type Outcome } from "../export/summary.ts";
import { chooseRoles } from "./choose-roles.ts";
import { safeFileName } from "./file-name.ts";
import { tell } from "./output.ts";
import { finishedResults, planCase, segmentCase, type CaseJob } from "./segment-case.ts";

export interface Batch {
  readonly outcomes: readonly Outcome[];
  /** The path of summary.csv. */
  readonly summary: string;
}

/** A DICOM study's folder does not name its patient. Names that would clash on any file system get the study's id. */
function folderNames(studies: readonly Study[]): string[] {
  const names = studies.map(({ format, description, id }) =>
    safeFileName(format === "nifti" ? description : `study-${id}`),
  );
  const counts = new Map<string, number>([["summary.csv", 1]]);
  for (const name of names) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
  return names.map((name, n) =>
    counts.get(name.toLowerCase()) === 1 ? name : `${name}-${safeFileName(studies[n].id)}`,
  );
}

/** Works through every study, past those that fail, and leaves those alone that an earlier run has finished. */
export async function segmentBatch(batch: Omit<CaseJob, "seriesIds">, names: ByRole<string>): Promise<Batch> {
  const { catalogue, folder: out } = batch;
  const { studies } = catalogue.listing;
  const summary = join(out, "summary.csv");
  await prepareResultsFolder(out);
  const outcomes: Outcome[] = folderNames(studies).map((folder, n) => ({ study: studies[n], folder }));
  await writeSummary(summary, outcomes);
  for (const [n, { study, folder }] of outcomes.entries()) {
    tell(`Study ${n + 1} of ${studies.length}: ${folder}`);
    try {
      const seriesIds = chooseRoles(names, [study], catalogue);
      const plan = await planCase({ ...batch, seriesIds, folder: join(out, folder) });
      const finished = await finishedResults(plan);
      if (finished) tell("Finished already.");
      const { saved, notes = [] } = finished ? { saved: finished } : await segmentCase(plan);
      // The summary has the notes on the files, but not those on what else the folder held.
      tell(...notes.filter((note) => !saved.exports.notes.includes(note)));
      outcomes[n] = { study, folder, measurements: saved };
    } catch (error) {
      tell(messageOf(error));
      outcomes[n] = { study, folder, error: messageOf(error) };
    }
    await writeSummary(summary, outcomes);
  }
  return { outcomes, summary };
}
