import { readdir, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import pMap from "p-map";
import type { ListedCase, UnreadableCase, Worklist } from "../../core/cases/summary.ts";
import { Refusal } from "../../core/refusal.ts";
import { missingRoles, roleEntries } from "../../core/roles.ts";
import { NewerCase, openCaseFiles } from "./case-files.ts";
import { codeOf, explainFault, refuse, withFile } from "./disk.ts";
import { firstPlace } from "./journal.ts";
import { lastEntryIn } from "./journal-format.ts";
import { CASE_ENDING, DRAFT_ENDING, FILES } from "./layout.ts";
import type { Entry } from "./schema.ts";

const FIRST_TAIL_BYTES = 1 << 14;
/** Far longer than it takes to write a case. */
const ABANDONED_MS = 10 * 60_000;

async function namesIn(library: string, ending: string): Promise<string[]> {
  const names = await readdir(library).catch((error: unknown) =>
    codeOf(error) === "ENOENT" ? [] : refuse("The case folder cannot be read.")(error),
  );
  return names.filter((name) => name.endsWith(ending));
}

/** A case's id is its folder's name. Only a name that is really in the library leads anywhere. */
export async function findCase(library: string, id: string): Promise<string> {
  if (!(await namesIn(library, CASE_ENDING)).includes(id)) throw new Refusal("This case is no longer in the worklist.");
  return join(library, id);
}

const readLastEntry = (folder: string): Promise<Entry | undefined> =>
  withFile(join(folder, FILES.journal), "r", async (file) => {
    const { size } = await file.stat();
    for (let wanted = FIRST_TAIL_BYTES; ; wanted *= 8) {
      const tail = Buffer.alloc(Math.min(wanted, size));
      await file.read(tail, 0, tail.length, size - tail.length);
      const entry = lastEntryIn(tail);
      if (entry || tail.length === size) return entry;
    }
  });

async function describeCase(folder: string): Promise<ListedCase> {
  const { record } = await openCaseFiles(folder);
  const { subject, result, createdAt } = record;
  const last = await readLastEntry(folder);
  return {
    id: basename(folder),
    study: subject.study,
    studyIds: [subject.study.id, ...roleEntries(subject.series).map(([, { study }]) => study.id)],
    missingRoles: missingRoles(result.roles),
    networks: result.networks.map(({ title }) => title),
    createdAt,
    changedAt: last?.time ?? createdAt,
    summary: (last ?? firstPlace(record)).summary,
  };
}

export async function listCases(library: string): Promise<Worklist> {
  const describe = (id: string): Promise<ListedCase | UnreadableCase> =>
    describeCase(join(library, id)).catch((error: unknown) => ({
      id,
      problem: explainFault(error),
      isNewer: error instanceof NewerCase,
    }));
  const found = await pMap(await namesIn(library, CASE_ENDING), describe, { concurrency: 8 });
  return {
    cases: found.filter((one) => "study" in one).sort((a, b) => Date.parse(b.changedAt) - Date.parse(a.changedAt)),
    unreadable: found.filter((one) => "problem" in one),
  };
}

/** Removes the half-written cases that a kill has left, which hold images that no worklist shows. */
export async function sweepDrafts(library: string): Promise<void> {
  for (const name of await namesIn(library, DRAFT_ENDING)) {
    const draft = join(library, name);
    if (Date.now() - (await stat(draft)).mtimeMs > ABANDONED_MS) await rm(draft, { recursive: true, force: true });
  }
}
