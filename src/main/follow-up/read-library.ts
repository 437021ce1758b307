import { join } from "node:path";
import pMap from "p-map";
import type { FollowUp } from "../../core/follow-up/follow-up.ts";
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

/** Every case that can be read, as any of them may say that it is of the same patient as another. */
export async function readLibrary(library: string): Promise<FiledCase[]> {
  const { cases } = await listCases(library);
  return pMap(cases, async (listed) => ({ ...listed, followUp: await readFollowUp(join(library, listed.id)) }), {
    concurrency: 4,
  });
}
