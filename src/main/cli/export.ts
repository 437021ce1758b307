import type { Command } from "commander";
import { printWritten } from "./describe-results.ts";
import { ALL, exportOption, parseFormats } from "./parse-formats.ts";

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

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a saved case, with the reader's corrections, as NIfTI, DICOM, PDF, CSV and STL")
    .argument("<case>", 'its id from "cases", or its folder')
    .option("--out <folder>", "where the files go (default: export-ID in this folder)")
    .addOption(exportOption("what to write besides the labels, if not everything"))
    .action(exportSaved);
}
