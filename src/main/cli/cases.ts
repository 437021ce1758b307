import type { Command } from "commander";
import { formatVolume, lesionVolumeMl } from "../../core/volumes.ts";
import { printResult, table, tell } from "./output.ts";

/** As much of a case's folder name as `cases` shows. */
const SHORT_ID = 8;

async function printCases(_options: unknown, command: Command): Promise<void> {
  const { describeCases } = await import("./find-case.ts");
  const { library, cases, unreadable } = await describeCases();
  const rows = cases.map(({ id, patientName, patientId, studyDate, study, status, volumesMl }) => [
    ...[id.slice(0, SHORT_ID), patientName, patientId, studyDate, study, status],
    formatVolume(lesionVolumeMl(volumesMl)),
  ]);
  const lines = table([["Case", "Patient", "ID", "Date", "Study", "Status", "Tumour"], ...rows], [6]);
  tell(...unreadable.map(({ id, problem }) => `${id}: ${problem}`));
  const place = cases.length > 0 ? [...lines, `They are kept in ${library}`] : [`There is no case in ${library}`];
  printResult(command, { library, cases, unreadable }, place);
}

export function addCases(program: Command): void {
  program.command("cases").description('list the cases that the window has saved, for "export"').action(printCases);
}
