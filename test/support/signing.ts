import type { Letterhead } from "../../src/core/letterhead.ts";
import { ReportDesk } from "../../src/main/export/report/desk.ts";
import { Journal } from "../../src/main/store/journal.ts";
import { Lock } from "../../src/main/store/lock.ts";
import { writeSignedReport } from "../../src/main/store/signed-reports.ts";
import { PLAIN } from "./ball-case.ts";
import { readSavedCase } from "./saved-case.ts";

/** Reads and signs a saved case's report in the order in which the window does. */
export async function signCase(folder: string, signer = "Test Reader", letterhead: Letterhead = PLAIN) {
  const desk = new ReportDesk(folder);
  const { signing, pdf } = await desk.sign(letterhead, signer, (await desk.view(letterhead)).contents);
  const lock = await new Lock(folder).take();
  try {
    await writeSignedReport(folder, signing.signature, pdf);
    await new Journal(lock, (await readSavedCase(folder)).place).sign(signing);
  } finally {
    await lock.release();
  }
  return { ...signing, pdf };
}
