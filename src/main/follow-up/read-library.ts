import { join } from "node:path";
import pMap from "p-map";
import type { FollowUp } from "../../core/follow-up/follow-up.ts";
import { casesOfPatient } from "../../core/follow-up/patient.ts";
import type { FiledCase } from "../../core/follow-up/timeline.ts";
import { readCaseFile } from "../store/case-files.ts";
import { lastEntryIn } from "../store/journal-format.ts";
import { FILES } from "../store/layout.ts";
import { listCases } from "../store/library.ts";

/** In a reader's own text, JSON would have a backslash before each quotation mark. */
const TOPIC = '"followUp":{';

/** Looks for the last intact entry on the topic, without parsing the edits around it. */
async function readFollowUp(folder: string): Promise<FollowUp> {
  const journal = await readCaseFile(folder, FILES.journal);
  for (let at = journal.lastIndexOf(TOPIC); at > 0; at = journal.lastIndexOf(TOPIC, at - 1)) {
    const [start, end] = [journal.lastIndexOf("\x1e", at), journal.indexOf("\n", at)];
    const event = lastEntryIn(journal.subarray(Math.max(0, start), end < 0 ? undefined : end + 1))?.event;
    if (event?.kind === "decided" && event.decisions.followUp) return event.decisions.followUp;
  }
  return {};
}

/** Every case that can be read. Only those of the patients of `caseIds`, and those with links, have their `followUp`. */
export async function readLibrary(library: string, caseIds: readonly string[]): Promise<FiledCase[]> {
  const readSome = (cases: FiledCase[], isWanted: (filed: FiledCase) => unknown): Promise<FiledCase[]> =>
    pMap(
      cases,
      async (filed) => (isWanted(filed) ? { ...filed, followUp: await readFollowUp(join(library, filed.id)) } : filed),
      { concurrency: 4 },
    );
  const listed = (await listCases(library)).cases.map((one) => ({ ...one, followUp: {} }));
  const linked = await readSome(listed, ({ summary }) => summary.hasLinks);
  const wanted = caseIds.flatMap((id) => casesOfPatient(linked, id));
  return readSome(linked, (filed) => !filed.summary.hasLinks && wanted.includes(filed));
}
