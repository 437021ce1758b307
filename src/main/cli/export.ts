import type { Command } from "commander";
import { formatVolume, lesionVolumeMl } from "../../core/volumes.ts";
import { printWritten } from "./describe-results.ts";
import { printResult, table, tell } from "./output.ts";
import { ALL, exportOption, parseFormats } from "./parse-formats.ts";

/** As much of a case's folder name as `cases` shows. */
const SHORT_ID = 8;

async function exportSaved(name: string, options: { out?: string; export?: string }, command: Command): Promise<void> {
  const wanted = parseFormats(options.export ?? ALL);
  const [{ findCaseFolder }, { readForExport }, { whyNoDicom }, { exportCase }] = await Promise.all([
    import("./find-case.ts"),
    import("../export/read-for-export.ts"),
    import("../export/dicom/source.ts"),
    import("../export/index.ts"),
  ]);
  const whole = await readForExport(await findCaseFolder(name), wanted(true));
  const why = whyNoDicom(whole);
  const out = options.out ?? `export-${whole.subject.study.id}`;
  const written = await exportCase(whole, out, wanted(why === undefined));
  const isLeftOut = why && wanted(true).length > written.saved.exports.formats.length;
  printWritten(command, { ...written, notes: [...written.notes, ...(isLeftOut ? [why] : [])] }, out);
}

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

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a saved case, with the reader's corrections, as NIfTI, DICOM, PDF, CSV and STL")
    .argument("<case>", 'its id from "cases", or its folder')
    .option("--out <folder>", "where the files go (default: export-ID in this folder)")
    .addOption(exportOption("what to write besides the labels, if not everything"))
    .action(exportSaved);
  program.command("cases").description('list the cases that the window has saved, for "export"').action(printCases);
}
