import { join } from "node:path";
import pMap from "p-map";
import type { FollowUp } from "../../core/follow-up/follow-up.ts";
import { casesOfPatient } from "../../core/follow-up/patient.ts";
import type { FiledCase, Library } from "../../core/follow-up/timeline.ts";
import { readCaseFile } from "../store/case-files.ts";
import { entriesWith } from "../store/journal-format.ts";
import { FILES } from "../store/layout.ts";
import { listCases } from "../store/library.ts";

/** In a reader's own text, JSON would have a backslash before each quotation mark. */
const TOPIC = '"followUp":{';

async function readFollowUp(folder: string): Promise<FollowUp> {
  for (const { event } of entriesWith(await readCaseFile(folder, FILES.journal), TOPIC)) {
    if (event.kind === "decided" && event.decisions.followUp) return event.decisions.followUp;
  }
  return {};
}

/** Only the cases of the patients of `caseIds`, and those with links, have their `followUp`. */
export async function readLibrary(library: string, caseIds: readonly string[]): Promise<Library> {
  const readSome = (all: FiledCase[], isWanted: (filed: FiledCase) => unknown): Promise<FiledCase[]> =>
    pMap(
      all,
      async (filed) => (isWanted(filed) ? { ...filed, followUp: await readFollowUp(join(library, filed.id)) } : filed),
      { concurrency: 4 },
    );
  const { cases, unreadable } = await listCases(library);
  const listed = cases.map((one) => ({ ...one, followUp: {} }));
  const linked = await readSome(listed, ({ summary }) => summary.hasLinks);
  const wanted = caseIds.flatMap((id) => casesOfPatient(linked, id));
  const read = await readSome(linked, (filed) => !filed.summary.hasLinks && wanted.includes(filed));
  return { cases: read, unreadable: unreadable.length };
}
