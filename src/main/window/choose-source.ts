import { holdsSeries } from "../../core/cases/subject.ts";
import type { Request } from "../../core/ipc/contract.ts";
import { NO_STUDY } from "../../core/notice.ts";
import { Refusal } from "../../core/refusal.ts";
import { openCaseFiles } from "../store/case-files.ts";
import type { RunSource } from "./engine/run-jobs.ts";
import type { OpenInput } from "./open-input.ts";

type Input = Pick<OpenInput, "chooseSeries">;

/** The saved case that was last on the screen, and the input that it was made from, if any. */
export interface LastCase {
  readonly folder: string;
  readonly input: Input | undefined;
}

async function holdsRequest(folder: string, { studyId, seriesIds }: Request<"segment">): Promise<boolean> {
  const files = await openCaseFiles(folder).catch(() => undefined);
  return files?.record.subject.study.id === studyId && holdsSeries(files.record.subject, seriesIds);
}

/** A run takes its images from the last case if it can, as the CD may be out. */
export async function chooseSource(request: Request<"segment">, input?: Input, last?: LastCase): Promise<RunSource> {
  // Ids hold within one input only: a NIfTI file's is made from its path, where the next CD may have another patient.
  if (last && (!input || (input === last.input && (await holdsRequest(last.folder, request))))) return last.folder;
  if (!input) throw new Refusal(NO_STUDY);
  return input.chooseSeries(request);
}
