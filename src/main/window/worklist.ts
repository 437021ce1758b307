import { shell } from "electron";
import type { Worklist } from "../../core/cases/summary.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { NewerCase, openCaseFiles } from "../store/case-files.ts";
import { caseFolder } from "../store/case-folder.ts";
import { findCase, listCases, sweepDrafts } from "../store/library.ts";
import { Lock } from "../store/lock.ts";

export async function readWorklist(): Promise<Worklist> {
  const library = await caseFolder();
  // What cannot be swept now is tried again with the next listing.
  sweepDrafts(library).catch(() => undefined);
  return listCases(library);
}

/** A damaged case may go to the bin. One that is open, or from a newer version, may not. */
export async function deleteCase(id: string): Promise<void> {
  const folder = await findCase(await caseFolder(), id);
  await openCaseFiles(folder).catch((error: unknown) => {
    if (error instanceof NewerCase) throw error;
  });
  await (await new Lock(folder).take()).release();
  await shell.trashItem(folder).catch((cause: unknown) => {
    throw new Refusal(`The case could not be moved to the bin (${messageOf(cause)}), so it is still at ${folder}`);
  });
}
